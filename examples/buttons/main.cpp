// Two buttons: one burns while the mouse is over it, and a click on the other starts or stops its
// oozing.
#include <SFML/Graphics.hpp>
#include <iostream>
#include <mote/sfml/renderer.hpp>
#include <mote/sfml/versions.hpp>
#include <utility>

#include "../command_line.hpp"
#include "button.hpp"
#include "fire.mfx.h"
#include "goo.mfx.h"

namespace {

// An effect that is switched on and off. When it is off its particles finish by themselves.
struct Switched {
    mote::Effect effect;
    sf::Vector2f place;
    mote::Handle instance{};
    bool on = false;

    void set(mote::World& world, bool wanted) {
        if (std::exchange(on, wanted) == wanted) return;
        if (!on) {
            world.stop(instance);
        } else if (!world.start(instance)) {
            instance = world.spawn(effect, {.position = {place.x, place.y, 0}});
        }
    }
};

}  // namespace

int main(int argc, char** argv) {
    const std::optional<CommandLine> line = CommandLine::read(argc, argv);
    if (!line || !line->folder.empty()) {
        std::cerr << "usage: buttons [--frames N]\n";
        return 2;
    }
    const mote::Result<mote::Effect> fire_effect = mote::Effect::from_bytes(fire_mfx());
    const mote::Result<mote::Effect> goo_effect = mote::Effect::from_bytes(goo_mfx());
    if (!fire_effect || !goo_effect) return 1;

    sf::RenderWindow window(mote::sfml::video_mode(640, 480), "Mote buttons");
    window.setFramerateLimit(60);
    const Button fire_button{{180, 220}, "FIRE", {122, 44, 20}};
    const Button goo_button{{460, 220}, "GOO", {40, 92, 36}};
    Switched fire{*fire_effect, fire_button.centre};
    Switched goo{*goo_effect, goo_button.centre};
    mote::World world;
    mote::DrawList list;
    mote::sfml::Renderer renderer;

    sf::Clock clock;
    for (unsigned long frame = 0; frame != line->frames; ++frame) {
        while (const auto input = mote::sfml::next_input(window)) {
            if (input->kind == mote::sfml::Input::Closed) return 0;
            if (input->kind != mote::sfml::Input::ButtonPressed) continue;
            if (goo_button.contains(window.mapPixelToCoords(input->pointer)))
                goo.set(world, !goo.on);
        }
        const sf::Vector2f mouse = window.mapPixelToCoords(sf::Mouse::getPosition(window));
        fire.set(world, fire_button.contains(mouse));
        world.update(clock.restart().asSeconds());

        // The buttons stand between the effects' two layers.
        world.collect(list, mote::sfml::seen_by(window));
        window.clear({22, 24, 30});
        renderer.draw_layer(window, list, 0);
        fire_button.draw(window, fire.on);
        goo_button.draw(window, goo.on);
        renderer.draw_layer(window, list, 1);
        window.display();
    }
}
