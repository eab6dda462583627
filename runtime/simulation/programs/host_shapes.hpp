// The points that a game has given to an instance's HostEmitters.
#pragma once

#include <algorithm>

#include "runtime/memory/array.hpp"
#include "runtime/simulation/programs/game_terms.hpp"

namespace mote::simulation {

class HostShapes {
public:
    static constexpr std::size_t most_points = 1'000'000;
    using Point = std::array<float, graph::HostField::count>;

    explicit HostShapes(Allocator memory) : names_(memory), shapes_(memory) {}

    // `name` is an EmitterPlan::name_hash.
    void set(std::uint64_t name, std::span<const ShapePoint> points, const GameTerms& terms) {
        const std::size_t place = place_of(name);
        if (place == names_.size()) {
            names_.push_back(name);
            shapes_.emplace_back();
        }
        shapes_[place].clear();
        for (const ShapePoint& given : points) {
            const glm::vec3 at = terms.to_own(given.position);
            const glm::vec3 normal = terms.to_own(given.normal) * terms.unit();
            const glm::vec4 color =
                glm::vec4(given.color.r, given.color.g, given.color.b, given.color.a) / 255.0F;
            shapes_[place].push_back({at.x, at.y, at.z, normal.x, normal.y, normal.z, color.r,
                                      color.g, color.b, color.a});
        }
    }

    // Until the game gives any, there is one at the instance's place.
    static std::span<const Point> points_of(const HostShapes* given, std::uint64_t name) {
        static constexpr Point lone{0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
        if (given == nullptr || given->place_of(name) == given->names_.size()) return {&lone, 1};
        return given->shapes_[given->place_of(name)];
    }

    template <class Archive>
    void transfer(Archive& archive) {
        archive(names_);
        shapes_.resize(names_.size());
        for (Array<Point>& shape : shapes_) {
            shape.resize(archive.count(shape.size(), sizeof(Point)));
            archive.numbers(std::span(shape));
        }
    }

private:
    std::size_t place_of(std::uint64_t name) const {
        return static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
    }

    Array<std::uint64_t> names_;
    Array<Array<Point>> shapes_;
};

}  // namespace mote::simulation
