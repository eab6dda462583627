// Usage: mote_fingerprint particles|drawn|snapshot EFFECT.mfx...
//        mote_fingerprint saved-game FOLDER
// Prints hashes of every bit that effects give, to compare between systems.
#include "tests/support/fingerprint.hpp"

#include <fstream>
#include <iostream>

#include "tests/pinned/saved_game.hpp"
#include "tests/support/scene.hpp"

namespace {

using namespace mote;

// Of its bytes, and of what follows from them.
std::string snapshot_print(const Effect& effect) {
    World world;
    const Handle handle = world.spawn(effect, {.seed = 5});
    world.update(0.71);
    const std::vector<std::byte> snapshot = test::snapshot_of(world);
    test::Fingerprint print;
    print.add_all(snapshot);
    World restored;
    print.add(static_cast<bool>(restored.restore(snapshot, {&effect, 1})));
    restored.update(0.2);
    print.add_all(restored.particles(handle));
    return print.text();
}

int play_saved_game(const std::filesystem::path& folder) {
    std::vector<Effect> effects;
    for (const std::string name : test::saved_game::names) {
        if (Result<Effect> effect = Effect::load(folder / (name + ".mfx")))
            effects.push_back(*std::move(effect));
    }
    std::ifstream file(folder / "game.snapshot", std::ios::binary);
    const std::string saved(std::istreambuf_iterator<char>(file), {});
    World world;
    const Status restored = world.restore(std::as_bytes(std::span(saved)), effects);
    std::cout << (restored ? test::saved_game::play_on(world) : restored.error().message) << '\n';
    return restored ? 0 : 1;
}

}  // namespace

int main(int count, char** arguments) {
    if (count < 3) return 2;
    const std::string_view what = arguments[1];
    if (what == "saved-game") return play_saved_game(arguments[2]);
    for (const char* file : std::span(arguments, static_cast<std::size_t>(count)).subspan(2)) {
        const Result<Effect> effect = Effect::load(file);
        if (!effect) {
            std::cerr << effect.error().message << '\n';
            return 1;
        }
        DrawList list;
        std::cout << std::filesystem::path(file).stem().string() << ": "
                  << (what == "snapshot"
                          ? snapshot_print(*effect)
                          : test::fingerprint(*effect, what == "drawn" ? &list : nullptr))
                  << '\n';
    }
}
