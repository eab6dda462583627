// From a lowered emitter to a finished one. Each pass takes a draft and returns it.
//
// Two optimisations need no pass: the arena shares common terms as they are made, and the
// runtime's linker hoists what is the same for all particles, since that depends on the situation
// in which a program runs.
#pragma once

#include "compiler/ir/draft.hpp"

namespace mote::compiler {

// Computes what depends on nothing, and applies identities such as x * 1. Values stay the same.
Draft fold_constants(Draft draft);

// Moves what is the same for all of a particle's pixels into its looks, which pass that on; and
// likewise what is the same for all of its neighbours.
Draft pass_to_pixels(Draft draft);

// Replaces a look's costly functions of t by tables, where the error is too small to see.
Draft bake_tables(Draft draft);

// Stores in columns what the live programs need from a particle's birth, and nothing else.
Draft choose_columns(Draft draft);

// Estimates the room to reserve, and removes a cap that cannot be reached.
Draft infer_capacity(Draft draft);

// Copies each program out of the arena, which drops whatever no result needs.
graph::Emitter extract_programs(Draft draft, TablePool& tables);

// Where a particle's place follows from its age alone, makes its trails work out their past places
// from that formula, so that none need be stored.
graph::Emitter retrace_trails(graph::Emitter emitter);

}  // namespace mote::compiler
