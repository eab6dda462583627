#include "viewer/lsp/documents.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "system/paths.hpp"
#include "viewer/formats/output.hpp"

namespace mote::viewer::lsp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_entries_searched = 200'000;

void find_sources(const fs::path& folder, std::size_t& entries, std::vector<std::string>& found) {
    std::error_code failure;
    for (fs::recursive_directory_iterator entry(
             folder, fs::directory_options::skip_permission_denied, failure);
         !failure && entry != fs::recursive_directory_iterator() &&
         ++entries < most_entries_searched;
         entry.increment(failure)) {
        const std::string name = to_text(entry->path().filename());
        std::error_code ignored;
        // A build folder's are copies.
        if (name.starts_with('.') || name == "node_modules" ||
            (entry->is_directory(ignored) && exists(entry->path() / "CMakeCache.txt", ignored))) {
            entry.disable_recursion_pending();
        } else if (is_named_as_source(entry->path())) {
            found.push_back(EffectFiles::name_of(entry->path()));
        }
    }
}

std::optional<std::int64_t> version_of(const Json& item) {
    const Json version = item.value("version", Json());
    return version.is_number_integer() ? std::optional(version.get<std::int64_t>()) : std::nullopt;
}

}  // namespace

Documents::Documents(CompileOptions options, std::optional<fs::path> library)
    : options_(std::move(options)), library_(std::move(library)) {
    options_.allow_library = true;
}

void Documents::open(const Json& item) {
    const auto uri = item.at("uri").get<std::string>();
    auto text = item.at("text").get<std::string>();
    // One that has no file yet stands in the first folder.
    const fs::path file = to_path(EffectFiles::name_of(
        path_of(uri).value_or((folders_.empty() ? fs::path() : folders_.front()) /
                              fmt::format("untitled-{:x}.xml", std::hash<std::string>()(uri)))));
    open_[uri] = {uri, file, item.value("languageId", "") == "mote", version_of(item)};
    options_.unsaved[file] = std::move(text);
    touch(file);
}

void Documents::change(const Json& parameters) {
    const auto found = open_.find(parameters.at("textDocument").at("uri").get<std::string>());
    if (found == open_.end()) return;
    Document& document = found->second;
    document.version = version_of(parameters.at("textDocument"));
    touch(document.file);
    std::string& text = options_.unsaved.at(document.file);
    for (const Json& change : parameters.at("contentChanges")) {
        const assist::Range range = change.contains("range")
                                        ? Lines(text).range_of(change.at("range"))
                                        : assist::Range{0, text.size()};
        text.replace(range.begin, range.end - range.begin, change.at("text").get<std::string>());
    }
}

void Documents::close(const std::string& uri) {
    const auto closed = open_.extract(uri);
    if (!closed) return;
    const fs::path& file = closed.mapped().file;
    if (std::ranges::none_of(open_,
                             [&file](const auto& other) { return other.second.file == file; }))
        options_.unsaved.erase(file);
    touch(file);
}

void Documents::add_folder(const std::string& uri) {
    if (const std::optional<fs::path> folder = path_of(uri);
        folder && std::ranges::count(folders_, *folder) == 0)
        folders_.push_back(*folder);
}

void Documents::recheck_all() {
    for (auto& [uri, document] : open_) document.is_stale = true;
}

void Documents::touch(const fs::path& file) {
    for (auto& [uri, document] : open_)
        document.is_stale = document.is_stale || document.file == file ||
                            std::ranges::count(document.needs, to_text(file)) > 0;
}

const Document* Documents::find(const std::string& uri) const {
    const auto found = open_.find(uri);
    return found != open_.end() &&
                   (found->second.is_claimed || assist::is_mote_source(text_of(found->second)))
               ? &found->second
               : nullptr;
}

std::vector<std::string> Documents::files_around(const Document& document) const {
    std::vector<std::string> files;
    for (const auto& [uri, other] : open_) files.push_back(to_text(other.file));
    std::size_t entries = 0;
    find_sources(document.file.parent_path(), entries, files);
    for (const fs::path& folder : folders_) find_sources(folder, entries, files);
    return files;
}

std::string Documents::uri_for(const std::string& name) const {
    for (const auto& [uri, document] : open_) {
        if (document.file == to_path(name)) return uri;
    }
    if (!name.starts_with("std:")) return uri_of(to_path(name));
    if (!library_) return "";
    return uri_of(to_path(EffectFiles::name_of(*library_ / to_path(name.substr(4) + ".xml"))));
}

Compilation Documents::compile(const fs::path& source,
                               const std::map<std::string, std::string>& changed) const {
    if (changed.empty()) return compile_file(source, options_);
    CompileOptions options = options_;
    options.optimize = false;  // since it is only a trial
    for (const auto& [file, text] : changed) options.unsaved[to_path(file)] = text;
    return compile_file(source, options);
}

std::vector<Json> Documents::take_diagnostics() {
    std::vector<Json> all;
    for (auto& [uri, document] : open_) {
        if (!std::exchange(document.is_stale, false)) continue;
        const Compilation compilation =
            find(uri) != nullptr ? compile(document.file) : Compilation();
        document.needs.clear();
        for (const fs::path& file : compilation.files)
            document.needs.push_back(EffectFiles::name_of(file));
        const Lines lines(text_of(document));
        Json list = Json::array();
        for (const Diagnostic& diagnostic : compilation.diagnostics)
            list.push_back(to_json(diagnostic, document, lines));
        all.push_back({{"uri", uri}, {"diagnostics", std::move(list)}});
        if (document.version) all.back()["version"] = *document.version;
    }
    return all;
}

Json Documents::to_json(const Diagnostic& diagnostic, const Document& document,
                        const Lines& lines) const {
    const Location& at = diagnostic.location;
    const bool is_own = diagnostic.included_from.empty();
    const std::string message =
        diagnostic.message + (diagnostic.fix.empty() ? "" : '\n' + diagnostic.fix);
    Json json{{"range", lines.to_json(assist::range_of(
                            text_of(document), is_own ? at : diagnostic.included_from.back()))},
              {"severity", 3 - static_cast<int>(diagnostic.severity)},
              {"code", diagnostic.code},
              {"source", "mote"},
              {"message", is_own ? message
                                 : fmt::format("{}:{}: {}", to_text(to_path(at.file).filename()),
                                               at.line, message)}};
    if (is_own) return json;
    const std::string name =
        at.file.starts_with("std:") ? at.file : EffectFiles::name_of(to_path(at.file));
    const std::string text = EffectFiles(document.file, options_).read(name).value_or("");
    if (const std::string uri = uri_for(name); !uri.empty())
        json["relatedInformation"].push_back(
            {{"location",
              {{"uri", uri}, {"range", Lines(text).to_json(assist::range_of(text, at))}}},
             {"message", diagnostic.message}});
    return json;
}

}  // namespace mote::viewer::lsp
