// Pex and plist files for tests: made-up ones, the fixtures, and the corpus of real ones.
#pragma once

#include <map>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {

// By the plist's names. An empty value leaves the key out.
using Keys = std::map<std::string, std::string>;

// An endless stream of white dots that use dot.png, with these changes.
std::string as_plist(const Keys& changes = {});
std::string as_pex(const Keys& changes = {});

fs::path fixtures_folder();
// Empty, with a warning, where the corpus is not beside the checkout.
std::vector<fs::path> corpus_files();

// Compiles it as if it stood among the fixtures.
Compilation compile_preset(const std::string& text, const CompileOptions& options = {});
// The errors and warnings, as the terminal shows them.
std::string complaints(const std::vector<Diagnostic>& diagnostics);

}  // namespace mote::test
