// The manual is true to the product.
#include <fstream>

#include "lang/help/reference.hpp"
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {

TEST_CASE("The reference page is up to date") {
    const fs::path page = project_folder() / "docs/reference.md";
    if (std::getenv("MOTE_UPDATE_REFERENCE") != nullptr)
        std::ofstream(page) << lang::reference_page();
    INFO("to update it, run: MOTE_UPDATE_REFERENCE=1 scripts/test.sh -R reference");
    CHECK((read_text(page) == lang::reference_page()));
}

TEST_CASE("Every XML block in the manual compiles without a warning") {
    std::vector<fs::path> pages = files_in(project_folder() / "docs", ".md");
    pages.push_back(project_folder() / "README.md");
    int blocks = 0;
    for (const fs::path& page : pages) {
        const std::string text = read_text(page);
        const std::string fence = "```xml\n";
        for (std::size_t at = text.find(fence); at != std::string::npos;
             at = text.find(fence, at), ++blocks) {
            at += fence.size();
            const std::string block = text.substr(at, text.find("```", at) - at);
            const bool is_whole =
                block.starts_with("<Effect") || block.starts_with("<ParticleSystem");
            // It stands in the gallery's folder, so that it can include the gallery's files.
            for (const Diagnostic& diagnostic :
                 compile_source(is_whole ? block : in_system(block),
                                project_folder() / "effects/block.xml")
                     .diagnostics) {
                FAIL_CHECK(page << '\n' << to_text(diagnostic));
            }
        }
    }
    CHECK(blocks > 5);
}

TEST_CASE("The gallery page shows every effect as it is") {
    const std::string page = read_text(project_folder() / "docs/gallery.md");
    INFO("to update it, run: scripts/gallery.sh NAME");
    for (const fs::path& file : files_in(project_folder() / "effects", ".xml")) {
        CAPTURE(file);
        const std::string source = read_text(file);
        const std::string caption_end = "-->\n";
        CHECK(contains(page, source.substr(source.find(caption_end) + caption_end.size())));
        CHECK(fs::exists(project_folder() / "docs/images" / (file.stem().string() + ".webp")));
    }
}

}  // namespace mote::test
