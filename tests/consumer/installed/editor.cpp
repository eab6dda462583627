// A host that compiles source by itself and draws with SFML.
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <mote/compiler.hpp>
#include <mote/sfml/renderer.hpp>
#include <mote/sfml/versions.hpp>

#include "campfire.mfx.h"

int main() {
    const mote::Compilation compiled = mote::compile_source(
        "<ParticleSystem><PointEmitter Burst='1' Size='10' Color='Lime'/></ParticleSystem>");
    const mote::Result<mote::Effect> effect = mote::Effect::from_bytes(compiled.bytes);
    if (!effect || !mote::Effect::from_bytes(campfire_mfx())) return 1;
    mote::World world;
    world.spawn(*effect, {.position = {8, 20, 0}});

    sf::RenderTexture target;
    if (!mote::sfml::resize(target, 32, 32)) return 2;
    target.clear();
    mote::sfml::Renderer renderer;
    renderer.draw(target, world);
    target.display();
    const sf::Image image = target.getTexture().copyToImage();
    const auto green_at = [&image](int x, int y) {
        return image.getPixelsPtr()[4 * (32 * y + x) + 1];
    };
    return green_at(8, 20) == 255 && green_at(20, 8) == 0 ? 0 : 3;
}
