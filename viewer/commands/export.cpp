#include <fmt/format.h>

#include "viewer/arguments.hpp"
#include "viewer/command.hpp"
#include "viewer/formats/csv.hpp"
#include "viewer/formats/houdini.hpp"
#include "viewer/formats/ply.hpp"
#include "viewer/limits.hpp"
#include "viewer/loading.hpp"
#include "viewer/numbered_path.hpp"
#include "viewer/progress.hpp"
#include "viewer/shared_options.hpp"

namespace mote::viewer {
namespace {

using ParticleWriter = void (*)(const Effect&, std::span<const Particle>, Output&);

template <void (*Write)(const PointCloud&, Output&)>
void write_as_points(const Effect& effect, std::span<const Particle> particles, Output& output) {
    Write(PointCloud(particles, effect), output);
}

struct ParticleFormat {
    FileKind kind;
    ParticleWriter write;
};

// Nothing if the name is not of a known kind. Pipes and devices have no extension, and get CSV.
std::optional<ParticleFormat> particle_format_for(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    if (extension.empty() || extension == ".csv") return {{FileKind::Csv, write_csv}};
    if (extension == ".geo") return {{FileKind::Geo, write_as_points<write_geo>}};
    if (extension == ".bgeo") return {{FileKind::Bgeo, write_as_points<write_bgeo>}};
    if (extension == ".ply") return {{FileKind::Ply, write_as_points<write_ply>}};
    return std::nullopt;
}

// Writes the moments of one playback, within a budget for them all.
class Exporter {
public:
    Exporter(const Loaded& loaded, ParticleFormat format, bool force, std::uint64_t most_bytes)
        : format_(format),
          overwrite_{force, loaded.files},
          playback_(*loaded.scene),
          bytes_left_(most_bytes) {}

    Status write_moment(double time, const std::filesystem::path& file) {
        if (Status free = overwrite_.check(file, format_.kind); !free) return free;
        playback_.advance_to(time);
        return write(file);
    }

    Status write_frames(FrameRange frames, const NumberedPath& files) {
        if (Status free = overwrite_.check(files, frames.first, frames.last, format_.kind); !free)
            return free;
        Progress progress("exporting", frames.count());
        for (std::uint32_t frame = frames.first; frame <= frames.last; ++frame) {
            playback_.advance_to_frame(frame);
            if (Status status = write(files[frame]); !status) return status;
            progress.advance();
        }
        return {};
    }

private:
    Status write(const std::filesystem::path& file) {
        has_warned_ = has_warned_ || warn_of_dropped_births(playback_.world());
        Output output(file, format_.kind, overwrite_);
        output.limit_to(bytes_left_, "the export would be larger than --max-size allows");
        format_.write(playback_.scene().effect, playback_.particles(), output);
        bytes_left_ -= output.size();
        return output.commit();
    }

    ParticleFormat format_;
    Overwrite overwrite_;
    Playback playback_;
    std::uint64_t bytes_left_;
    bool has_warned_ = false;
};

struct ExportCommand {
    PlayOptions play;
    std::optional<double> time;
    std::optional<FrameRange> frames;
    std::uint64_t most_bytes = default_most_bytes;
    std::filesystem::path output;
    bool force = false;

    void describe(Options& options) {
        add_play_options(options, play);
        options
            .path("--output", output,
                  "The .csv, .geo, .bgeo or .ply file to write (CSV on standard output)")
            .also("-o");
        options.value("--time", "T", time, parse_time, "The moment, in seconds (1)");
        options.value("--frames", "A..B", frames, parse_frames,
                      "A file for each frame, its number in place of #### in the output's name. "
                      "Frame N is at N / fps seconds");
        options.value("--max-size", "BYTES", most_bytes, parse_bytes,
                      "The most that is written in all, such as 500M or 2T (100G)");
        add_force_option(options, force);
    }

    // Empty if there is none.
    std::string find_misuse() const;
    Exit run() const;
};

std::string ExportCommand::find_misuse() const {
    const std::optional<NumberedPath> files = NumberedPath::from(output);
    if (!particle_format_for(output))
        return "the output's name must end in .csv, .geo, .bgeo or .ply";
    if (!frames)
        return files && files->is_unmistakable() ? "a name with #### needs --frames A..B" : "";
    if (time) return "--time is for one moment and --frames for several; give one of them";
    if (!files) return "--frames needs an output with #### in its name, such as smoke.####.bgeo";
    if (frames->last / play.frame_rate() > latest_time)
        return fmt::format("frame {} is later than {:.0f} seconds", frames->last, latest_time);
    return {};
}

Exit ExportCommand::run() const {
    if (const std::string misuse = find_misuse(); !misuse.empty())
        return fail(misuse, Exit::BadUsage);
    const Loaded loaded = load_scene(play);
    if (!loaded.scene) return Exit::BadInput;
    Exporter exporter(loaded, *particle_format_for(output), force, most_bytes);
    return finish(frames ? exporter.write_frames(*frames, *NumberedPath::from(output))
                         : exporter.write_moment(time.value_or(1), output));
}

}  // namespace

Command export_command() {
    return make_command<ExportCommand>("export",
                                       "Write the live particles as CSV, Houdini geometry or PLY");
}

}  // namespace mote::viewer
