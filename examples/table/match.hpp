// The rules of table football, in pixels from the centre spot. They know nothing of Mote or SFML.
#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <vector>

struct Rod {
    float x;
    int men;
    float attack;     // the way that they kick: 1 for the player's, -1 for the computer's
    float slide = 0;  // from -1 to 1

    glm::vec2 man(int index) const;
};

struct WallHit {
    glm::vec2 place, normal;
    float speed;
};

// What happened in a frame.
struct Play {
    std::vector<WallHit> hits;
    bool served = false;  // the ball was put back on the centre spot
};

class Match {
public:
    static constexpr glm::vec2 half_table{370, 210};
    static constexpr float half_goal = 60, ball_radius = 9, man_radius = 13;
    static constexpr int winning_score = 5;

    // The player's rods slide towards `aim`, from -1 to 1. While `kicking`, they shoot hard.
    Play advance(float seconds, float aim, bool kicking);

    glm::vec2 ball{0}, velocity{-260, 520};
    std::array<Rod, 6> rods{
        {{-325, 1, 1}, {-215, 2, 1}, {-75, 3, -1}, {75, 3, 1}, {215, 2, -1}, {325, 1, -1}}};
    std::array<int, 2> score{};  // the player's and the computer's

private:
    void meet_men(bool kicking);
    void meet_walls(Play& play);
    void serve(Play& play);

    int serves_ = 0;
};
