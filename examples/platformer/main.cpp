// A side-on game in metres with y up. The mouse aims and fires, the arrows walk and jump, and F5
// and F9 save and load. Usage: platformer [--frames N] [FOLDER]
#include <SFML/Graphics.hpp>
#include <iostream>
#include <mote/sfml/versions.hpp>

#include "../command_line.hpp"
#include "game.hpp"

int main(int argc, char** argv) {
    std::optional<CommandLine> line = CommandLine::read(argc, argv);
    if (!line) {
        std::cerr << "usage: platformer [--frames N] [FOLDER]\n";
        return 2;
    }
    sf::RenderWindow window(mote::sfml::video_mode(800, 480), "Platformer", sf::Style::Close);
    window.setFramerateLimit(60);
    Game game(line->folder.empty() ? EFFECTS_FOLDER : line->folder);
    if (!game.is_ready()) return 1;

    using Key = sf::Keyboard::Key;
    for (sf::Clock clock; !line->frames || (*line->frames)-- > 0;) {
        const sf::Vector2f aim = window.mapPixelToCoords(sf::Mouse::getPosition(window));
        Controls controls{.aim = {aim.x, aim.y}};
        while (const auto input = mote::sfml::next_input(window)) {
            if (input->kind == mote::sfml::Input::Closed) return 0;
            if (input->kind == mote::sfml::Input::ButtonPressed) controls.fire = true;
            if (input->kind != mote::sfml::Input::KeyPressed) continue;
            if (input->key == Key::F5) game.save("platformer.save");
            if (input->key == Key::F9) game.load("platformer.save");
        }
        if (sf::Keyboard::isKeyPressed(Key::Right)) controls.walk += 1;
        if (sf::Keyboard::isKeyPressed(Key::Left)) controls.walk -= 1;
        controls.jump = sf::Keyboard::isKeyPressed(Key::Up);

        game.update(controls, std::min(clock.restart().asSeconds(), 0.05F));
        game.draw(window);
        window.display();
    }
}
