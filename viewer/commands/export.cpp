#include <fmt/format.h>

#include "viewer/cli/arguments.hpp"
#include "viewer/cli/command.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/formats/limits.hpp"
#include "viewer/formats/numbered_path.hpp"
#include "viewer/formats/particle_formats.hpp"
#include "viewer/platform/progress.hpp"
#include "viewer/playback/hidden_gpu.hpp"
#include "viewer/playback/loading.hpp"

namespace mote::viewer {
namespace {

// Files have the axes that the author wrote in, and not a top-down game's.
glm::vec3 in_own_axes(glm::vec3 v, const Effect& effect) {
    return effect.is_top_down() ? glm::vec3(v.x, v.z, v.y) : v;
}

// Writes the moments of one playback, within a budget for them all.
class Exporter {
public:
    Exporter(const Loaded& loaded, HiddenGpu& gpu, ParticleFormat format, bool force,
             std::uint64_t most_bytes)
        : format_(format),
          overwrite_{force, loaded.files},
          playback_(*loaded.scene, gpu.simulator()),
          bytes_left_(most_bytes) {}

    Status write_moment(double time, const std::filesystem::path& file) {
        if (Status free = overwrite_.check(file, format_.kind); !free) return free;
        playback_.advance_to(time);
        return write(file);
    }

    Status write_events(double until, const std::filesystem::path& file) {
        if (Status free = overwrite_.check(file, format_.kind); !free) return free;
        Output output(file, format_.kind, overwrite_);
        output.limit_to(bytes_left_, too_large);
        write_event_header(output);
        playback_.listen([&, &effect = playback_.scene().effect](Event event) {
            event.position = in_own_axes(event.position, effect);
            write_event_row(effect, event, output);
        });
        playback_.advance_to(until);
        playback_.flush_events();
        playback_.listen({});
        return output.commit();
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
    static constexpr const char* too_large = "the export would be larger than --max-size allows";

    Status write(const std::filesystem::path& file) {
        has_warned_ = has_warned_ || warn_of_dropped_births(playback_.world());
        Output output(file, format_.kind, overwrite_);
        output.limit_to(bytes_left_, too_large);
        const Scene& scene = playback_.scene();
        std::vector<Particle> particles = playback_.particles();
        if (Status works = check_gpu(playback_); !works) return works;
        for (Particle& particle : particles) {
            particle.position = in_own_axes(particle.position, scene.effect);
            particle.velocity = in_own_axes(particle.velocity, scene.effect);
        }
        format_.write(scene.effect, particles, output);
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
    bool force = false, events = false;

    void describe(Options& options) {
        add_play_options(options, play);
        options
            .path("--output", output,
                  "The " + list_particle_formats() + " file to write (CSV on standard output)")
            .also("-o");
        options.value("--time", "T", time, parse_time, "The moment, in seconds (1)");
        options.value("--frames", "A..B", frames, parse_frames,
                      "A file for each frame, its number in place of #### in the output's name. "
                      "Frame N is at N / fps seconds");
        options.flag("--events", events,
                     "Write the events up to --time as CSV, in place of the particles");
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
    if (find_particle_format(output) == nullptr)
        return "the output's name must end in " + list_particle_formats();
    if (events && frames) return "--events writes one file, up to --time; leave out --frames";
    if (events && find_particle_format(output)->write != write_csv)
        return "--events writes CSV; end the output's name in .csv";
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
    HiddenGpu gpu;
    if (const Status opened = gpu.open(play); !opened) return finish(opened);
    Exporter exporter(loaded, gpu, *find_particle_format(output), force, most_bytes);
    if (events) return finish(exporter.write_events(time.value_or(1), output));
    return finish(frames ? exporter.write_frames(*frames, *NumberedPath::from(output))
                         : exporter.write_moment(time.value_or(1), output));
}

}  // namespace

Command export_command() {
    return make_command<ExportCommand>("export",
                                       "Write the live particles as " + list_particle_formats());
}

}  // namespace mote::viewer
