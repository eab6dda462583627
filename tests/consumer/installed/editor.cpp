// A host that compiles source by itself and draws with SFML.
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <mote/compiler.hpp>
#include <mote/sfml/renderer.hpp>

#include "campfire.mfx.h"

int main() {
    const mote::Compilation compiled = mote::compile_source(
        "<ParticleSystem><PointEmitter Burst='1' Size='10' Color='Lime'/></ParticleSystem>");
    const mote::Result<mote::Effect> effect = mote::Effect::from_bytes(compiled.bytes);
    if (!effect || !mote::Effect::from_bytes(campfire_mfx())) return 1;
    mote::World world;
    world.spawn(*effect, {.position = {8, 20, 0}});

    sf::RenderTexture target;
    if (!target.create(32, 32)) return 2;
    target.clear();
    mote::sfml::Renderer renderer;
    renderer.draw(target, world);
    target.display();
    const sf::Image image = target.getTexture().copyToImage();
    return image.getPixel(8, 20) == sf::Color::Green && image.getPixel(20, 8) == sf::Color::Black
               ? 0
               : 3;
}
