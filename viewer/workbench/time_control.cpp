#include "viewer/workbench/time_control.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "viewer/formats/limits.hpp"

namespace mote::viewer {
namespace {

constexpr double pause_before_replay = 0.5;

// As the runtime will hold it.
Value within_range(const ParameterInfo& parameter, const Value& value) {
    const double least = parameter.min.value_or(-HUGE_VAL);
    const double most = parameter.max.value_or(HUGE_VAL);
    if (const auto* number = value.as<double>()) return std::min(std::max(*number, least), most);
    if (const auto* vector = value.as<glm::vec3>())
        return glm::vec3(glm::min(glm::max(glm::dvec3(*vector), least), most));
    return value;
}

bool accepts(const Effect& effect, const ParameterValue& parameter) {
    return static_cast<bool>(World::check(effect, {.parameters = {parameter}}));
}

}  // namespace

TimeControl::TimeControl(Scene scene, std::shared_ptr<Simulator> simulator)
    : simulator_(std::move(simulator)),
      shown_(std::move(scene), simulator_),
      given_cues_(shown_.scene().options.cues) {}

void TimeControl::advance(double seconds) {
    if (paused || replay_) return;
    shown_.skip_to(shown_.time() + seconds * speed);
    seconds_finished_ = shown_.finished() ? seconds_finished_ + seconds : 0;
    if (seconds_finished_ > pause_before_replay) seek(0);
}

void TimeControl::catch_up(double patience) {
    if (!replay_ || !replay_->reach(goal_, patience)) return;
    shown_ = std::move(replay_->playback);
    replay_.reset();
}

void TimeControl::seek(double seconds) {
    seconds = std::clamp(seconds, 0.0, latest_time);
    constexpr double short_way = 1;
    if (replay_ && seconds >= replay_->playback.time()) {
        goal_ = seconds;
    } else if (!replay_ && seconds >= time() && seconds - time() <= short_way) {
        shown_.skip_to(seconds);
    } else {
        replay(scene(), seconds);
    }
}

void TimeControl::step(int frames) {
    paused = true;
    const double fps = scene().options.frame_rate();
    seek((std::round(time() * fps) + frames) / fps);
}

void TimeControl::restart() {
    Scene fresh = scene();
    revision_ += fresh.options.cues.size() != given_cues_.size() ? 1U : 0U;
    fresh.options.cues = given_cues_;
    replay(std::move(fresh), 0);
}

void TimeControl::replace(const Effect& effect) {
    Scene next = scene();
    if (effect.dimensions() != next.effect.dimensions()) next.origin = glm::vec3(0);
    next.effect = effect;
    std::erase_if(next.parameters,
                  [&](const ParameterValue& parameter) { return !accepts(effect, parameter); });
    revise(std::move(next));
}

void TimeControl::set(const ParameterInfo& parameter, const Value& value) {
    const ParameterValue given{parameter.name, within_range(parameter, value)};
    if (!accepts(scene().effect, given)) return;
    if (!paused && !replay_) {
        shown_.set(given);
        ++revision_;
        return;
    }
    Scene next = scene();
    next.set(given);
    revise(std::move(next));
}

// It then follows the default that the source gives it, through later saves too.
void TimeControl::reset(const std::string& parameter) {
    Scene next = scene();
    std::erase_if(next.parameters,
                  [&](const ParameterValue& given) { return given.name == parameter; });
    revise(std::move(next));
}

void TimeControl::move_to(glm::vec3 place) {
    const glm::vec3 origin = place - scene().options.velocity * static_cast<float>(time());
    if (!paused && !replay_) return shown_.set_origin(origin);
    Scene next = scene();
    next.origin = origin;
    replay(std::move(next), time());
}

void TimeControl::set_seed(std::uint64_t seed) {
    Scene next = scene();
    next.options.seed = seed;
    revise(std::move(next));
}

void TimeControl::set_quality(float quality) {
    Scene next = scene();
    next.options.quality = quality > 0 ? std::min(quality, 1.0F) : 0;
    revise(std::move(next));
}

void TimeControl::trigger(const std::string& name) {
    if (!replay_) {
        shown_.trigger(name);
        ++revision_;
        return;
    }
    Scene next = scene();
    next.options.cues.push_back({name, time()});
    std::ranges::stable_sort(next.options.cues, {}, &Cue::time);
    revise(std::move(next));
}

Value TimeControl::value_of(const ParameterInfo& parameter) const {
    const std::vector<ParameterValue>& given = scene().parameters;
    const auto found = std::ranges::find(given, parameter.name, &ParameterValue::name);
    return within_range(parameter, found != given.end() ? found->value : parameter.default_value);
}

glm::vec3 TimeControl::place() const {
    return scene().origin + scene().options.velocity * static_cast<float>(time());
}

void TimeControl::replay(Scene scene, double time) {
    replay_ = Runner{Playback(std::move(scene), simulator_)};
    goal_ = time;
    seconds_finished_ = 0;
}

void TimeControl::revise(Scene scene) {
    replay(std::move(scene), time());
    ++revision_;
}

}  // namespace mote::viewer
