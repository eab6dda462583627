// The three original players, frame by frame at 60 frames a second, straight from their formulas.
// It shares no code with the importer, not even for reading the files.
#pragma once

#include <array>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace mote::test {

// A particle as it is drawn, with y down and clockwise rotation.
struct Drawn {
    double age, x, y, size, rotation;
    std::array<double, 4> color;  // from 0 to 255
};

class ReferencePlayer {
public:
    // `pools` copies of the effect play at once, for a larger sample.
    ReferencePlayer(const std::string& text, std::size_t pools);

    double value(const std::string& lower_case_key) const;
    void play_frame();
    std::vector<Drawn> drawn() const;

private:
    struct Mover {
        double age, life;
        double x, y, vx, vy, radial, tangential;
        double radius, final_radius, angle, turn_rate;
        std::array<double, 6> start, finish;  // size, rotation, r, g, b, a
    };
    struct Pool {
        std::vector<Mover> movers;
        double clock = 0;
    };

    void read_pex(const std::string& text);
    void read_plist(const std::string& text);
    double sample(const std::string& key, const std::string& variance);
    double sample(const std::string& key) { return sample(key, key + "variance"); }
    Mover give_birth();
    void advance(Mover& mover, double seconds) const;
    void play_cocos_frame(Pool& pool);
    void play_starling_frame(Pool& pool);

    std::map<std::string, double> values_;
    bool is_cocos_, is_starling_, is_radial_, has_name_;
    double flip_, gravity_x_, gravity_y_, life_;
    std::size_t most_;
    std::vector<Pool> pools_;
    double elapsed_ = 0;
    bool emitting_ = true;
    std::mt19937 random_{7};
};

}  // namespace mote::test
