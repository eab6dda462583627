// Help for words that are not in the vocabulary's tables.
#include <mote/help.hpp>
#include <mote/library_help.hpp>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {

TEST_CASE("docs knows the words of other engines") {
    for (const auto& [word, entry] : {std::pair{"flipbook", "Frames: a property of"},
                                      {"BlendMode", "Blend: a property of"},
                                      {"LIFETIME", "LifeSpan: a property of"},
                                      {"lerp", "mix: a function"},
                                      {"CurlNoise", "Turbulence: an element"}}) {
        CAPTURE(word);
        CHECK(contains(help_on(word).text, entry));
    }
}

TEST_CASE("docs shows each resource of the built-in library, and how to use it") {
    const std::vector<std::string> keys = library_keys();
    std::size_t written = 0;
    for (const fs::path& file : files_in(project_folder() / "effects/std", ".xml")) {
        const std::string text = read_text(file);
        for (const std::string& key : keys) {
            if (!contains(text, "Key=\"" + key + '"')) continue;
            ++written;
            CHECK(contains(help_on_library(key), "Source=\"std:" + file.stem().string() + '"'));
        }
    }
    CHECK(written == keys.size());

    const Folder folder;
    CHECK(contains(folder.run("mote docs fire").out, "<Curve Key=\"Fire\">#"));
    const std::string both = folder.run("mote docs Smoke").out;
    CHECK(contains(both, "Sprite: a property of"));
    CHECK(contains(both, "{StaticResource Smoke}"));
    CHECK(contains(folder.run("mote docs").out, "FadeInOut"));
}

}  // namespace mote::test
