#include <algorithm>
#include <fstream>
#include <mote/import.hpp>

#include "compiler/web/calls.hpp"
#include "system/paths.hpp"

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace mote::web {
namespace {

namespace fs = std::filesystem;

Status set_file(const std::string& name, const std::optional<std::vector<std::byte>>& bytes) {
    const fs::path file = to_path(name).lexically_normal();
    if (file.is_absolute() || !file.has_filename() || *file.begin() == "..")
        return Error{ErrorCode::InvalidArgument,
                     "'" + name + "' is not the path of a file inside the effect's folder"};
    std::error_code ignored;
    fs::remove(file, ignored);
    if (!bytes) return {};
    fs::create_directories(file.parent_path(), ignored);
    std::ofstream stream(file, std::ios::binary);
    stream.write(reinterpret_cast<const char*>(bytes->data()), std::ssize(*bytes));
    if (stream.flush()) return {};
    return Error{ErrorCode::InvalidArgument, "there cannot be a file named '" + name + "'"};
}

// The ranges are in `source`: of a fault in an included file, that of the include.
Js describe_diagnostics(std::span<const Diagnostic> diagnostics, std::string_view source) {
    const Places places(source);
    return Js::list(diagnostics, [&](const Diagnostic& diagnostic) {
        const Location& own = diagnostic.included_from.empty() ? diagnostic.location
                                                               : diagnostic.included_from.back();
        return Js::object({{"severity", to_string(diagnostic.severity)},
                           {"code", diagnostic.code},
                           {"message", diagnostic.message},
                           {"fix", diagnostic.fix},
                           {"file", diagnostic.location.file},
                           {"line", diagnostic.location.line},
                           {"column", diagnostic.location.column},
                           {"range", places.describe(assist::range_of(source, own))},
                           {"text", to_text(diagnostic)}});
    });
}

Js compile(const std::string& source, const std::string& name) {
    const fs::path file = to_path(name);
    const Compilation compiled = compile_file(file, {.root = folder, .unsaved{{file, source}}});
    const auto name_of = [](const fs::path& read) { return to_text(read); };
    return Js::object({{"bytes", compiled ? Js::bytes(compiled.bytes) : Js()},
                       {"diagnostics", describe_diagnostics(compiled.diagnostics, source)},
                       {"files", Js::list(compiled.files, name_of)}});
}

Js describe_image(const ImportedImage& image) {
    int length = 0;
    const std::unique_ptr<unsigned char, decltype(&std::free)> png(
        stbi_write_png_to_mem(reinterpret_cast<const unsigned char*>(image.pixels.data()), 0,
                              static_cast<int>(image.width), static_cast<int>(image.height), 4,
                              &length),
        std::free);
    const std::span bytes(png.get(), static_cast<std::size_t>(length));
    return Js::object({{"name", to_text(image.file)}, {"bytes", Js::bytes(std::as_bytes(bytes))}});
}

Js import_as(const std::string& name, const std::string& destination) {
    const Import imported = import_file(to_path(name), to_path(destination), {.root = folder});
    return Js::object({{"source", imported ? Js(imported.source) : Js()},
                       {"images", Js::list(imported.images, describe_image)},
                       {"diagnostics", describe_diagnostics(imported.diagnostics, "")}});
}

Js decode(std::span<const std::byte> bytes) {
    const std::optional<assist::SavedText> saved =
        assist::SavedText::of({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    if (saved) return saved->text;
    return Error{ErrorCode::Unreadable, "it has bytes that are not text in its encoding"};
}

}  // namespace

std::vector<Call> all_calls() {
    // The module's top folder also has devices.
    fs::create_directory(folder);
    fs::current_path(folder);

    using Name = const std::string&;
    using Bytes = std::vector<std::byte>;
    std::vector<Call> all = assist_calls();
    all.insert(
        all.end(),
        {{"setFile",
          [](Name name, const std::optional<Bytes>& bytes) { return set_file(name, bytes); }},
         {"compile", [](const std::string& source, Name name) { return compile(source, name); }},
         {"import", [](Name name, Name destination) { return import_as(name, destination); }},
         {"decode", [](const Bytes& bytes) { return decode(bytes); }}});
    return all;
}

}  // namespace mote::web
