#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Clock.hpp>
#include <SFML/Window/Event.hpp>

#include "viewer/command.hpp"
#include "viewer/live_effect.hpp"
#include "viewer/picture.hpp"
#include "viewer/shared_options.hpp"
#include "viewer/platform.hpp"

namespace mote::viewer {
namespace {

struct ViewCommand {
    PlayOptions play;
    PictureOptions picture;

    void describe(Options& options) {
        add_play_options(options, play);
        add_picture_options(options, picture);
    }

    Exit run() const;
};

class Viewer {
public:
    Viewer(const Display& /*display*/, const ViewCommand& command, Loaded loaded)
        : command_(command), effect_(std::move(loaded)) {
        const glm::uvec2 size = command.picture.size.value_or(picture_size(preview()));
        window_.create(sf::VideoMode(size.x, size.y), "Mote");
        window_.setFramerateLimit(60);
        reframe();
        show_state();
    }

    void run() {
        // A stall, such as a reload's or a dragged window's, is not played back.
        constexpr float longest_frame = 0.1F;
        sf::Clock clock;
        while (window_.isOpen()) {
            if (effect_.refresh()) on_reload();
            const float seconds = clock.restart().asSeconds();
            if (!paused_) effect_.advance(std::min(seconds, longest_frame));
            draw();
            for (sf::Event event{}; window_.pollEvent(event);) handle(event);
        }
    }

private:
    const Preview& preview() const { return effect_.playback().scene().effect.preview(); }
    glm::uvec2 size() const {
        return {std::max(window_.getSize().x, 1U), std::max(window_.getSize().y, 1U)};
    }

    void reframe() {
        const Playback& playback = effect_.playback();
        viewpoint_ = frame_effect(playback.scene(), command_.picture, size());
    }

    void on_reload() {
        say(effect_.is_broken() ? "still showing the last good version"
                                : "reloaded " + command_.play.file.string());
        if (!effect_.is_broken()) {
            renderer_.release_textures();
            reframe();
        }
        show_state();
    }

    void show_state() {
        const std::string title = command_.play.file.filename().string() +
                                  (effect_.is_broken() ? " (errors: see the terminal)" : "") +
                                  (paused_ ? " (paused)" : "") + " - Mote";
        window_.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
    }

    void handle(const sf::Event& event) {
        switch (event.type) {
            case sf::Event::Closed: return window_.close();
            case sf::Event::KeyPressed: return press(event.key.code);
            case sf::Event::MouseButtonPressed:
                dragging_ = true;
                return drag_to(event.mouseButton.x, event.mouseButton.y);
            case sf::Event::MouseButtonReleased: dragging_ = false; return;
            case sf::Event::MouseMoved: return drag_to(event.mouseMove.x, event.mouseMove.y);
            default: return;
        }
    }

    void press(sf::Keyboard::Key key) {
        if (key == sf::Keyboard::Key::Escape || key == sf::Keyboard::Key::Q) return window_.close();
        if (key == sf::Keyboard::Key::R) effect_.restart();
        if (key == sf::Keyboard::Key::Space) paused_ = !paused_;
        show_state();
    }

    void drag_to(int x, int y) {
        if (dragging_) effect_.move_to(viewpoint_->to_world({x, y}, effect_.playback().place()));
    }

    void draw() {
        const Color background =
            command_.picture.background.value_or(preview().background.value_or(default_background));
        viewpoint_->resize(size());
        window_.clear(sf::Color(background.r, background.g, background.b));
        window_.setView(pixel_view(window_, *viewpoint_));
        effect_.playback().world().collect(list_, viewpoint_->collect_options());
        draw_collected(window_, renderer_, list_, *viewpoint_);
        if (effect_.is_broken()) {
            const sf::Vector2f whole(window_.getSize());
            sf::RectangleShape border(whole);
            border.setFillColor(sf::Color::Transparent);
            border.setOutlineColor(sf::Color(220, 40, 40));
            border.setOutlineThickness(-4);
            window_.setView(sf::View(whole / 2.0F, whole));
            window_.draw(border);
        }
        window_.display();
    }

    const ViewCommand& command_;
    LiveEffect effect_;
    sf::RenderWindow window_;
    sfml::Renderer renderer_;
    DrawList list_;
    std::optional<Viewpoint> viewpoint_;
    bool paused_ = false;
    bool dragging_ = false;
};

Exit ViewCommand::run() const {
    Loaded loaded = load_scene(play);
    if (!loaded.scene) return Exit::BadInput;
    const Result<Display> display = Display::connect();
    if (!display) {
        return fail("cannot open a window, because " + display.error().message +
                    ". For a picture instead, run: mote render " + play.file.string() +
                    " -o picture.png");
    }
    say("watching " + play.file.string() +
        ". Space pauses, R restarts, dragging moves the effect, Esc quits");
    Viewer(*display, *this, std::move(loaded)).run();
    return Exit::Success;
}

}  // namespace

Command view_command() {
    return make_command<ViewCommand>("view",
                                     "Play an effect in a window, and reload it on every save");
}

}  // namespace mote::viewer
