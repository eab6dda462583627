#include "tests/import/reference_player.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>

namespace mote::test {
namespace {

constexpr double frame_seconds = 1.0 / 60;
constexpr double radians_per_degree = std::numbers::pi / 180;
constexpr std::size_t nowhere = std::string::npos;

double number_at(const std::string& text, std::size_t at) {
    double number = 0;
    std::from_chars(text.data() + at, text.data() + text.size(), number);
    return number;
}

}  // namespace

ReferencePlayer::ReferencePlayer(const std::string& text, std::size_t pools) : pools_(pools) {
    std::string lower = text;
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
    is_cocos_ = lower.find("<plist") != nowhere;
    if (is_cocos_) {
        values_["ycoordflipped"] = 1;
        read_plist(lower);
    } else {
        values_["duration"] = -1;
        read_pex(lower);
    }
    is_starling_ = !is_cocos_ && value("ycoordflipped") != 1;
    is_radial_ = value("emittertype") == 1;
    has_name_ = is_cocos_ && values_.contains("configname");
    flip_ = is_cocos_ ? value("ycoordflipped") : 1;
    gravity_x_ = value("gravityx");
    gravity_y_ = value("gravityy");
    most_ = static_cast<std::size_t>(value("maxparticles"));
    if (is_starling_) values_["particlelifespan"] = std::max(value("particlelifespan"), 0.01);
    life_ = value("particlelifespan");
    if (!is_cocos_ && !is_starling_) values_["radialaccelvariance"] = 0;
    for (const char* key : {"maxradius", "minradius", "rotatepersecond"}) {
        if (has_name_) values_[key] = std::trunc(value(key));
    }
}

void ReferencePlayer::read_pex(const std::string& text) {
    for (std::size_t at = text.find("=\""); at != nowhere;
         at = text.find("=\"", text.find('"', at + 2))) {
        const std::size_t element = text.rfind('<', at) + 1;
        const std::size_t attribute = text.rfind(' ', at) + 1;
        const std::string part = text.substr(attribute, at - attribute);
        values_[text.substr(element, text.find(' ', element) - element) +
                (part == "value" ? "" : part)] = number_at(text, at + 2);
    }
}

void ReferencePlayer::read_plist(const std::string& text) {
    for (std::size_t at = text.find("<key>"); at != nowhere; at = text.find("<key>", at + 1)) {
        const std::size_t end = text.find("</key>", at);
        values_[text.substr(at + 5, end - at - 5)] = number_at(text, text.find('>', end + 6) + 1);
    }
}

double ReferencePlayer::value(const std::string& lower_case_key) const {
    const auto found = values_.find(lower_case_key);
    return found != values_.end() ? found->second : 0;
}

double ReferencePlayer::sample(const std::string& key, const std::string& variance) {
    return value(key) + value(variance) * (static_cast<double>(random_()) / 2147483648.0 - 1);
}

ReferencePlayer::Mover ReferencePlayer::give_birth() {
    Mover m{};
    m.life = std::max(sample("particlelifespan"), 0.0);
    if (m.life == 0) return m;
    m.angle = sample("angle") * radians_per_degree;
    if (is_radial_) {
        m.radius = sample("maxradius");
        m.final_radius = is_cocos_ && value("minradius") == -1 ? m.radius : sample("minradius");
        m.turn_rate = sample("rotatepersecond") * radians_per_degree;
    } else {
        m.x = sample("", "sourcepositionvariancex");
        m.y = sample("", "sourcepositionvariancey");
        const double speed = sample("speed");
        m.vx = speed * std::cos(m.angle);
        m.vy = speed * std::sin(m.angle);
        m.radial = sample("radialacceleration", "radialaccelvariance");
        m.tangential = sample("tangentialacceleration", "tangentialaccelvariance");
    }

    const double least = is_starling_ ? 0.1 : 0;
    m.start[0] = std::max(sample("startparticlesize"), least);
    m.finish[0] = sample("finishparticlesize");
    if (is_cocos_ || is_starling_) m.finish[0] = std::max(m.finish[0], least);
    if (is_cocos_ && value("finishparticlesize") == -1) m.finish[0] = m.start[0];

    m.start[1] = sample("rotationstart");
    m.finish[1] = sample("rotationend");
    if (is_cocos_ && !is_radial_ && value("rotationisdir") != 0) {
        const double turn = m.finish[1] - m.start[1];
        m.start[1] = -std::atan2(m.vy, m.vx) / radians_per_degree;
        m.finish[1] = m.start[1] + turn;
    }

    static const std::array<std::string, 4> channels{"red", "green", "blue", "alpha"};
    for (std::size_t i = 0; i < 4; ++i) {
        m.start[2 + i] = sample("startcolor" + channels[i], "startcolorvariance" + channels[i]);
        m.finish[2 + i] = sample("finishcolor" + channels[i], "finishcolorvariance" + channels[i]);
        if (!is_cocos_) continue;
        m.start[2 + i] = std::clamp(m.start[2 + i], 0.0, 1.0);
        m.finish[2 + i] = std::clamp(m.finish[2 + i], 0.0, 1.0);
    }
    return m;
}

void ReferencePlayer::advance(Mover& m, double seconds) const {
    m.age += seconds;
    if (is_radial_) return;
    const double distance = std::sqrt(m.x * m.x + m.y * m.y);
    const double ux = distance > 0 ? m.x / distance : 0;
    const double uy = distance > 0 ? m.y / distance : 0;
    m.vx += (gravity_x_ + m.radial * ux - m.tangential * uy) * seconds;
    m.vy += (gravity_y_ + m.radial * uy + m.tangential * ux) * seconds;
    m.x += flip_ * m.vx * seconds;
    m.y += flip_ * m.vy * seconds;
}

// Emit, age, remove the dead. The clock pauses while the pool is full.
void ReferencePlayer::play_cocos_frame(Pool& pool) {
    const double interval = life_ / static_cast<double>(most_);
    if (emitting_ && pool.movers.size() < most_) pool.clock += frame_seconds;
    while (emitting_ && pool.movers.size() < most_ && pool.clock > interval) {
        pool.movers.push_back(give_birth());
        pool.clock -= interval;
    }
    for (Mover& mover : pool.movers) advance(mover, frame_seconds);
    std::erase_if(pool.movers, [](const Mover& m) { return m.age >= m.life; });
}

// Remove the dead, advance, emit. A newborn takes only the time since its birth.
void ReferencePlayer::play_starling_frame(Pool& pool) {
    std::erase_if(pool.movers, [](const Mover& m) { return m.age >= m.life; });
    for (Mover& mover : pool.movers)
        advance(mover, std::min(frame_seconds, mover.life - mover.age));
    if (!emitting_) return;
    // Births that would overflow the pool give way to its free slots, spread over the frame.
    const auto free_slots = static_cast<double>(most_ - pool.movers.size());
    if (free_slots == 0) return;
    const double interval =
        std::max(life_ / static_cast<double>(most_ - 1), frame_seconds / free_slots);
    for (pool.clock += frame_seconds; pool.clock > 1e-12; pool.clock -= interval) {
        if (pool.movers.size() == most_) continue;
        Mover mover = give_birth();
        advance(mover, std::min(pool.clock, mover.life));
        if (mover.life > 0) pool.movers.push_back(mover);
    }
}

void ReferencePlayer::play_frame() {
    for (Pool& pool : pools_) is_starling_ ? play_starling_frame(pool) : play_cocos_frame(pool);
    elapsed_ += frame_seconds;
    const double duration = value("duration");
    const bool is_endless = is_starling_ ? duration < 0 : duration == -1;
    emitting_ = is_endless || elapsed_ < duration - 1e-9;
}

std::vector<Drawn> ReferencePlayer::drawn() const {
    std::vector<Drawn> all;
    for (const Pool& pool : pools_) {
        for (const Mover& m : pool.movers) {
            const double t = m.age / m.life;
            const auto now = [&](std::size_t i) {
                return m.start[i] + (m.finish[i] - m.start[i]) * t;
            };
            Drawn particle{m.age,
                           m.x,
                           m.y,
                           std::max(now(0), 0.0),
                           is_cocos_ || is_starling_ ? now(1) : -now(1),
                           {}};
            if (is_radial_) {
                const double radius = m.radius + (m.final_radius - m.radius) * t;
                particle.x = -radius * std::cos(m.angle + m.turn_rate * m.age);
                particle.y = -radius * std::sin(m.angle + m.turn_rate * m.age) * flip_;
            }
            if (!is_starling_) particle.y = -particle.y;
            for (std::size_t i = 0; i < 4; ++i)
                particle.color[i] = 255 * std::clamp(now(2 + i), 0.0, 1.0);
            all.push_back(particle);
        }
    }
    return all;
}

}  // namespace mote::test
