// A hero, a slime to shoot at, and the effects that go with them.
#pragma once

#include <mote/sfml/renderer.hpp>

#include "../hot_effect.hpp"
#include "level.hpp"

struct Controls {
    glm::vec2 aim{0};
    float walk = 0;  // from -1 to 1
    bool jump = false, fire = false;
};

class Game {
public:
    explicit Game(const std::filesystem::path& folder);

    bool is_ready() const;
    void update(const Controls& controls, float seconds);
    void draw(sf::RenderTarget& target);
    // These say on standard error why they fail. A save outlives edits of the effects.
    void save(const std::filesystem::path& file) const;
    void load(const std::filesystem::path& file);

private:
    // All that is saved besides the world. Its handles are valid again after a restore.
    struct State {
        glm::vec2 hero{6, 1.5};  // the feet
        float rise = 0, facing = 1;
        glm::vec2 slime{11, 1.48};
        int health = 100;
        float dead_for = 0, shake = 0, time = 0;
        mote::Handle gun, impacts;
    };

    void move_hero(const Controls& controls, float seconds);
    void fire(glm::vec2 aim);
    void hurt_slime(glm::vec2 place);
    glm::vec2 muzzle() const { return state_.hero + glm::vec2(0.62F * state_.facing, 0.62F); }

    Level level_;
    mote::World world_{{.collisions = &level_, .y_up = true, .units_per_pixel = 0.02}};
    mote::sfml::Renderer renderer_;
    HotEffect gun_, impact_, damage_, slime_death_, torch_;
    sf::Texture slime_;
    State state_;
};
