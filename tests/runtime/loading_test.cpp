// No file can crash a game.
#include <random>

#include "compiler/write.hpp"
#include "runtime/graph/read.hpp"
#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

// It has a little of everything, and no texture to swallow the random damage.
std::vector<std::byte> sample() {
    return compile_bytes(in_system(R"(<Parameter Name='P' Default='1'/>
        <PolygonEmitter Points='0,0 9,0 0,9' Rate='50' MaxParticles='20' LifeSpan='0.1..1' Sprite='None' Gravity='{Expr vec(0, P)}'>
          <Burst Count='3' Repeat='4' Interval='0.1'/><Burst Count='2' Trigger='go'/><Turbulence/><Kill When='{Expr age gt 0.5}'/>
        </PolygonEmitter><PointEmitter MaxParticles='5' Sprite='None'/>)"));
}

}  // namespace

TEST_CASE("Every truncation and every changed byte is refused") {
    std::vector<std::byte> file = sample();
    REQUIRE(Effect::from_bytes(file));
    for (std::size_t size = 1; size < file.size(); ++size) {
        const Result<Effect> cut = Effect::from_bytes(std::span(file).first(size));
        if (cut || !contains(cut.error().message, "truncated")) FAIL("cut to " << size << " bytes");
    }
    for (std::byte& byte : file) {
        byte ^= std::byte{0x10};
        if (Effect::from_bytes(file)) FAIL("changed at " << &byte - file.data());
        byte ^= std::byte{0x10};
    }
}

TEST_CASE("Other files, missing files and newer formats each say what they are") {
    const std::string_view xml = "<Effect><ParticleSystem/></Effect>";
    CHECK(Effect::from_bytes(std::as_bytes(std::span(xml))).error().code == ErrorCode::NotAnEffect);
    CHECK(Effect::from_bytes({}).error().code == ErrorCode::NotAnEffect);
    CHECK(Effect::load("no/such.mfx").error().message ==
          "cannot load no/such.mfx: there is no such file");
    const Result<Effect> newer =
        Effect::from_bytes(compiler::write(*graph::read(sample()), graph::format_version + 1));
    CHECK(newer.error().code == ErrorCode::NewerFormat);
}

TEST_CASE("Bytes at any address load") {
    std::vector<std::byte> shifted = sample();
    shifted.insert(shifted.begin(), std::byte{});
    CHECK(Effect::from_bytes(std::span(shifted).subspan(1)));
}

TEST_CASE("A well-formed file that means nonsense is refused") {
    using namespace graph;
    const std::vector<std::pair<const char*, std::function<void(graph::Effect&, Emitter&)>>> faults{
        {"step", [](auto& e, auto&) { e.step = 0; }},
        {"table", [](auto& e, auto&) { e.tables.pop_back(); }},
        {"table", [](auto& e, auto&) { e.tables[0].clear(); }},
        {"reads", [](auto& e, auto&) { e.parameters.clear(); }},
        {"trigger", [](auto& e, auto&) { e.triggers.clear(); }},
        {"texture", [](auto&, auto& m) { m.drawings[0].texture = 0; }},
        {"texture",
         [](auto& e, auto&) {
             e.textures.push_back({0, 2, 2, {1, 2, 3}});
         }},
        {"life", [](auto&, auto& m) { m.shortest_life = m.longest_life + 1; }},
        {"duration", [](auto&, auto& m) { m.loop = true, m.duration = 0; }},
        {"column", [](auto&, auto& m) { m.columns.push_back(Type::Float); }},
        {"look", [](auto&, auto& m) { m.drawings[0].looks.clear(); }},
        {"frames", [](auto&, auto& m) { m.drawings[0].material.frame_rows = 0; }},
        {"writes", [](auto&, auto& m) { m.drawings[0].looks[0].outputs[0].sink = Sink::Column; }},
        {"result", [](auto&, auto& m) { m.spawn.outputs[0].node = 1U << 30; }},
        {"precede", [](auto&, auto& m) { m.spawn.nodes[0] = {Op::Abs}; }},
        {"unknown", [](auto&, auto& m) { m.spawn.nodes.back().op = Op::AtBirth; }},
        {"type", [](auto&, auto& m) { m.step.nodes.back().type = Type::Bits; }},
    };
    for (const auto& [cause, damage] : faults) {
        graph::Effect effect = *read(sample());
        damage(effect, effect.emitters[0]);
        const Result<mote::Effect> loaded = mote::Effect::from_bytes(compiler::write(effect));
        CAPTURE(cause, loaded.error().message);
        CHECK(!loaded);
        CHECK(contains(loaded.error().message, cause));
    }
}

TEST_CASE("A forged file is refused, or plays with finite values") {
    const std::vector<std::byte> file = sample();
    const std::span<const std::byte> buffer = *graph::unseal(file);
    std::mt19937 random(1);
    int played = 0;
    for (int attempt = 0; attempt < 3000; ++attempt) {
        std::vector<std::byte> forged(buffer.begin(), buffer.end());
        for (int i = 0; i <= attempt % 3; ++i)
            forged[random() % forged.size()] =
                static_cast<std::byte>(random() >> (random() % 2 * 29));
        const Result<Effect> effect = Effect::from_bytes(graph::seal(forged));
        if (!effect) continue;
        ++played;
        Player player(*effect, {}, {.max_catch_up = 0.2, .max_particles = 1000});
        player.world.trigger(player.handle, "go");
        if (!std::ranges::all_of(player.play_to(0.15, 20).particles(), is_finite))
            FAIL("attempt " << attempt);
    }
    CHECK(played > 100);
    CHECK(played < 2900);
}

}  // namespace mote::test
