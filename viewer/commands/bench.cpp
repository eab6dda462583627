#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "viewer/cli/arguments.hpp"
#include "viewer/cli/command.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/formats/limits.hpp"
#include "viewer/formats/output.hpp"
#include "viewer/playback/labels.hpp"
#include "viewer/playback/loading.hpp"
#include "viewer/rendering/costs.hpp"

namespace mote::viewer {
namespace {

std::string costs_as_text(const Costs& costs, const Scene& scene, glm::uvec2 size) {
    const std::vector<std::string> labels = emitter_labels(scene.effect);
    std::size_t width = std::string_view("emitter").size();
    for (const std::string& label : labels) width = std::max(width, label.size());
    const auto line = [width](const auto&... cells) {
        return fmt::format("{1:<{0}} {2:>11} {3:>11} {4:>10} {5:>9} {6:>8} {7:>9} {8:>10}\n", width,
                           cells...);
    };
    const auto row = [&line](std::string_view label, const Cost& cost) {
        return line(label, fmt::format("{:.1f}", cost.update * 1e6),
                    fmt::format("{:.1f}", cost.collect * 1e6), with_commas(cost.particles),
                    as_bytes(cost.bytes), cost.batches, fmt::format("{:.2f}", cost.overdraw),
                    cost.pixel_operations);
    };
    const double fps = scene.options.frame_rate();
    std::string text =
        fmt::format("{} frames at {} a second, {} x {} pixels, {} thread{}\n\n", costs.frames, fps,
                    size.x, size.y, scene.options.threads, scene.options.threads == 1 ? "" : "s");
    text += line("emitter", "update us", "collect us", "particles", "memory", "batches", "overdraw",
                 "pixel ops");
    for (std::size_t i = 0; i < labels.size(); ++i) text += row(labels[i], costs.emitters[i]);
    text += row("all", costs.whole);

    const double frame = costs.whole.update + costs.whole.collect;
    text += fmt::format("\nThe mean frame takes {:.1f} us, {:.2f}% of its time", frame * 1e6,
                        frame * fps * 100);
    if (costs.mean_particles >= 1)
        text += fmt::format(" and {:.1f} ns a particle", frame * 1e9 / costs.mean_particles);
    text += fmt::format(". The slowest takes {:.1f} us.\n", costs.slowest_frame * 1e6);
    if (costs.dropped_births > 0)
        text +=
            fmt::format("{} births were dropped by a cap.\n", with_commas(costs.dropped_births));
    return text;
}

std::string costs_as_json(const Costs& costs, const Scene& scene) {
    using Report = nlohmann::ordered_json;
    const auto object = [](const std::string& name, const Cost& cost) {
        return Report{{"name", name},
                      {"update_seconds", cost.update},
                      {"collect_seconds", cost.collect},
                      {"particles", cost.particles},
                      {"bytes", cost.bytes},
                      {"batches", cost.batches},
                      {"overdraw", cost.overdraw},
                      {"pixel_operations", cost.pixel_operations}};
    };
    const std::vector<std::string> labels = emitter_labels(scene.effect);
    Report emitters = Report::array();
    for (std::size_t i = 0; i < labels.size(); ++i)
        emitters.push_back(object(labels[i], costs.emitters[i]));
    const Report report{{"frames", costs.frames},
                        {"emitters", emitters},
                        {"all", object("all", costs.whole)},
                        {"slowest_frame_seconds", costs.slowest_frame},
                        {"dropped_births", costs.dropped_births}};
    return report.dump(2, ' ', true, Report::error_handler_t::replace) + '\n';
}

struct BenchCommand {
    PlayOptions play;
    PictureOptions picture;
    double duration = 5;
    std::string format = "text";

    void describe(Options& options) {
        add_play_options(options, play);
        add_view_options(options, picture);
        options.value("--duration", "T", duration, parse_duration,
                      "How long it is played, unless it ends sooner (5)");
        options.choice("--format", {"text", "json"}, format, "Of the report (text)");
    }

    Exit run() const;
};

Exit BenchCommand::run() const {
    const double frames = std::max(std::round(duration * play.frame_rate()), 1.0);
    if (frames > most_frames) {
        return fail(fmt::format("{} seconds at {} a second are {:.0f} frames, and the limit is {}",
                                duration, play.frame_rate(), frames, most_frames),
                    Exit::BadUsage);
    }
    const Loaded loaded = load_scene(play);
    if (!loaded.scene) return Exit::BadInput;
    const Scene& scene = *loaded.scene;
    if (const Status fits = check_picture_options(picture, scene.effect); !fits)
        return fail(fits.error().message, Exit::BadUsage);

    const glm::uvec2 size = choose_canvas(scene, picture).size;
    const Result<Costs> costs = measure_costs(
        scene, frame_effect(scene, picture, size, 0, duration), static_cast<std::uint32_t>(frames));
    if (!costs) return finish(costs.error());
    return finish(write_text(format == "json" ? costs_as_json(*costs, scene)
                                              : costs_as_text(*costs, scene, size)));
}

}  // namespace

Command bench_command() {
    return make_command<BenchCommand>(
        "bench", "Measure what an effect costs, by emitter: time, memory, batches and overdraw");
}

}  // namespace mote::viewer
