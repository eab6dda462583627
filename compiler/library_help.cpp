#include <mote/library_help.hpp>

#include "compiler/import/write_markup.hpp"
#include "compiler/standard_library.hpp"
#include "lang/text/characters.hpp"
#include "lang/text/diagnostics.hpp"

namespace mote {
namespace {

struct LibraryEntry {
    std::string key;
    std::string_view library;
    lang::Markup markup;
};

std::vector<LibraryEntry> library_entries() {
    std::vector<LibraryEntry> entries;
    for (const compiler::BuiltinSource& source : compiler::standard_library()) {
        lang::Sources sources;
        lang::Diagnostics diagnostics(sources);
        const lang::FileId file = sources.add(std::string(source.name), std::string(source.text));
        const lang::Markup root = parse_markup(sources, file, diagnostics).value_or(lang::Markup{});
        for (const lang::Markup& resource : root.children) {
            if (const lang::Attribute* key = resource.find("Key"))
                entries.push_back({key->value.chars, source.name, resource});
        }
    }
    return entries;
}

}  // namespace

std::vector<std::string> library_keys() {
    std::vector<std::string> keys;
    for (const LibraryEntry& entry : library_entries()) keys.push_back(entry.key);
    return keys;
}

std::string help_on_library(std::string_view key) {
    for (const LibraryEntry& entry : library_entries()) {
        if (!lang::same_word(entry.key, key)) continue;
        return fmt::format(
            "{0}: a resource of the built-in library {1}\n"
            "  Put <ResourceDictionary Source=\"{1}\"/> in Resources, and write\n"
            "  {{StaticResource {0}}} as {2}. It is:\n\n{3}",
            entry.key, entry.library,
            entry.markup.name.chars == "Style" ? "an emitter's Style" : "a property's value",
            compiler::write_markup(entry.markup));
    }
    return {};
}

}  // namespace mote
