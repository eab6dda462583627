// The formats that `mote export` writes.
#pragma once

#include <mote/world.hpp>
#include "viewer/formats/output.hpp"
#include "viewer/formats/point_cloud.hpp"

namespace mote::viewer {

struct ParticleFormat {
    std::string_view extension;
    FileKind kind;
    void (*write)(const Effect&, std::span<const Particle>, Output&);
};

// Null for an unknown extension. Pipes and devices have none, and get CSV.
const ParticleFormat* find_particle_format(const std::filesystem::path& file);
// ".csv, .geo or .ply"
std::string list_particle_formats();

// A header, and a row for each particle. Numbers read back to the same float, in any locale.
void write_csv(const Effect& effect, std::span<const Particle> particles, Output& output);

// Houdini's classic geometry, version 5. Text: the points, and one particle primitive that holds
// them all.
void write_geo(const PointCloud& points, Output& output);
// Big-endian binary: the points alone.
void write_bgeo(const PointCloud& points, Output& output);

// Little-endian binary, with vertices and no faces.
void write_ply(const PointCloud& points, Output& output);

// Events, as CSV.
void write_event_header(Output& output);
void write_event_row(const Effect& effect, const Event& event, Output& output);

}  // namespace mote::viewer
