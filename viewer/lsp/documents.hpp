// The texts that the editor has open, and what the compiler says of them.
#pragma once

#include <mote/effect_files.hpp>

#include "viewer/lsp/places.hpp"

namespace mote::viewer::lsp {

struct Document {
    std::string uri;
    std::filesystem::path file;
    bool is_claimed;  // the editor calls its language Mote
    std::optional<std::int64_t> version;
    bool is_stale = true;              // its diagnostics have not been sent since something changed
    std::vector<std::string> needs{};  // the files that it was last compiled from
};

class Documents {
public:
    // `library` is the folder with the built-in library's files, for the editor to show.
    Documents(CompileOptions options, std::optional<std::filesystem::path> library);

    // These take the protocol's parameters.
    void open(const Json& item);
    void change(const Json& parameters);
    void close(const std::string& uri);
    void add_folder(const std::string& uri);
    // Files on disk may have changed.
    void recheck_all();

    // Null unless it is open, and is Mote's.
    const Document* find(const std::string& uri) const;
    std::string_view text_of(const Document& document) const {
        return options_.unsaved.at(document.file);
    }
    const CompileOptions& options() const { return options_; }
    // The XML files that may name the document's.
    std::vector<std::string> files_around(const Document& document) const;
    // By a name of EffectFiles. Empty if the editor cannot open it.
    std::string uri_for(const std::string& name) const;

    // With those texts in place of their files'.
    Compilation compile(const std::filesystem::path& source,
                        const std::map<std::string, std::string>& changed = {}) const;
    // The parameters of a publishDiagnostics for each document that is stale.
    std::vector<Json> take_diagnostics();
    // One of another file is shown where the document leads to that.
    Json to_json(const Diagnostic& diagnostic, const Document& document, const Lines& lines) const;

private:
    void touch(const std::filesystem::path& file);

    CompileOptions options_;  // has their texts
    std::optional<std::filesystem::path> library_;
    std::map<std::string, Document> open_;
    std::vector<std::filesystem::path> folders_;
};

}  // namespace mote::viewer::lsp
