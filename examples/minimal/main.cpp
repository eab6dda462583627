// A torch that follows the mouse. Usage: minimal [--frames N]
#include <SFML/Graphics.hpp>
#include <mote/sfml/renderer.hpp>
#include <mote/sfml/versions.hpp>

#include "torch.mfx.h"  // made by mote_add_effects

int main(int argc, char** argv) {
    const long frames = argc == 3 ? std::atol(argv[2]) : -1;
    const mote::Result<mote::Effect> effect = mote::Effect::from_bytes(torch_mfx());
    if (!effect) return 1;

    sf::RenderWindow window(mote::sfml::video_mode(640, 480), "Mote");
    window.setFramerateLimit(60);
    mote::World world;
    mote::sfml::Renderer renderer;
    const mote::Handle torch = world.spawn(*effect, {.position = {320, 300, 0}});

    sf::Clock clock;
    for (long frame = 0; frame != frames; ++frame) {
        while (const auto input = mote::sfml::next_input(window)) {
            if (input->kind == mote::sfml::Input::Closed) return 0;
        }
        const sf::Vector2f mouse = window.mapPixelToCoords(sf::Mouse::getPosition(window));
        world.move(torch, {mouse.x, mouse.y, 0});
        world.update(clock.restart().asSeconds());

        window.clear();
        renderer.draw(window, world);
        window.display();
    }
}
