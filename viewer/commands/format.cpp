#include <algorithm>

#include "system/paths.hpp"
#include "viewer/cli/shared_options.hpp"
#include "viewer/formats/source_file.hpp"

namespace mote::viewer {
namespace {

struct FormatCommand {
    std::vector<std::filesystem::path> files;
    bool checks = false;

    void describe(Options& options) {
        options.paths("files", files, "Effects or libraries").required();
        options.flag("--check", checks,
                     "Change nothing; name the files that would change, and fail if there are any");
    }

    Status format(const std::filesystem::path& file) const;
    Exit run() const {
        Exit result = Exit::Success;
        for (const std::filesystem::path& file : files)
            result = std::max(result, finish(format(file)));
        return result;
    }
};

Status FormatCommand::format(const std::filesystem::path& file) const {
    const auto refusal = [&file](const char* why) {
        return Error{ErrorCode::InvalidArgument, "'" + to_text(file) + "' " + why};
    };
    const Result<assist::SavedText> saved = read_saved_text(file);
    if (!saved) return saved.error();
    if (!assist::is_mote_source(saved->text))
        return refusal("is neither an effect nor a library, so it was left alone");
    std::vector<Diagnostic> faults =
        compile_file(file, {.optimize = false, .allow_library = true}).diagnostics;
    std::optional<std::string> formatted = assist::format(saved->text);
    std::erase_if(faults, [&formatted](const Diagnostic& own) {
        return !own.included_from.empty() || (formatted && own.code != "syntax");
    });
    print(faults);
    if (!formatted || !faults.empty()) return refusal("has a syntax error, so it was left alone");
    if (*formatted == saved->text) return {};
    return checks ? refusal("is not formatted")
                  : replace_saved_text(file, *saved, *std::move(formatted));
}

}  // namespace

Command format_command() {
    return make_command<FormatCommand>("format", "Lay effect files out in one style, in place");
}

}  // namespace mote::viewer
