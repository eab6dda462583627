#include "viewer/window/window.hpp"

#include <SFML/Window/Context.hpp>
#include <deque>
#include <glm/common.hpp>
#include <set>
#include <thread>

#include "system/paths.hpp"
#include "viewer/playback/hidden_gpu.hpp"
#include "viewer/rendering/grid.hpp"
#include "viewer/rendering/scenery.hpp"
#include "viewer/window/browser_panel.hpp"
#include "viewer/window/keys.hpp"
#include "viewer/window/widgets.hpp"
#include "viewer/workbench/browser.hpp"

namespace mote::viewer {
namespace {

// Between looks at the files and the events, when there is nothing to draw.
constexpr std::chrono::milliseconds nap(12);
// ImGui takes a few frames to show all that follows from a change.
constexpr int frames_to_settle = 3;
// SFML does not say when the window has been uncovered.
constexpr double longest_without_drawing = 5;
// A stall, such as a reload's or a dragged window's, is not played back.
constexpr double longest_frame = 0.1;
constexpr double notice_seconds = 4;

using sfml::Input;

bool is_press_or_release(const Input& input) {
    return input.kind == Input::ButtonPressed || input.kind == Input::ButtonReleased ||
           input.kind == Input::KeyPressed || input.kind == Input::KeyReleased;
}

glm::uvec2 choose_window_size(const WindowOptions& options, const Loaded& loaded) {
    const sf::Vector2u screen = sfml::desktop_size();
    const bool has_browser = !options.folder.empty();
    const Preview preview =
        loaded.scene && !has_browser ? loaded.scene->effect.preview() : Preview();
    return options.picture.size.value_or(
        window_around(picture_size(preview), has_browser, {screen.x, screen.y}));
}

// Without a window manager, SFML 2.5 and 3.0 put a window too low, which can hide the timeline and
// the errors. A place that a window manager chose is on the screen already, and is kept.
void keep_on_screen(sf::Window& window) {
    const sf::Vector2i spare = sf::Vector2i(sfml::desktop_size()) - sf::Vector2i(window.getSize());
    if (window.getPosition().y > spare.y)
        window.setPosition({std::max(spare.x / 2, 0), std::max(spare.y / 2, 0)});
}

// With a core profile, the only one in which macOS has OpenGL 3.3. Its context stays current.
Status open_window(sf::Window& window, glm::uvec2 size) {
    sf::ContextSettings settings;
    settings.depthBits = 24;
    settings.majorVersion = settings.minorVersion = 3;
    settings.attributeFlags = sf::ContextSettings::Attribute::Core;
    sfml::open(window, sfml::video_mode(size.x, size.y), "Mote", settings);
    keep_on_screen(window);
    window.setFramerateLimit(60);
    // An empty draw asks only whether the version will do.
    return gl::Renderer(sf::Context::getFunction).draw(std::span<const Batch>());
}

class MainWindow {
public:
    MainWindow(sf::Window& window, const WindowOptions& options, Loaded loaded)
        : options_(options), window_(window) {
        if (!options.folder.empty()) browser_.emplace(options.folder, options.play.compile);
        preferences_.grid = options.picture.grid;
        take(options.play, std::move(loaded));
        gui_.emplace(layout().scale);
    }

    Status run() {
        if (!options_.picture.backdrop.empty()) {
            if (Status loaded = preferences_.backdrop.load(options_.picture.backdrop); !loaded)
                return loaded;
            to_text(options_.picture.backdrop)
                .copy(preferences_.image_name.data(), preferences_.image_name.size() - 1);
        }
        while (!quits_) {
            if (poll_changes()) frames_owed_ = frames_to_settle;
            const bool rests = workbench_->is_still() && frames_owed_ == 0 && events_.empty() &&
                               since_frame_.seconds() < longest_without_drawing;
            if (rests) std::this_thread::sleep_for(nap);
            if (!rests) draw_frame();
            if (const OpenEffect* open_effect = workbench_->open_effect()) {
                if (Status works = check_gpu(open_effect->time_control.shown()); !works)
                    return works;
            }
        }
        // A thumbnail may still be under way.
        window_.setVisible(false);
        return {};
    }

private:
    glm::uvec2 size() const { return {window_.getSize().x, window_.getSize().y}; }
    Layout layout() const {
        return lay_out(size(), preferences_.panels, browser_.has_value(), emitters_);
    }

