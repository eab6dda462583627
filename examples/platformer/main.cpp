// A side-on game in metres with y up. The mouse aims and fires, the arrows walk and jump, and F5
// and F9 save and load. Usage: platformer [--frames N] [FOLDER]
#include <SFML/Graphics.hpp>
#include <iostream>

#include "../command_line.hpp"
#include "game.hpp"

int main(int argc, char** argv) {
    std::optional<CommandLine> line = CommandLine::read(argc, argv);
    if (!line) {
        std::cerr << "usage: platformer [--frames N] [FOLDER]\n";
        return 2;
    }
    sf::RenderWindow window(sf::VideoMode(800, 480), "Platformer", sf::Style::Close);
    window.setFramerateLimit(60);
    Game game(line->folder.empty() ? EFFECTS_FOLDER : line->folder);
    if (!game.is_ready()) return 1;

    using Keys = sf::Keyboard;
    for (sf::Clock clock; !line->frames || (*line->frames)-- > 0;) {
        const sf::Vector2f aim = window.mapPixelToCoords(sf::Mouse::getPosition(window));
        Controls controls{.aim = {aim.x, aim.y}};
        for (sf::Event event{}; window.pollEvent(event);) {
            if (event.type == sf::Event::Closed) return 0;
            if (event.type == sf::Event::MouseButtonPressed) controls.fire = true;
            if (event.type != sf::Event::KeyPressed) continue;
            if (event.key.code == Keys::F5) game.save("platformer.save");
            if (event.key.code == Keys::F9) game.load("platformer.save");
        }
        if (Keys::isKeyPressed(Keys::Right)) controls.walk += 1;
        if (Keys::isKeyPressed(Keys::Left)) controls.walk -= 1;
        controls.jump = Keys::isKeyPressed(Keys::Up);

        game.update(controls, std::min(clock.restart().asSeconds(), 0.05F));
        game.draw(window);
        window.display();
    }
}
