#include "viewer/formats/file_kind.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <nlohmann/json.hpp>

#include "viewer/formats/depfile.hpp"

namespace mote::viewer {
namespace {

struct KindTest {
    FileKind kind;
    std::string_view name;
    // A signature, and the first and last places at which it may start.
    std::string_view mark{};
    std::size_t earliest = 0, latest = earliest;
    // For formats that have no signature, or that share one with other programs' files.
    bool (*holds_for)(std::string_view whole) = nullptr;
};

bool is_own_atlas(std::string_view text) {
    using nlohmann::json;
    const json atlas = json::parse(text, nullptr, false);
    const json::json_pointer writer("/meta/app");
    return atlas.contains(writer) && atlas.at(writer) == "Mote";
}

bool is_own_schema(std::string_view text) {
    return text.find("\"ParticleSystem\"") != std::string_view::npos;
}

constexpr std::array kind_tests{
    KindTest{FileKind::Effect, "a compiled effect", "MOTE", 4},
    KindTest{.kind = FileKind::Depfile, .name = "a depfile", .holds_for = is_depfile},
    KindTest{FileKind::Png, "a PNG", "\x89PNG"},
    KindTest{FileKind::Gif, "a GIF", "GIF8"},
    KindTest{FileKind::Atlas, "the atlas of a Mote sheet", "{", 0, 0, is_own_atlas},
    KindTest{FileKind::Mp4, "an MP4 video", "ftypisom", 4},
    KindTest{FileKind::Webm, "a WebM video", "\x42\x82\x84webm", 5, 60},
    KindTest{FileKind::Mov, "a QuickTime video", "ftypqt", 4},
    KindTest{FileKind::Csv, "a CSV of particles", "emitter,id,"},
    KindTest{FileKind::Geo, "a Houdini .geo file", "PGEOMETRY"},
    KindTest{FileKind::Bgeo, "a Houdini .bgeo file", "BgeoV"},
    KindTest{FileKind::Ply, "a PLY file", "ply\nformat "},
    KindTest{FileKind::Schema, "Mote's schema", "<xs:schema", 0, 400, is_own_schema},
    KindTest{FileKind::Completion, "Mote's completion script", "# Written by `mote completion", 0,
             20},
    KindTest{FileKind::Manual, "Mote's manual page", ".TH MOTE 1"},
};

// The atlas of the most frames that a sheet can have is about half of this.
constexpr std::uintmax_t most_bytes_examined = std::uintmax_t{128} << 20;

std::string first_bytes_of(const std::filesystem::path& file, std::uintmax_t count) {
    std::string bytes(count, '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

const KindTest* test_for(FileKind kind) {
    const auto found = std::ranges::find(kind_tests, kind, &KindTest::kind);
    return found == kind_tests.end() ? nullptr : &*found;
}

}  // namespace

std::string_view name_of(FileKind kind) {
    const KindTest* test = test_for(kind);
    return test != nullptr ? test->name : "a file to edit";
}

bool is_of_kind(const std::filesystem::path& file, FileKind kind) {
    const KindTest* test = test_for(kind);
    if (test == nullptr) return false;
    const std::string head = first_bytes_of(file, test->latest + test->mark.size());
    if (head.find(test->mark, test->earliest) == std::string::npos) return false;
    if (test->holds_for == nullptr) return true;
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    return !failure && size <= most_bytes_examined && test->holds_for(first_bytes_of(file, size));
}

}  // namespace mote::viewer