    // Looks at all that is outside the window. Returns whether anything has happened.
    bool poll_changes() {
        while (const auto input = sfml::next_input(window_)) events_.push_back(*input);
        FileWatch::Change change = workbench_->follow_files();
        // Sooner than after a frame, which may be slow.
        if (change == FileWatch::Change::UnderWay) {
            std::this_thread::sleep_for(nap);
            change = workbench_->follow_files();
        }
        if (change == FileWatch::Change::Settled) renderer_.release_textures();
        const bool notice_ends =
            !preferences_.notice.empty() && preferences_.notice_age.seconds() > notice_seconds;
        if (notice_ends) preferences_.notice.clear();
        const bool browser_changed = browser_ && browser_->work();
        return browser_changed || notice_ends || !events_.empty() ||
               change == FileWatch::Change::Settled;
    }

    // A press or a release gets a frame to itself, so that however slow the frames are, no click is
    // lost and each lands where the pointer then was.
    void take_events() {
        for (bool is_first = true; !events_.empty(); is_first = false) {
            const Input event = events_.front();
            if (is_press_or_release(event) && !is_first) return;
            events_.pop_front();
            Gui::feed(event);
            handle(event);
            if (is_press_or_release(event)) return;
        }
    }

    void handle(const Input& event) {
        if (event.kind == Input::Closed) quits_ = true;
        if (event.kind == Input::FocusLost) held_keys_.clear();
        if (event.kind == Input::KeyReleased) held_keys_.erase(event.key);
        if (event.kind != Input::KeyPressed) return;
        const bool is_repeat = !held_keys_.insert(event.key).second;
        // A key that is held must not run on after it is let go.
        while (is_repeat && !events_.empty() && events_.front().kind == Input::KeyPressed &&
               events_.front().key == event.key)
            events_.pop_front();
        const bool is_choosing = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        if (ImGui::GetIO().WantTextInput || is_choosing) return;

        const Request request =
            press_key(event, is_repeat, workbench_->open_effect(), preferences_);
        if (request == Request::Quit) quits_ = true;
        if (request == Request::Undo) preferences_.announce_failure(workbench_->undo());
        if (request == Request::Redo) preferences_.announce_failure(workbench_->redo());
        if (request == Request::TogglePanels)
            preferences_.panels = toggled(preferences_.panels, size(), browser_.has_value());
        if ((request == Request::PreviousFile || request == Request::NextFile) && browser_ &&
            !browser_->files().empty())
            open(neighbour(browser_->files(), workbench_->file(),
                           request == Request::NextFile ? 1 : -1));
    }

    void take(const PlayOptions& play, Loaded loaded) {
        emitters_ = loaded.scene ? loaded.scene->effect.emitter_count() : 0;
        workbench_.emplace(play, options_.picture, layout().stage.size, std::move(loaded),
                           renderer_.simulator());
    }

    void open(const std::filesystem::path& file) {
        PlayOptions play = options_.play;
        play.file = file;
        take(play, load_scene(play));
        renderer_.release_textures();
        preferences_.cost = {};
    }

    void draw_frame() {
        const double seconds = since_frame_.restart();
        const bool was_still = workbench_->is_still();
        if (const float scale = layout().scale; scale != gui_->scale()) gui_.emplace(scale);
        take_events();
        if (const OpenEffect* open_effect = workbench_->open_effect())
            emitters_ = open_effect->switches.channels.size();
        const Layout areas = layout();
        Gui::begin_frame(size(), static_cast<float>(seconds));
        show_panels(areas);

        const double update = workbench_->tick(was_still ? 0 : std::min(seconds, longest_frame));
        opengl_.draw_in({}, size());
        opengl_.clear(ink::well);
        if (OpenEffect* open_effect = workbench_->open_effect()) {
            if (!open_effect->time_control.paused) preferences_.cost.update.add(update);
            draw_stage(areas.stage, *open_effect);
        }
        Gui::end_frame();
        window_.display();
        show_title();
        frames_owed_ = workbench_->is_still() ? std::max(frames_owed_ - 1, 0) : frames_to_settle;
    }

