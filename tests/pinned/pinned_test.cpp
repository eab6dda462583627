// Bits that change only by decision. Other tests say whether they are right.
#include <fstream>

#include "tests/pinned/saved_game.hpp"
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {

// The sources are copies, so that the real gallery and the built-in library are free to change.
TEST_CASE("The pinned gallery gives the particles and events that it gave", "[slow]") {
    const fs::path folder = project_folder() / "tests/pinned";
    std::string found;
    for (const fs::path& file : files_in(folder / "gallery", ".xml"))
        found += file.stem().string() + ": " + fingerprint(load(file)) + '\n';
    if (std::getenv("MOTE_UPDATE_PINS") != nullptr)
        std::ofstream(folder / "gallery.txt", std::ios::binary) << found;
    INFO("if the change is meant, run MOTE_UPDATE_PINS=1 scripts/test.sh -R pinned, and say why");
    CHECK(found == read_text(folder / "gallery.txt"));
}

TEST_CASE("A game that release 0.1 saved restores whole with its compiled files") {
    const fs::path folder = project_folder() / "tests/pinned/saved-game";
    std::vector<Effect> effects;
    effects.reserve(saved_game::names.size());
    for (const std::string name : saved_game::names)
        effects.push_back(*Effect::load(folder / (name + ".mfx")));
    const std::string saved = read_text(folder / "game.snapshot");
    World restored;
    REQUIRE(restored.restore(std::as_bytes(std::span(saved)), effects));

    World played;
    saved_game::play(played, effects);
    CHECK((drawn_bytes(restored) == drawn_bytes(played)));
    const std::string future = saved_game::play_on(restored);
    CHECK(future == saved_game::play_on(played));
    CHECK(future == "2271 items, 13599439024417609635");
}

}  // namespace mote::test
