// Compiles effect source, for tools and for games that reload effects while they run.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <mote/diagnostic.hpp>
#include <mote/guides.hpp>
#include <mote/material.hpp>
#include <mote/result.hpp>
#include <mote/value.hpp>
#include <span>
#include <string_view>

namespace mote {

// Which way +y points in a pex or plist file.
enum class YAxis : std::uint8_t { Guess, Up, Down };

struct CompileOptions {
    bool optimize = true;        // off only to test the optimiser against
    bool allow_library = false;  // check a ResourceDictionary instead of refusing it as no effect
    YAxis y_axis = YAxis::Guess;
    // No file outside this folder is read, wherever a path or a symbolic link leads. If empty, it
    // is the version-control checkout that holds the effect, or else the effect's own folder, but
    // never the home folder as a whole. "/" allows every file.
    std::filesystem::path root{};
    bool guides = false;                                // make Compilation::guides too
    std::vector<std::filesystem::path> also_allowed{};  // folders that count as inside the root
    bool flat = false;  // warn of what a renderer of the flat list leaves out
    // Texts in UTF-8, which are read in place of those files. The root confines them too.
    std::map<std::filesystem::path, std::string> unsaved{};
};

struct Compilation {
    std::vector<std::byte> bytes;  // a .mfx file; empty after an error, and for a library
    std::vector<Diagnostic> diagnostics;
    std::vector<std::filesystem::path> files;  // all that were read or looked for, the source first
    Guides guides{};                   // if asked for, and if the file is not compiled already
    std::vector<Location> emitters{};  // where each is written, if it has been compiled from source

    std::size_t count(Severity severity) const;
    explicit operator bool() const { return count(Severity::Error) == 0; }
};

// Takes Mote source, WPF documents, and pex and plist files. The same source gives the same bytes.
// A file that is already compiled is verified and passed through. Needs no display, and may run on
// several threads at once.
Compilation compile_file(const std::filesystem::path& file, const CompileOptions& options = {});
// `file` names the source in diagnostics, and says where the files that it refers to are.
Compilation compile_source(std::string_view source,
                           const std::filesystem::path& file = "effect.xml",
                           const CompileOptions& options = {});

// A literal as it is written in source: 1.5, 250ms, "3,4", Red, #80FF8800, True.
Result<Value> parse_value(std::string_view text, ValueType type);

// An image file of any format that an effect may name.
Result<Texture> load_texture(const std::filesystem::path& file);

enum class ExplainFormat : std::uint8_t { Text, Dot };

// What a compiled effect stores and computes.
Result<std::string> explain(std::span<const std::byte> compiled,
                            ExplainFormat format = ExplainFormat::Text);

}  // namespace mote
