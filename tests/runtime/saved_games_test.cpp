// How a snapshot finds its effects after a patch.
#include "tests/pinned/saved_game.hpp"
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

Effect dots(const std::string& name, const std::string& color = "White") {
    return compile("<Effect Name='" + name + "'>" +
                   in_system("<PointEmitter Burst='3' LifeSpan='9' Color='" + color + "'/>") +
                   "</Effect>");
}

// The game that release 0.1 saved, with its compiled files and with its sources compiled now.
struct ReleasedGame {
    ReleasedGame() {
        for (const std::string name : saved_game::names) {
            released.push_back(*Effect::load(folder / (name + ".mfx")));
            substitutes.push_back({released.back().id(), load(folder / (name + ".xml"))});
        }
        saved_game::play(played, released);
    }

    fs::path folder = project_folder() / "tests/pinned/saved-game";
    std::string text = read_text(folder / "game.snapshot");
    std::span<const std::byte> bytes = std::as_bytes(std::span(text));
    std::vector<Effect> released;
    std::vector<Substitute> substitutes;
    World played, world;
};

}  // namespace

TEST_CASE("An effect's key is its Name, or else its file's") {
    const Folder folder;
    CHECK(load(folder.write("camp.fire.xml", in_system("<PointEmitter Rate='1'/>"))).key() ==
          "camp.fire");
    CHECK(dots("torch").key() == "torch");
}

TEST_CASE(
    "A restore takes the identical effect, else the given one with its key, else one playing") {
    const Effect white = dots("a");
    const Effect red = dots("a", "Red");
    const Effect blue = dots("a", "Blue");
    const std::vector<std::byte> saved = snapshot_of(Player(white).world);
    const auto color_with = [&](const Effect& playing, const std::vector<Effect>& given) {
        Player player(playing);
        REQUIRE(player.world.restore(saved, given));
        return player.particles().at(0).color;
    };
    CHECK(color_with(blue, {red, white}) == Color{255, 255, 255, 255});
    CHECK(color_with(white, {red}) == Color{255, 255, 255, 255});
    CHECK(color_with(blue, {dots("b"), red, red}) == Color{255, 0, 0, 255});
    CHECK(color_with(blue, {dots("b")}) == Color{0, 0, 255, 255});
}

TEST_CASE("A missing or ambiguous effect is named, and can be left out or given a substitute") {
    World game;
    const Effect torch = dots("torch");
    const Handle lost =
        game.spawn(torch, {.position = {4, 5, 0}, .user_data = 7, .persistent = true});
    const Handle kept = game.spawn(dots("rain"));
    game.spawn(torch);
    const std::vector<std::byte> saved = snapshot_of(game);

    const Result<std::vector<SavedEffect>> needed = World::saved_effects(saved);
    REQUIRE(needed->size() == 2);
    const auto listed = std::ranges::find(*needed, "torch", &SavedEffect::key);
    REQUIRE(listed != needed->end());
    CHECK(listed->id == torch.id());
    CHECK(listed->instances == 2);
    CHECK(World::saved_effects(std::span(saved).first(40)).error().code == ErrorCode::Damaged);

    const bool is_ambiguous = GENERATE(false, true);
    std::vector effects{dots("rain", "Blue")};
    if (is_ambiguous) effects.insert(effects.end(), {dots("torch", "Red"), dots("torch", "Gold")});
    World world;
    const Status refused = world.restore(saved, effects);
    CHECK(refused.error().code ==
          (is_ambiguous ? ErrorCode::AmbiguousEffect : ErrorCode::MissingEffect));
    CHECK(contains(refused.error().message, "'torch'"));
    CHECK(!world.alive(kept));

    REQUIRE(world.restore(saved, effects, {.skip_missing = true}));
    CHECK(world.particles(kept).size() == 3);
    CHECK(!world.alive(lost));
    world.update(0);
    REQUIRE(world.events().size() == 2);
    CHECK(world.events()[0].kind == EventKind::Finished);
    CHECK(world.events()[0].user_data == 7);
    CHECK(world.events()[0].position == glm::vec3(4, 5, 0));

    const Substitute renamed{torch.id(), dots("lamp", "Lime")};
    REQUIRE(world.restore(saved, effects, {.substitutes = {&renamed, 1}}));
    CHECK(world.particles(lost).at(0).color == Color{0, 255, 0, 255});
    CHECK(world.particle_count() == 9);
}

