// A text in an editor, with a '|' where the caret is.
#pragma once

#include <mote/effect_files.hpp>
#include <set>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {

class Typed {
public:
    using Others = std::map<std::string, std::string>;

    explicit Typed(const std::string& marked, const Others& others = {})
        : caret(std::min(marked.find('|'), marked.size())),
          text(std::string(marked).erase(caret, 1)),
          file(EffectFiles::name_of(folder / "a.xml")),
          options{.allow_library = true, .unsaved = {{file, text}}},
          files(file, options),
          project(files, file, write(others)) {}

    std::set<std::string> offers() const {
        std::set<std::string> labels;
        for (const assist::Completion& offer : complete(project, caret)) labels.insert(offer.label);
        return labels;
    }

    Compilation compile_as(const std::string& other_text) const {
        CompileOptions changed = options;
        changed.unsaved[file] = other_text;
        return compile_file(file, changed);
    }

    Folder folder;
    std::size_t caret;
    std::string text, file;
    CompileOptions options;
    EffectFiles files;
    assist::Project project;

private:
    std::vector<std::string> write(const Others& others) const {
        std::vector<std::string> names;
        for (const auto& [name, content] : others)
            names.push_back(EffectFiles::name_of(folder.write(name, content)));
        return names;
    }
};

}  // namespace mote::test
