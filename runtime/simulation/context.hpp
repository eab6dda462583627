// What an emitter's programs can see, and the working memory that they run in.
#pragma once

#include "runtime/machine/machine.hpp"
#include "runtime/simulation/motion.hpp"
#include "runtime/simulation/plan.hpp"

namespace mote::simulation {

// What the game has told an instance.
struct Controls {
    graph::Word seed;
    glm::vec3 scale;
    Motion motion;
    std::vector<double> parameters;  // by slot
};

struct Birth {
    Flicks time;
    graph::Word id;
    std::uint32_t index, count;  // within its burst or population
};

struct Death {
    Flicks time;
    Flicks birth;
    graph::Word id;
};

// Shared by all of a world's emitters, one after the other, and holding nothing between them.
struct Workspace {
    machine::Machine machine;
    std::vector<Birth> births;
    std::vector<Death> deaths;
};

struct Context {
    const graph::Effect& effect;
    const EmitterPlan& plan;
    const Controls& controls;
    std::span<const float> held;
    Workspace& workspace;

    machine::Machine& machine() const { return workspace.machine; }
    const machine::Kernels& kernels() const { return workspace.machine.kernels(); }
};

// When a program runs.
struct Moment {
    Flicks time = 0;
    Flicks step = 0;          // the number of the step that it belongs to
    Flicks step_elapsed = 0;  // since the settled particles' columns were written
    std::uint32_t round = 0;  // of a burst

    // A moment on a boundary ends the earlier step: the next is entered only when time passes.
    static Moment at(Flicks time, Flicks step_length) {
        const Flicks step = (time + step_length - 1) / step_length - 1;
        return {time, step < 0 ? 0 : step, time - step * step_length};
    }
};

}  // namespace mote::simulation