TEST_CASE("Parameters and events that wait to be sent are found by name in an edited effect") {
    const std::string emitter =
        R"(<PointEmitter Name='a' Size='{Binding Big}' Rotation='{Binding Turn}'>
        <Burst Count='1' Trigger='go'/><OnBirth Event='born'/></PointEmitter>)";
    const Effect old = compile(in_system(
        "<Parameter Name='Big' Default='1'/><Parameter Name='Turn' Default='1'/>" + emitter));
    const Effect edited = compile(in_system(
        "<Parameter Name='Turn' Default='2'/><Parameter Name='Big' Default='2'/>"
        "<PointEmitter Name='b' Delay='9' Burst='1'><OnBirth Event='other'/></PointEmitter>" +
        emitter));
    Player player(old, {.parameters = {{"Big", 7}}});
    player.world.trigger(player.handle, "go");
    World world;
    REQUIRE(world.restore(snapshot_of(player.world), {&edited, 1}));
    world.update(0);
    REQUIRE(world.events().size() == 1);
    CHECK(world.events()[0].name == "born");
    CHECK(world.particles(player.handle).at(0).width == 7);
    CHECK(world.particles(player.handle).at(0).rotation == 2);
}

TEST_CASE("A game of release 0.1 lists its effects, and restores without those that are missing") {
    ReleasedGame game;
    const Result<std::vector<SavedEffect>> needed = World::saved_effects(game.bytes);
    REQUIRE(needed->size() == 3);
    CHECK(std::ranges::find(*needed, game.released[0].id(), &SavedEffect::id)->instances == 2);

    const std::size_t missing = GENERATE(0U, 1U, 2U);
    std::vector<Effect> others = game.released;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(missing));
    CHECK(contains(game.world.restore(game.bytes, others).error().message,
                   std::to_string(game.released[missing].id())));
    REQUIRE(game.world.restore(game.bytes, others, {.skip_missing = true}));
    for (const Handle handle : saved_game::handles) {
        CHECK(game.world.particles(handle) ==
              (handle.slot % 3 == missing ? Particles() : game.played.particles(handle)));
    }
}

TEST_CASE("A game of release 0.1 keeps its particles in effects that are compiled anew") {
    ReleasedGame game;
    REQUIRE(game.world.restore(game.bytes, game.released, {.substitutes = game.substitutes}));
    CHECK(game.world.statistics(game.substitutes[0].effect).instances == 2);
    for (const Handle handle : saved_game::handles) {
        const Particles found = game.world.particles(handle);
        const Particles expected = game.played.particles(handle);
        REQUIRE(found.size() == expected.size());
        for (std::size_t i = 0; i < found.size(); ++i)
            CHECK(glm::distance(found[i].position, expected[i].position) < 1e-3);
    }
    game.world.update(0);
    CHECK(std::ranges::count(game.world.events(), "born", &Event::name) == 4);
}

TEST_CASE("Without its compiled files, a game of release 0.1 is replayed in their substitutes") {
    ReleasedGame game;
    REQUIRE(game.world.restore(game.bytes, {}, {.substitutes = game.substitutes}));
    for (const Handle handle : saved_game::handles)
        CHECK(game.world.time(handle) == saved_game::saved_at);
    const Particles ribbon = of_emitter(game.world.particles(saved_game::wake), 0);
    CHECK(ribbon.size() == 21);
    CHECK(ribbon.at(0).position == glm::vec3(150, -25, 0));
    CHECK(of_emitter(game.world.particles(saved_game::stopped), 0).back().age > 0.2);
}

}  // namespace mote::test
