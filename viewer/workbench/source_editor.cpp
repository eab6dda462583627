#include "viewer/workbench/source_editor.hpp"

#include <mote/effect_files.hpp>
#include <utility>

#include "system/paths.hpp"
#include "viewer/formats/source_file.hpp"

namespace mote::viewer {

void SourceEditor::show(const std::optional<Location>& emitter, const std::filesystem::path& effect,
                        const CompileOptions& options) {
    fields_.clear();
    texts_.clear();
    if (!emitter || emitter->file.starts_with("std:")) return;
    const EffectFiles files(effect, options);
    const assist::Project project(files, EffectFiles::name_of(to_path(emitter->file)));
    fields_ = assist::fields_at(project, assist::range_of(project.text(), *emitter).begin);
    for (const assist::Field& field : fields_)
        texts_.try_emplace(field.place.file, project.text_of(field.place.file));
}

Result<SourceEditor::Change> SourceEditor::change_to(std::size_t field, std::string text) const {
    const auto& [name, range] = fields_.at(field).place;
    const std::filesystem::path file = to_path(name);
    const Result<assist::SavedText> before =
        draft && draft->file == file ? draft->before : read_saved_text(file);
    if (!before) return before.error();
    const bool is_known = draft ? draft->file == file : before->text == texts_.at(name);
    if (!is_known) return changed_on_disk(file);
    return Change{file, *before, assist::with_edits(texts_.at(name), {{range, std::move(text)}})};
}

Status SourceEditor::save() {
    const std::optional<Change> change = std::exchange(draft, std::nullopt);
    if (!change || change->after == change->before.text) return {};
    if (Status written = write(*change, done_); !written) return written;
    undone_.clear();
    if (done_.size() > most_undos) done_.erase(done_.begin());
    return {};
}

Status SourceEditor::revert(std::vector<Change>& from, std::vector<Change>& to) {
    if (from.empty()) return {};
    if (Status written = write(from.back(), to); !written) return written;
    from.pop_back();
    return {};
}

Status SourceEditor::write(const Change& change, std::vector<Change>& reverses) {
    if (Status written = replace_saved_text(change.file, change.before, change.after); !written)
        return written;
    Change& reverse = reverses.emplace_back(change);
    std::swap(reverse.before.text, reverse.after);
    return {};
}

}  // namespace mote::viewer
