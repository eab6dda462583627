// A world in a steady state, for benchmarks to time.
#pragma once

#include <benchmark/benchmark.h>

#include <mote/mote.hpp>
#include <string>

namespace mote::bench {

// A point emitter with lives of 1 to 3 s, a colour curve and a size curve, which keeps that many
// alive. `attributes` and `children` are the emitter's.
std::string fountain(double particles, std::string_view attributes, std::string_view children = {});
inline constexpr std::string_view falling = R"(Angle="-90" Gravity="0,98" Drag="0.5")";
inline constexpr std::string_view stirred = R"(<Turbulence Strength="140" Scale="40"/>)";

// `root` are attributes of the system. It ends the program on an error.
Effect make_effect(const std::string& emitters, std::string_view root = {});

class Scene {
public:
    explicit Scene(const WorldOptions& options = {}) : world(options) {}

    // Out of step with each other, as instances in a game are.
    void spawn(const Effect& effect, std::int64_t instances = 1);
    // An update of 1/60 s and a collect. Returns the live particles.
    double frame();
    void warm_up(int frames = 240);
    // Times frames, and reports their cost for each live particle.
    void measure(benchmark::State& state);

    World world;
    DrawList list;
    CollectOptions looking{.form = DrawForm::Native};
};

}  // namespace mote::bench
