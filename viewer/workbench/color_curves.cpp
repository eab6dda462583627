#include "viewer/workbench/color_curves.hpp"

#include <algorithm>
#include <limits>

namespace mote::viewer {
namespace {

float share_of_life(const Particle& particle) { return particle.age / particle.life; }

}  // namespace

void ColorCurves::begin(std::size_t emitters) {
    emitters_.resize(emitters);
    for (Emitter& emitter : emitters_) emitter.followed.clear();
    looks_to_skip_ = 0;
}

void ColorCurves::look(const Playback& playback) {
    if (looks_to_skip_ > 0) {
        --looks_to_skip_;
        return;
    }
    bool is_wanted = false;
    for (std::size_t i = 0; i < emitters_.size(); ++i)
        is_wanted = is_wanted || emitters_[i].is_following() ||
                    (!emitters_[i].is_done() && playback.statistics(i).particles > 0);
    if (!is_wanted) return;

    const std::vector<Particle> particles = playback.particles();
    // Reading particles out is slow, so a crowd is looked at less often.
    looks_to_skip_ = std::min<std::size_t>(particles.size() / 5000, 12);
    for (std::uint32_t i = 0; i < emitters_.size(); ++i) {
        if (emitters_[i].is_done()) continue;
        emitters_[i].look({std::ranges::lower_bound(particles, i, {}, &Particle::emitter),
                           std::ranges::upper_bound(particles, i, {}, &Particle::emitter)});
        if (!emitters_[i].followed.empty() && !emitters_[i].is_following()) emitters_[i].publish();
    }
}

void ColorCurves::finish() {
    for (Emitter& emitter : emitters_) emitter.publish();
}

bool ColorCurves::Emitter::is_following() const {
    return !std::ranges::all_of(followed, &Followed::is_over);
}

bool ColorCurves::Emitter::is_done() const {
    return followed.size() == most_particles && !is_following();
}

void ColorCurves::Emitter::look(std::span<const Particle> particles) {
    // The youngest, and only those that have most of their lives before them if there are such.
    for (auto next = particles.rbegin();
         next != particles.rend() && followed.size() < most_particles; ++next) {
        if (!followed.empty() && share_of_life(*next) > 0.05F) break;
        if (std::ranges::find(followed, next->id, &Followed::id) == followed.end())
            followed.push_back({next->id, {}});
    }
    for (Followed& one : followed) {
        if (one.is_over) continue;
        const auto found = std::ranges::find(particles, one.id, &Particle::id);
        one.is_over = found == particles.end() || found->life == std::numeric_limits<float>::max();
        if (found != particles.end()) one.curve.push_back({share_of_life(*found), found->color});
    }
}

void ColorCurves::Emitter::publish() {
    shown.clear();
    for (const Followed& one : followed) shown.push_back(one.curve);
}

}  // namespace mote::viewer
