#include "viewer/playback/playback.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <mote/compiler.hpp>

#include "viewer/platform/letters.hpp"
#include "viewer/platform/progress.hpp"
#include "viewer/platform/thread_pool.hpp"

namespace mote::viewer {
namespace {

std::int64_t to_flicks(double seconds) { return std::llround(seconds * flicks_per_second); }

double to_seconds(std::int64_t flicks) { return static_cast<double>(flicks) / flicks_per_second; }

// The exact spelling wins; failing that, any letter case will do.
Result<std::size_t> find_name(std::span<const std::string> names, const std::string& wanted,
                              std::string_view kind) {
    auto found = std::ranges::find(names, wanted);
    if (found == names.end())
        found = std::ranges::find_if(
            names, [&](const std::string& name) { return lower_case(name) == lower_case(wanted); });
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    return Error{ErrorCode::UnknownName,
                 fmt::format("the effect has no {} '{}'; it has {}", kind, wanted,
                             names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", ")))};
}

Status assign(Scene& scene, const Assignment& assignment) {
    std::vector<std::string> names;
    for (const ParameterInfo& parameter : scene.effect.parameters())
        names.push_back(parameter.name);
    const Result<std::size_t> place = find_name(names, assignment.name, "parameter");
    if (!place) return place.error();
    const ParameterInfo& parameter = scene.effect.parameters()[*place];
    const Result<Value> value = parse_value(assignment.value, parameter.default_value.type());
    if (!value)
        return Error{ErrorCode::InvalidArgument,
                     fmt::format("--set {}: {}", parameter.name, value.error().message)};

    if (const double* number = value->as<double>()) {
        const double held = std::min(std::max(*number, parameter.min.value_or(*number)),
                                     parameter.max.value_or(HUGE_VAL));
        if (held != *number)
            scene.warnings.push_back(
                fmt::format("{} is held at {}, the end of its range", parameter.name, held));
    }
    scene.set({parameter.name, *value});
    return {};
}

}  // namespace

Result<Scene> Scene::make(std::span<const std::byte> compiled, PlayOptions options) {
    Result<Effect> effect = Effect::from_bytes(compiled);
    if (!effect) return effect.error();
    Scene scene{*std::move(effect), std::move(options), {}, {}};
    for (const Assignment& assignment : scene.options.assignments) {
        if (const Status status = assign(scene, assignment); !status) return status.error();
    }
    for (Cue& cue : scene.options.cues) {
        const Result<std::size_t> place =
            find_name(scene.effect.triggers(), cue.trigger, "trigger");
        if (!place) return place.error();
        cue.trigger = scene.effect.triggers()[*place];
    }
    std::ranges::stable_sort(scene.options.cues, {}, &Cue::time);
    if (scene.options.threads > 1)
        scene.tasks = std::make_shared<ThreadPool>(scene.options.threads);
    return scene;
}

void Scene::set(const ParameterValue& parameter) {
    std::erase_if(parameters,
                  [&](const ParameterValue& old) { return old.name == parameter.name; });
    parameters.push_back(parameter);
}

Scene with_all_triggered(Scene scene) {
    scene.options.cues.clear();
    for (const std::string& trigger : scene.effect.triggers())
        scene.options.cues.push_back({trigger, 0});
    return scene;
}

Playback::Playback(Scene scene, std::shared_ptr<Simulator> simulator, Profiler* profiler)
    : scene_(std::move(scene)),
      prewarming_(std::make_unique<CatchUpProgress>("prewarming")),
      world_({.max_catch_up = std::numeric_limits<double>::infinity(),
              .tasks = scene_.tasks.get(),
              .profiler = profiler != nullptr ? profiler : prewarming_.get()}) {
    if (scene_.options.simulation != Simulation::Cpu)
        world_.set_simulator(std::move(simulator), scene_.options.simulation == Simulation::Gpu
                                                       ? GpuUse::WhereverPossible
                                                       : GpuUse::AsWritten);
    world_.set_quality(scene_.options.quality);
    handle_ = world_.spawn(scene_.effect, {.position = scene_.origin,
                                           .scale = {scene_.options.flips ? -1 : 1, 1, 1},
                                           .velocity = scene_.options.velocity,
                                           .seed = scene_.options.seed,
                                           .parameters = scene_.parameters,
                                           .tint = scene_.options.tint});
    update_to(0);
}

