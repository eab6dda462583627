#include "compiler/guides/figures.hpp"

#include <cmath>
#include <numbers>

#include "compiler/lowering/geometry.hpp"

namespace mote::compiler {
namespace {

constexpr int pieces_of_a_circle = 64;

void add_line(Wire& wire, glm::dvec3 from, glm::dvec3 to) { wire.insert(wire.end(), {from, to}); }

template <class Curve>
void add_curve(Wire& wire, int pieces, Curve at) {
    for (int i = 0; i < pieces; ++i) add_line(wire, at(1.0 * i / pieces), at((i + 1.0) / pieces));
}

void add_parallel(Wire& wire, double height, double outside) {
    add_curve(wire, pieces_of_a_circle,
              [=](double share) { return glm::dvec3(share, height, outside); });
}

void add_meridian(Wire& wire, double round, double outside) {
    add_curve(wire, pieces_of_a_circle / 2, [=](double share) {
        return glm::dvec3(round, std::cos(share * std::numbers::pi), outside);
    });
}

}  // namespace

Wire round_wire(Roundness roundness) {
    Wire wire;
    for (const double outside : {1.0, 0.0}) {
        add_parallel(wire, 0, outside);
        for (int quarter = 0; roundness.is_sphere && quarter < (roundness.is_cut ? 5 : 4);
             ++quarter)
            add_meridian(wire, quarter / 4.0, outside);
        if (!roundness.is_hollow) break;
    }
    for (int end = 0; roundness.is_cut && end < 2; ++end) add_line(wire, {end, 0, 0}, {end, 0, 1});
    return wire;
}

Wire whirl_wire() {
    Wire wire = round_wire({});
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (const double barb : {0.94, 1.06})
            add_line(wire, {quarter / 4.0, 0, 1}, {quarter / 4.0 - 0.016, 0, barb});
    }
    return wire;
}

Wire cylinder_wire() {
    Wire wire;
    for (const double height : {-1.0, 0.0, 1.0}) add_parallel(wire, height, 1);
    for (int i = 0; i < 8; ++i) add_line(wire, {i / 8.0, -2, 1}, {i / 8.0, 2, 1});
    return wire;
}

Wire square_wire() {
    Wire wire;
    for (const double side : {-0.5, 0.5}) {
        add_line(wire, {-0.5, side, 0}, {0.5, side, 0});
        add_line(wire, {side, -0.5, 0}, {side, 0.5, 0});
    }
    return wire;
}

Wire cube_wire() {
    Wire wire;
    for (const double side : {-0.5, 0.5}) {
        for (const glm::dvec3 corner : square_wire()) wire.emplace_back(corner.x, corner.y, side);
        for (const double other : {-0.5, 0.5})
            add_line(wire, {side, other, -0.5}, {side, other, 0.5});
    }
    return wire;
}

Wire path_wire(const lang::Path& path) {
    Wire wire;
    for (const Piece& piece : cut_into_lines(path))
        add_line(wire, {piece.corner, 0}, {piece.corner + piece.first, 0});
    return wire;
}

}  // namespace mote::compiler
