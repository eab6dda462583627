#include <algorithm>
#include <mote/effect_files.hpp>

#include "compiler/source_loader.hpp"
#include "compiler/standard_library.hpp"
#include "lang/text/characters.hpp"
#include "lang/text/encoding.hpp"
#include "runtime/read_file.hpp"
#include "system/paths.hpp"

namespace mote {

struct EffectFiles::State {
    lang::Sources sources;
    lang::Diagnostics diagnostics{sources};
    compiler::Files files{sources, diagnostics};

    std::filesystem::path resolve(std::string_view written, std::string_view from) {
        return files.resolve(written, {sources.add(std::string(from), {})});
    }
};

EffectFiles::EffectFiles(const std::filesystem::path& effect, const CompileOptions& options)
    : state_(std::make_unique<State>()) {
    state_->files.confine(effect, options);
}

EffectFiles::~EffectFiles() = default;

std::string EffectFiles::name_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return to_text(compiler::real_path(std::filesystem::absolute(file, ignored)));
}

std::string EffectFiles::resolve(std::string_view written, std::string_view from) const {
    if (lang::same_word(written.substr(0, 4), "std:")) return lang::canonical(written);
    const std::filesystem::path file = state_->resolve(written, from);
    return state_->files.check_inside_root(file) ? name_of(file) : to_text(file.lexically_normal());
}

std::optional<std::string> EffectFiles::read(std::string_view file) const {
    for (const compiler::BuiltinSource& source : compiler::standard_library()) {
        if (source.name == file) return std::string(source.text);
    }
    const auto bytes = state_->files.read(to_path(file), compiler::largest_source);
    return bytes ? std::optional(lang::decode(compiler::as_text(*bytes)).utf8) : std::nullopt;
}

std::vector<std::string> EffectFiles::list(std::string_view written, std::string_view from) const {
    std::vector<std::string> names;
    const std::filesystem::path folder = state_->resolve(written, from);
    for (const std::string& name : state_->files.names_in(folder)) {
        std::error_code ignored;
        if (!name.starts_with('.'))
            names.push_back(is_directory(folder / to_path(name), ignored) ? name + '/' : name);
    }
    for (const compiler::BuiltinSource& source : compiler::standard_library()) {
        if (written.empty()) names.emplace_back(source.name);
    }
    return names;
}

Result<std::string> read_source(const std::filesystem::path& file) {
    const auto bytes = read_file(file, compiler::largest_source);
    if (!bytes)
        return Error{bytes.error().code,
                     "cannot read '" + to_text(file) + "': " + bytes.error().message};
    return std::string(compiler::as_text(*bytes));
}

}  // namespace mote
