// The built-in images as functions of x and y, which run from -1 at the top left to 1.
#pragma once

#include "compiler/assets/painting.hpp"

namespace mote::compiler::painting {

Shaded smoke(double x, double y);
double spark(double x, double y);
double star(double x, double y);
double ring(double x, double y);
Shaded shard(double x, double y);
Shaded drop(double x, double y);
double slash(double x, double y);
double hit(double x, double y);
double scorch(double x, double y);
double flare(double x, double y);
double shock(double x, double y);
Shaded splat(double x, double y);
double bubble(double x, double y);
double blob(double x, double y);
double snowflake(double x, double y);
Shaded heart(double x, double y);

// For strips: they repeat along x.
double band(double x, double y);
double beam(double x, double y);
double bolt(double x, double y);

// These repeat along both axes.
double blotches(double x, double y);
double streaks(double x, double y);
double hexagons(double x, double y);

// Flipbooks, as `phase` goes from 0 to 1. The flame's loops.
Shaded flame(double x, double y, double phase);
Shaded puff(double x, double y, double phase);

}  // namespace mote::compiler::painting
