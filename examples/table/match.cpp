#include "match.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace {

constexpr float friction = 0.35F;    // of the speed, a second
constexpr float restitution = 0.9F;  // at a wall
constexpr float slowest = 110;       // the table is never quite level
constexpr float tap = 420, shot = 1000;
constexpr float longest_step = 0.004F;  // in which even a shot cannot pass through a man

float spacing(const Rod& rod) { return 2 * Match::half_table.y / static_cast<float>(rod.men); }

float travel(const Rod& rod) {
    return rod.men == 1 ? Match::half_goal + 20 : spacing(rod) / 2 - Match::man_radius;
}

// The slide that brings the nearest man to that y.
float slide_to_meet(const Rod& rod, float y) {
    const float from_edge = std::fmod(y + Match::half_table.y, spacing(rod));
    return (from_edge - spacing(rod) / 2) / travel(rod);
}

}  // namespace

glm::vec2 Rod::man(int index) const {
    const float rest = (static_cast<float>(index) + 0.5F) * spacing(*this) - Match::half_table.y;
    return {x, rest + slide * travel(*this)};
}

Play Match::advance(float seconds, float aim, bool kicking) {
    Play play;
    for (float left = seconds; left > 0 && !play.served;) {
        const float step = std::min(left, longest_step);
        left -= step;
        for (Rod& rod : rods) {
            const bool is_players = rod.attack > 0;
            const float wanted = is_players ? aim : slide_to_meet(rod, ball.y);
            const float reach = (is_players ? 12 : 1.5F) * step;
            rod.slide += std::clamp(std::clamp(wanted, -1.0F, 1.0F) - rod.slide, -reach, reach);
        }
        if (glm::length(velocity) > slowest) velocity *= 1 - friction * step;
        ball += velocity * step;
        meet_men(kicking);
        meet_walls(play);
    }
    return play;
}

void Match::meet_men(bool kicking) {
    for (const Rod& rod : rods) {
        for (int index = 0; index < rod.men; ++index) {
            const glm::vec2 away = ball - rod.man(index);
            // A team's own passes go under its men's feet.
            const bool is_pass = velocity.x * rod.attack > 2 * slowest;
            const bool shoots = kicking && rod.attack > 0;
            if (glm::length(away) > ball_radius + man_radius || (is_pass && !shoots)) continue;
            const glm::vec2 heading(rod.attack, 1.2F * away.y / (ball_radius + man_radius));
            velocity = glm::normalize(heading) * (shoots ? shot : tap);
        }
    }
}

void Match::meet_walls(Play& play) {
    if (std::abs(ball.x) > half_table.x) {
        ++score[ball.x > 0 ? 0 : 1];
        return serve(play);
    }
    for (const int axis : {0, 1}) {
        const float limit = half_table[axis] - ball_radius;
        const bool is_goal_mouth = axis == 0 && std::abs(ball.y) < half_goal;
        if (std::abs(ball[axis]) < limit || ball[axis] * velocity[axis] <= 0 || is_goal_mouth)
            continue;
        glm::vec2 normal(0);
        normal[axis] = ball[axis] > 0 ? -1 : 1;
        ball[axis] = -normal[axis] * limit;
        play.hits.push_back({ball - normal * ball_radius, normal, glm::length(velocity)});
        velocity[axis] *= -restitution;
    }
}

void Match::serve(Play& play) {
    if (std::ranges::max(score) > winning_score) score = {};
    ++serves_;
    ball = {0, 0};
    velocity = {serves_ % 2 == 0 ? -260 : 260, serves_ % 4 < 2 ? 380 : -380};
    play.served = true;
}
