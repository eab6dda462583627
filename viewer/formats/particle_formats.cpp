#include "viewer/formats/particle_formats.hpp"

namespace mote::viewer {
namespace {

template <void (*Write)(const PointCloud&, Output&)>
void write_as_points(const Effect& effect, std::span<const Particle> particles, Output& output) {
    Write(PointCloud(particles, effect), output);
}

constexpr std::array particle_formats{
    ParticleFormat{".csv", FileKind::Csv, write_csv},
    ParticleFormat{".geo", FileKind::Geo, write_as_points<write_geo>},
    ParticleFormat{".bgeo", FileKind::Bgeo, write_as_points<write_bgeo>},
    ParticleFormat{".ply", FileKind::Ply, write_as_points<write_ply>},
};

}  // namespace

const ParticleFormat* find_particle_format(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    for (const ParticleFormat& format : particle_formats) {
        if (extension.empty() || extension == format.extension) return &format;
    }
    return nullptr;
}

std::string list_particle_formats() {
    std::string list;
    for (const ParticleFormat& format : particle_formats) {
        if (!list.empty()) list += &format == &particle_formats.back() ? " or " : ", ";
        list += format.extension;
    }
    return list;
}

}  // namespace mote::viewer
