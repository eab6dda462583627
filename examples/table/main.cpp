// Table football. The mouse or the arrow keys slide the blue rods; hold a button or Space to shoot.
// The ball leaves a trail, and sets off an explosion at each wall. Save ball.xml or explosion.xml
// while it runs, and they change at once.
#include <SFML/Graphics.hpp>
#include <algorithm>
#include <glm/trigonometric.hpp>
#include <iostream>
#include <mote/sfml/renderer.hpp>
#include <mote/sfml/versions.hpp>

#include "../command_line.hpp"
#include "../hot_effect.hpp"
#include "pitch.hpp"

namespace {

using mote::sfml::Input;

struct Controls {
    float aim = 0;
    bool kicking = false;
    float steering = 0;

    void read(const Input& input, const sf::RenderWindow& window) {
        if (input.kind == Input::PointerMoved)
            aim = window.mapPixelToCoords(input.pointer).y / Match::half_table.y;
        if (input.kind == Input::ButtonPressed) kicking = true;
        if (input.kind == Input::ButtonReleased) kicking = false;
        const bool is_down = input.kind == Input::KeyPressed;
        if (!is_down && input.kind != Input::KeyReleased) return;
        if (input.key == sf::Keyboard::Key::Space) kicking = is_down;
        if (input.key == sf::Keyboard::Key::Up) steering = is_down ? -4 : 0;
        if (input.key == sf::Keyboard::Key::Down) steering = is_down ? 4 : 0;
    }
};

// Fire and forget: the instance goes away when its last particle has.
void explode(mote::World& world, const mote::Effect& explosion, const WallHit& hit) {
    const mote::SpawnOptions options{.position = {hit.place, 0},
                                     .angle = glm::degrees(std::atan2(hit.normal.y, hit.normal.x)),
                                     .parameters = {{"Impact", hit.speed}}};
    if (!world.alive(world.spawn(explosion, options)))
        std::cerr << mote::World::check(explosion, options).error().message << '\n';
}

}  // namespace

int main(int argc, char** argv) {
    const std::optional<CommandLine> line = CommandLine::read(argc, argv);
    if (!line) {
        std::cerr << "usage: table [--frames N] [FOLDER_OF_EFFECTS]\n";
        return 2;
    }
    const std::filesystem::path folder = line->folder.empty() ? EFFECTS_FOLDER : line->folder;
    HotEffect ball(folder / "ball.xml");
    HotEffect explosion(folder / "explosion.xml");
    if (!ball.effect() || !explosion.effect()) return 1;

    sf::RenderWindow window(mote::sfml::video_mode(800, 480), "Mote table football");
    window.setFramerateLimit(60);
    window.setView(sf::View({0, 0}, {800, 480}));
    Match match;
    Controls controls;
    mote::World world;
    mote::sfml::Renderer renderer;
    const mote::Handle trail = world.spawn(*ball.effect(), {.persistent = true});

    sf::Clock clock;
    for (unsigned long frame = 0; frame != line->frames; ++frame) {
        while (const auto input = mote::sfml::next_input(window)) {
            if (input->kind == Input::Closed) return 0;
            controls.read(*input, window);
        }
        ball.refresh(world);
        explosion.refresh(world);

        const float seconds = std::min(clock.restart().asSeconds(), 0.05F);
        controls.aim = std::clamp(controls.aim + controls.steering * seconds, -1.0F, 1.0F);
        const Play play = match.advance(seconds, controls.aim, controls.kicking);
        if (play.served) world.teleport(trail, {match.ball, 0});
        world.move(trail, {match.ball, 0});
        for (const WallHit& hit : play.hits) explode(world, *explosion.effect(), hit);
        world.update(seconds);

        draw_table(window, match);
        renderer.draw(window, world);
        draw_ball_and_men(window, match);
        window.display();
    }
}
