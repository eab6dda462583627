#include <deque>
#include <fstream>
#include <sstream>

#include "system/paths.hpp"
#include "viewer/cli/command.hpp"
#include "viewer/cli/gallery.hpp"
#include "viewer/formats/output.hpp"
#include "viewer/playback/loading.hpp"

namespace mote::viewer {
namespace {

constexpr std::string_view starter_effect =
    R"xml(<!-- Run `mote view` on this file and edit it as it plays: every save shows at once.
     `mote docs NAME` explains any name here. Lengths are pixels, y is down, and time is in seconds. -->
<Effect Width="360" Height="360" Background="#0A0A12">
  <!-- A value that the game can change while the effect plays. -->
  <Parameter Name="Power" Default="1" Min="0" Max="2"/>

  <!-- A system's gravity, drag and forces act on all its emitters. -->
  <ParticleSystem Gravity="0,220" Drag="0.4">
    <!-- a..b is drawn at random for each particle, {Curve} runs over a particle's life,
         and {Expr} computes. An Angle of -90 is up. -->
    <CircleEmitter Name="sparks" Radius="6" Rate="{Expr 160 * Power}" LifeSpan="1..1.8"
                   Speed="180..320" Angle="-90" Spread="35"
                   Sprite="Glow" Blend="Add" Size="{Curve 12..20, 4}"
                   Color="{Curve White, Gold 25%, OrangeRed}" Opacity="{Curve 1 60%, 0}">
      <!-- A force inside an emitter acts on it alone. Try an Attractor or a Vortex. -->
      <Turbulence Strength="120" Scale="60"/>
    </CircleEmitter>

    <!-- Effects are made of layers, drawn in order. This one is the light at the nozzle. -->
    <PointEmitter Name="light" Rate="{Expr 12 * Power}" LifeSpan="0.4" Gravity="0"
                  Sprite="Glow" Blend="Add" Size="70..110" Color="Orange"
                  Opacity="{Curve 0, 0.2, 0}"/>
  </ParticleSystem>
</Effect>
)xml";

struct NewFile {
    std::filesystem::path path;
    std::string content;
};

Result<std::string> content_of(const std::filesystem::path& file) {
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) return Error{ErrorCode::Unreadable, "cannot read '" + to_text(file) + "'"};
    std::ostringstream content;
    content << stream.rdbuf();
    return content.str();
}

bool is_taken(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(file, ignored));
}

// The effect under its new name, and then the files that it names and that are not there yet.
Result<std::vector<NewFile>> copy_from_gallery(std::string_view name,
                                               const std::filesystem::path& file) {
    const Result<std::filesystem::path> original = find_in_gallery(name);
    if (!original) return original.error();
    const Compilation compilation = compile_aloud(*original, {});
    if (!compilation)
        return Error{ErrorCode::Damaged, "the gallery's '" + original->string() + "' is damaged"};

    std::vector<NewFile> copies;
    for (const std::filesystem::path& source : compilation.files) {
        Result<std::string> content = content_of(source);
        if (!content) return content.error();
        if (copies.empty()) {
            copies.push_back({file, *std::move(content)});
            continue;
        }
        const std::filesystem::path copy =
            file.parent_path() / source.lexically_relative(original->parent_path());
        if (copy.lexically_normal() == file.lexically_normal()) {
            return Error{ErrorCode::InvalidArgument, "the effect needs a file called '" +
                                                         to_text(copy) + "'; give it another name"};
        }
        if (!is_taken(copy)) {
            copies.push_back({copy, *std::move(content)});
        } else if (const Result<std::string> own = content_of(copy); !own || *own != *content) {
            warn("keeping your '" + to_text(copy) + "', which differs from the gallery's");
        }
    }
    return copies;
}

// None appears until all have been written.
Status create_files(std::span<const NewFile> files) {
    std::deque<Output> outputs;
    for (const NewFile& file : files) {
        std::error_code reported_by_the_output;
        if (!outputs.empty())
            std::filesystem::create_directories(file.path.parent_path(), reported_by_the_output);
        outputs.emplace_back(file.path, FileKind::Editable).write(file.content);
        if (Status status = outputs.back().flush(); !status) return status;
    }
    for (Output& output : outputs) {
        if (Status status = output.commit(); !status) return status;
    }
    return {};
}

struct NewCommand {
    std::filesystem::path file;
    std::string from;

    void describe(Options& options) {
        options.path("file", file, "The .xml file to create").required();
        options
            .text("--from", "NAME", from,
                  "Copy this effect from the gallery, with the files that it needs")
            .offering(gallery_names);
    }

    Exit run() const;
};

Exit NewCommand::run() const {
    if (!is_named_as_source(file)) return fail("an effect's name must end in .xml", Exit::BadUsage);
    if (is_taken(file))
        return fail("'" + to_text(file) + "' exists already, and was left as it is");
    const Result<std::vector<NewFile>> files =
        from.empty() ? std::vector<NewFile>{{file, std::string(starter_effect)}}
                     : copy_from_gallery(from, file);
    if (!files) return fail(files.error().message);
    if (const Status created = create_files(*files); !created) return finish(created);
    for (const NewFile& created : *files) say("created " + to_text(created.path));
    say("to see it, run: mote view " + to_text(file));
    return Exit::Success;
}

}  // namespace

Command new_command() {
    return make_command<NewCommand>("new",
                                    "Start an effect from a commented template or the gallery");
}

}  // namespace mote::viewer
