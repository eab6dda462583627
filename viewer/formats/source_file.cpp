#include "viewer/formats/source_file.hpp"

#include <fstream>
#include <mote/effect_files.hpp>

#include "system/paths.hpp"
#include "viewer/formats/output.hpp"

namespace mote::viewer {

Result<assist::SavedText> read_saved_text(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_source(file);
    if (!bytes) return bytes.error();
    if (std::optional<assist::SavedText> saved = assist::SavedText::of(*bytes))
        return *std::move(saved);
    return Error{ErrorCode::Damaged,
                 "'" + to_text(file) + "' has bytes that are not text in its encoding"};
}

Error changed_on_disk(const std::filesystem::path& file) {
    return {
        ErrorCode::InvalidArgument,
        "'" + to_text(file.filename()) + "' has changed on disk meanwhile, so it was left alone"};
}

Status replace_saved_text(const std::filesystem::path& file, const assist::SavedText& before,
                          std::string text) {
    // Renaming a new file over it would not ask.
    if (exists(file) && (!std::fstream(file, std::ios::in | std::ios::out) ||
                         (status(file).permissions() & std::filesystem::perms::owner_write) ==
                             std::filesystem::perms::none))
        return Error{ErrorCode::Unreadable,
                     "cannot write '" + to_text(file) + "': it is read-only"};
    Output output(file, FileKind::Editable, {.force = true});
    output.write(assist::SavedText{std::move(text), before.encoding, before.has_mark}.bytes());
    if (Status written = output.flush(); !written) return written;
    // As late as can be.
    if (const Result<std::string> now = read_source(file); !now || *now != before.bytes())
        return changed_on_disk(file);
    return output.commit();
}

}  // namespace mote::viewer
