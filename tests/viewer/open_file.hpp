// A workbench on a file of its own, driven as the window drives it.
#pragma once

#include <map>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "viewer/workbench/workbench.hpp"

namespace mote::test {

class OpenFile {
public:
    using Others = std::map<std::string, std::string>;

    explicit OpenFile(const std::string& source, const Others& others = {})
        : bench(open(folder, source, others)) {
        settle();
    }

    Folder folder;
    viewer::Workbench bench;

    viewer::OpenEffect& open_effect() {
        REQUIRE(bench.open_effect() != nullptr);
        return *bench.open_effect();
    }
    viewer::TimeControl& time_control() { return open_effect().time_control; }
    Particles particles() { return time_control().shown().particles(); }
    std::size_t drawn() {
        DrawList list;
        time_control().shown().world().collect(list);
        return list.sprite_count();
    }

    // Finishes all that is under way, while no time passes.
    void settle() {
        do {
            bench.tick(0);
        } while (bench.open_effect() != nullptr &&
                 (time_control().is_catching_up() || open_effect().timeline.is_busy()));
    }

    void play(double seconds) {
        for (; seconds > 0; seconds -= 0.125) {
            bench.tick(0.125);
            settle();
        }
    }

    // A change counts once it has been seen twice.
    bool notices_save() {
        using Change = viewer::FileWatch::Change;
        const bool noticed = bench.follow_files() == Change::UnderWay &&
                             bench.follow_files() == Change::Settled &&
                             bench.follow_files() == Change::None;
        settle();
        return noticed;
    }

    void save(const std::string& source) {
        folder.write("a.xml", source);
        REQUIRE(notices_save());
        REQUIRE(!bench.is_broken());
    }

    void set(std::string_view name, const Value& value) {
        const Effect effect = time_control().scene().effect;
        for (const ParameterInfo& parameter : effect.parameters()) {
            if (parameter.name == name) time_control().set(parameter, value);
        }
        settle();
    }

    void drag(viewer::Stage::Button button, glm::vec2 from, glm::vec2 to) {
        open_effect().stage.press(button, from, time_control());
        for (const glm::vec2 pixel : {(from + to) / 2.0F, to})
            open_effect().stage.drag_to(pixel, time_control());
        settle();
    }

private:
    static viewer::Workbench open(const Folder& where, const std::string& source,
                                  const Others& others) {
        for (const auto& [name, content] : others) where.write(name, content);
        viewer::PlayOptions options;
        options.file = where.write("a.xml", source);
        options.compile.guides = true;
        return {options, {}, {200, 200}, viewer::load_scene(options)};
    }
};

}  // namespace mote::test
