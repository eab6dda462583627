#include "viewer/formats/particle_formats.hpp"

#include "viewer/formats/binary_writer.hpp"

namespace mote::viewer {

void write_ply(const PointCloud& points, Output& output) {
    // The colour is `uint8` because meshio reads its synonym, `uchar`, as signed.
    output.write("ply\nformat binary_little_endian 1.0\nelement vertex " +
                 std::to_string(points.size()) + R"(
property float x
property float y
property float z
property uint8 red
property uint8 green
property uint8 blue
property uint8 alpha
property float pscale
property float vx
property float vy
property float vz
property int id
property float age
property float life
property int emitter
end_header
)");
    BinaryWriter<std::endian::little> file(output);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point p = points[i];
        file.put(p.position.x, p.position.y, p.position.z, p.color.r, p.color.g, p.color.b,
                 p.color.a, p.radius, p.velocity.x, p.velocity.y, p.velocity.z, p.id, p.age, p.life,
                 p.emitter);
    }
}

}  // namespace mote::viewer
