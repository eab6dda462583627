// Changes one emitter's values in its files.
//
// While a value is dragged there is a draft, which only the compiler sees. No file is written
// unless it still holds the very text that the change was made to.
#pragma once

#include <mote/compiler.hpp>
#include <mote/fields.hpp>

namespace mote::viewer {

class SourceEditor {
public:
    // A file as it is on disk, and what it is to become.
    struct Change {
        std::filesystem::path file;
        assist::SavedText before;
        std::string after;
    };

    static constexpr std::size_t most_undos = 100;

    // Reads the fields of the emitter that is written there, or forgets them.
    void show(const std::optional<Location>& emitter, const std::filesystem::path& effect,
              const CompileOptions& options);
    std::span<const assist::Field> fields() const { return fields_; }

    // The draft as it would be with that field's text replaced.
    Result<Change> change_to(std::size_t field, std::string text) const;
    std::optional<Change> draft;

    // It drops the draft either way.
    Status save();
    Status undo() { return revert(done_, undone_); }
    Status redo() { return revert(undone_, done_); }
    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }

private:
    // Each of them holds the changes that would take back the last ones.
    static Status revert(std::vector<Change>& from, std::vector<Change>& to);
    static Status write(const Change& change, std::vector<Change>& reverses);

    std::vector<assist::Field> fields_;
    std::map<std::string, std::string> texts_;  // that the fields were read from
    std::vector<Change> done_, undone_;
};

}  // namespace mote::viewer