void Playback::listen(std::function<void(const Event&)> listener) {
    listener_ = std::move(listener);
    tell_listener();
}

void Playback::tell_listener() const {
    for (const Event& event : world_.events()) {
        if (listener_ && event.kind == EventKind::Authored) listener_(event);
    }
}

double Playback::time() const { return to_seconds(now_); }

void Playback::advance_to(double seconds) {
    const std::int64_t end = to_flicks(seconds);
    // How time is cut changes no result, so the distant past goes by in a few long updates.
    constexpr std::int64_t most_updates = 20'000;
    const std::int64_t recent = frame_at(end) - most_updates;
    const std::int64_t stride = std::max((recent - frame_at(now_)) / 100, most_updates / 10);
    CatchUpProgress progress("playing");
    while (now_ < end) {
        const std::int64_t frame = frame_at(now_);
        const std::int64_t next = frame < recent ? std::min(frame + stride, recent) : frame + 1;
        update_to(until_cue(std::min(start_of(next), end)));
        progress.replayed(time(), to_seconds(end));
    }
}

void Playback::skip_to(double seconds) {
    while (now_ < to_flicks(seconds)) update_to(until_cue(to_flicks(seconds)));
}

void Playback::set(const ParameterValue& parameter) {
    scene_.set(parameter);
    world_.set(handle_, parameter.name, parameter.value);
}

void Playback::trigger(const std::string& name) {
    std::vector<Cue>& cues = scene_.options.cues;
    cues.insert(cues.begin() + static_cast<std::ptrdiff_t>(next_cue_++), {name, time()});
    world_.trigger(handle_, name);
}

void Playback::advance_to_frame(std::uint32_t frame) {
    CatchUpProgress progress("playing");
    for (std::int64_t next = frame_at(now_) + 1; next <= frame; ++next) {
        advance_to(static_cast<double>(next) / scene_.options.frame_rate());
        progress.replayed(time(), to_seconds(start_of(frame)));
    }
}

std::int64_t Playback::start_of(std::int64_t frame) const {
    return to_flicks(static_cast<double>(frame) / scene_.options.frame_rate());
}

// The last that has started.
std::int64_t Playback::frame_at(std::int64_t flicks) const {
    const std::int64_t nearest = std::llround(to_seconds(flicks) * scene_.options.frame_rate());
    return start_of(nearest) <= flicks ? nearest : nearest - 1;
}

std::int64_t Playback::until_cue(std::int64_t flicks) const {
    const std::vector<Cue>& cues = scene_.options.cues;
    return next_cue_ < cues.size() ? std::min(flicks, to_flicks(cues[next_cue_].time)) : flicks;
}

glm::vec3 Playback::place_at(std::int64_t flicks) const {
    return scene_.origin + glm::vec3(glm::dvec3(scene_.options.velocity) * to_seconds(flicks));
}

void Playback::update_to(std::int64_t flicks) {
    const glm::vec3 velocity = scene_.options.velocity;

    world_.move(handle_, place_at(flicks),
                {.velocity = velocity == glm::vec3(0) ? std::nullopt : std::optional(velocity)});
    world_.update(to_seconds(flicks - now_));
    now_ = flicks;
    tell_listener();
    const std::vector<Cue>& cues = scene_.options.cues;
    for (; next_cue_ < cues.size() && to_flicks(cues[next_cue_].time) <= now_; ++next_cue_)
        world_.trigger(handle_, cues[next_cue_].trigger);
}

}  // namespace mote::viewer