    void show_panels(const Layout& areas) {
        if (!areas.browser.is_empty()) {
            const auto clicked = browser_->show(areas.browser, workbench_->file());
            if (clicked && *clicked != workbench_->file()) open(*clicked);
        }
        if (OpenEffect* open_effect = workbench_->open_effect()) {
            Viewpoint& viewpoint = open_effect->stage.viewpoint;
            if (viewpoint.picture() != areas.stage.size) viewpoint.resize(areas.stage.size);
            stage_panel(areas.stage, *open_effect, preferences_);
            if (!areas.timeline.is_empty()) timeline_panel(areas.timeline, *open_effect);
        }
        if (!areas.inspector.is_empty())
            inspector_panel(areas.inspector, *workbench_, preferences_);
        if (!ImGui::IsAnyItemActive()) preferences_.announce_failure(workbench_->save_edit());
        problems_panel(areas.stage, *workbench_);
        if (preferences_.shows_keys) keys_panel(areas.stage, preferences_);
    }

    void draw_stage(const Area& area, OpenEffect& open_effect) {
        const Viewpoint& viewpoint = open_effect.stage.viewpoint;
        const TimeControl& time_control = open_effect.time_control;
        const Preview& preview = time_control.scene().effect.preview();
        opengl_.draw_in(
            {}, area.size,
            {area.corner.x, static_cast<float>(size().y) - area.corner.y - area.size.y});
        renderer_.draw(preferences_.backdrop.batches(
            scenery_, viewpoint,
            options_.picture.background.value_or(preview.background.value_or(default_background))));

        Stopwatch stopwatch;
        time_control.shown().world().collect(list_, viewpoint.collect_options());
        preferences_.cost.collect.add(stopwatch.restart());
        std::vector<Batch> scenery;
        if (options_.picture.ground && viewpoint.camera() != nullptr)
            scenery.push_back(scenery_.ground(*list_.space(3), *viewpoint.camera()));
        const bool has_ground = !scenery.empty();
        if (preferences_.shows_grid(viewpoint))
            scenery.push_back(scenery_.lines(grid_lines(viewpoint), viewpoint));
        if (!has_ground) renderer_.draw(scenery);
        renderer_.take_traffic();
        stopwatch.restart();
        if (has_ground) {
            // Soft sees only the solids of its own draw.
            scenery.insert(scenery.end(), list_.batches().begin(), list_.batches().end());
            renderer_.draw(scenery);
        } else {
            renderer_.draw(list_.batches());
        }
        preferences_.cost.draw.add(stopwatch.seconds());
        preferences_.cost.batches = renderer_.take_traffic().calls;

        renderer_.draw(
            std::array{scenery_.lines(open_effect.overlays.draw(preferences_.overlays, time_control,
                                                                open_effect.switches, viewpoint),
                                      viewpoint)});
    }

    void show_title() {
        const OpenEffect* open_effect = workbench_->open_effect();
        std::string title = printable(to_text(workbench_->file().filename())) +
                            (workbench_->is_broken() ? " (errors)" : "") +
                            (open_effect && open_effect->time_control.paused ? " (paused)" : "") +
                            " - Mote";
        if (title == title_) return;
        title_ = std::move(title);
        window_.setTitle(sf::String::fromUtf8(title_.begin(), title_.end()));
    }

    const WindowOptions& options_;
    sf::Window& window_;
    OpenGl opengl_{sf::Context::getFunction};
    std::optional<Gui> gui_;
    std::optional<Workbench> workbench_;
    std::optional<BrowserPanel> browser_;
    Preferences preferences_;
    gl::Renderer renderer_{sf::Context::getFunction};
    Scenery scenery_;
    DrawList list_;

    std::deque<Input> events_;
    std::set<sf::Keyboard::Key> held_keys_;
    std::string title_;
    std::size_t emitters_ = 0;
    Stopwatch since_frame_;
    int frames_owed_ = frames_to_settle;
    bool quits_ = false;
};

}  // namespace

Status run_window(const system::Display& /*display*/, const WindowOptions& options, Loaded loaded) {
    sf::Window window;
    if (Status opened = open_window(window, choose_window_size(options, loaded)); !opened)
        return opened;
    return MainWindow(window, options, std::move(loaded)).run();
}

}  // namespace mote::viewer
