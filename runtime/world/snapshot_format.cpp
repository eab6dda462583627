#include "runtime/world/snapshot_format.hpp"

#include <glm/ext/quaternion_geometric.hpp>

namespace mote::world {
namespace {

// An instance is known by its Placement, which starts this far in. Particles and parameters do not
// pass for one: it has two flags, an interval that suits them, and three rotations in doubles.
constexpr std::size_t motion_offset = 115;

bool begins_with_motion(std::span<const std::byte> bytes) {
    memory::Reader reader(bytes, 1);
    std::uint8_t aimed = 0;
    std::uint8_t still = 0;
    graph::Flicks begin = 0;
    graph::Flicks end = 0;
    reader(aimed, still, begin, end);
    reader.require(aimed <= 1 && still <= 1 && begin >= 0 && begin <= end && end < graph::forever &&
                   (still == 1 || begin < end));
    for (int i = 0; i < 3 && reader.is_sound(); ++i) {
        simulation::Pose pose;
        reader(pose);
        reader.require(std::fabs(glm::dot(pose.orientation, pose.orientation) - 1) < 1e-12);
    }
    return reader.is_sound();
}

}  // namespace

std::optional<std::size_t> find_next_instance_of_version_1(std::span<const std::byte> bytes) {
    for (std::size_t at = motion_offset; at < bytes.size(); ++at) {
        if (begins_with_motion(bytes.subspan(at))) return at - motion_offset;
    }
    return std::nullopt;
}

}  // namespace mote::world
