// No sequence of calls, however senseless, breaks a world.
#include <cstring>
#include <random>

#include "tests/support/effects.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

// A game that calls at random. Two with one seed make the same calls.
class Monkey {
public:
    static constexpr std::size_t budget = 300, reserve_for_events = 100'000;

    Monkey(unsigned seed, std::span<const Effect> effects) : random_(seed), effects_(effects) {}

    // Returns what the world answered, if it is a call that can be refused.
    Status call() {
        const Handle h = handle();
        switch (below(26)) {
            case 0:
            case 1: return spawn();
            case 2: return world.stop(h);
            case 3: return world.start(h);
            case 4: return world.kill(h);
            case 5: return world.move(h, vector());
            case 6: {
                const MoveOptions options{real(), vector(), glm::quat(real(), 0, 1, 0)};
                return world.move(h, vector(), options);
            }
            case 7: return world.teleport(h, vector());
            case 8: return world.shift_origin(vector());
            case 9: {
                const std::string_view chosen = name();
                return world.set(h, chosen, value());
            }
            case 10: return world.set("Pull", value());
            case 11: return world.trigger(h, name());
            case 12:
            case 13: return emit(h);
            case 14: return world.set_visible(h, below(9), false);
            case 15: return world.set_quality(std::fabs(real()) / 40);
            case 16:
                return below(2) == 0 ? world.set_paused(h, below(3) == 0)
                                     : world.set_paused(Group{1}, below(3) == 0);
            case 17:
                return below(2) == 0 ? world.set_time_scale(h, seconds() * 9)
                                     : world.set_time_scale(Group{1}, seconds() * 9);
            case 18: {
                const double time = seconds();
                return world.seek(h, time == 600 ? 2 : time);  // which it would play in full
            }
            case 19: {
                const Effect& old = effect();
                return world.reload(old, effect());
            }
            default: return update();
        }
    }

    // Changes a few bytes, or words to values at the edges of their ranges.
    std::vector<std::byte> damage(std::vector<std::byte> bytes) {
        constexpr std::array<std::uint64_t, 7> edges{
            0, 1, ~0ULL, 1ULL << 63, ~0ULL >> 1, 1ULL << 61, 0x7FC000007F800000};
        for (std::size_t i = below(3); i < 3; ++i) {
            const std::uint64_t word = below(2) == 0 ? edges[below(edges.size())] : random_();
            const std::size_t place = below(bytes.size() - sizeof word);
            std::memcpy(&bytes[place], &word, std::size_t{1} << below(4));
        }
        return bytes;
    }

    void look() {
        for (const Handle h : handles) {
            world.bounds(h);
            if (!std::ranges::all_of(world.particles(h),
                                     [](auto& p) { return std::isfinite(p.age + p.width); }))
                FAIL("a particle is not finite");
        }
        const CollectOptions options{{vector(), vector(), vector(), real()},
                                     Rectangle{vector(), vector()}};
        drawn_bytes(world, options);
        REQUIRE(world.particle_count() <= budget + reserve_for_events);
        REQUIRE(world.particle_count() == world.statistics().particles);
    }

    Floor floor;
    World world{{.max_catch_up = 0.3, .max_particles = budget, .collisions = &floor}};
    std::vector<Handle> handles;  // of every spawn that was not refused
    std::vector<Handle> finished;

private:
    std::size_t below(std::size_t end) { return random_() % end; }
    const Effect& effect() { return effects_[below(effects_.size())]; }
    float real() {
        constexpr std::array wild{NAN, INFINITY, -INFINITY, 3e38F, -3e38F, 1e-44F, 0.0F, 1e9F};
        return below(16) == 0 ? wild[below(wild.size())] : static_cast<float>(below(101)) - 50;
    }
    glm::vec3 vector() { return {real(), real(), real()}; }
    double seconds() {
        constexpr std::array<double, 8> wild{NAN, INFINITY, -1, 0, 1e-12, 600, 1e9, 1e300};
        return below(10) == 0 ? wild[below(wild.size())] : static_cast<double>(below(90)) / 600;
    }
    mote::Value value() {
        const std::array<mote::Value, 4> values{real(), vector(), Color{1, 2, 3, 4}, true};
        return values[below(values.size())];
    }
    std::string_view name() {
        constexpr std::array names{"Flow", "Pull", "Tint", "Turned", "At", "go", "", "?"};
        return names[below(names.size())];
    }
    // Mostly a recent one, so that it is often alive.
    Handle handle() {
        if (handles.empty() || below(12) == 0)
            return {static_cast<std::uint32_t>(random_() >> below(2) * 30), 0};
        return handles[handles.size() - 1 - below(std::min<std::size_t>(handles.size(), 4))];
    }

    Status spawn() {
        SpawnOptions options{vector(), real(), below(2) == 0 ? vector() : glm::vec3(1)};
        if (below(6) == 0) options.parameters.push_back({std::string(name()), value()});
        options.layer = below(4) == 0 ? INT32_MAX : 0;
        options.priority = static_cast<int>(below(3));
        options.group = Group{static_cast<std::uint32_t>(below(2))};
        options.persistent = below(2) == 0;
        const Effect& chosen = effect();
        const Handle h = world.spawn(chosen, options);
        Status status = World::check(chosen, options);
        REQUIRE(world.alive(h) == bool(status));
        if (status) handles.push_back(h);
        return status;
    }

    // Tries names until one is the instance's.
    Status emit(Handle h) {
        const std::uint32_t count =
            below(9) == 0 ? 2 * std::uint32_t{budget} : static_cast<std::uint32_t>(below(9));
        const glm::vec3 place = vector();
        const std::size_t emitter = below(6);
        Status status;
        for (const Effect& guess : effects_) {
            if ((status = world.emit(h, guess.emitter_name(emitter), count, place))) break;
        }
        return status;
    }

    Status update() {
        Status status = world.update(seconds());
        if (!status) return status;
        for (const Event& event : world.events()) {
            if (event.kind == EventKind::Finished) finished.push_back(event.instance);
        }
        return status;
    }

    std::mt19937 random_;
    std::span<const Effect> effects_;
};

// MOTE_TEST_SEEDS asks for a longer search.
unsigned seeds_to_try() {
    const char* wanted = std::getenv("MOTE_TEST_SEEDS");
    return wanted != nullptr ? static_cast<unsigned>(std::stoul(wanted)) : 24;
}

}  // namespace

TEST_CASE(
    "Under random calls a refusal changes nothing, and a restore at any moment loses nothing") {
    const std::vector<Effect> effects = fixture_effects();
    std::size_t refusals = 0;
    for (unsigned seed = 0; seed < seeds_to_try(); ++seed) {
        Monkey plain(seed, effects);
        Monkey restored(seed, effects);
        for (int turn = 0; turn < 120; ++turn) {
            CAPTURE(seed, turn);
            const std::vector<std::byte> before = snapshot_of(restored.world);
            REQUIRE(restored.world.restore(before, effects));
            const bool accepted = bool(restored.call());
            REQUIRE(bool(plain.call()) == accepted);
            if (!accepted) REQUIRE((snapshot_of(restored.world) == before));
            refusals += accepted ? 0 : 1;
            if (turn % 8 != 7) continue;
            REQUIRE((drawn_bytes(restored.world) == drawn_bytes(plain.world)));
            plain.look();
            restored.look();
        }
        for (const Handle handle : plain.handles) {
            const auto finishes = std::ranges::count(plain.finished, handle);
            CHECK(finishes == std::ranges::count(restored.finished, handle));
            plain.world.kill(handle);
        }
        plain.world.update(0);
        CHECK(plain.finished.size() +
                  static_cast<std::size_t>(std::ranges::count(plain.world.events(),
                                                              EventKind::Finished, &Event::kind)) ==
              plain.handles.size());
        CHECK(plain.world.particle_count() == 0);
    }
    CHECK(refusals > 10 * seeds_to_try());
    CHECK(refusals < 80 * seeds_to_try());
}

TEST_CASE("A damaged snapshot is refused, and a forged one is refused or plays safely") {
    const std::vector<Effect> effects = fixture_effects();
    std::size_t played = 0;
    for (unsigned seed = 0; seed < seeds_to_try(); ++seed) {
        Monkey monkey(seed, effects);
        for (int turn = 0; turn < 30; ++turn) monkey.call();
        const std::vector<std::byte> whole = snapshot_of(monkey.world);
        for (int attempt = 0; attempt < 20; ++attempt) {
            CAPTURE(seed, attempt);
            const std::vector<std::byte> damaged = monkey.damage(whole);
            REQUIRE(bool(monkey.world.restore(damaged, effects)) == (damaged == whole));
            if (!monkey.world.restore(seal_snapshot(std::span(damaged).first(whole.size() - 8)),
                                      effects))
                continue;
            ++played;
            monkey.world.update(0.03);
            for (int turn = 0; turn < 3; ++turn) monkey.call();
            monkey.look();
            CHECK(!monkey.world.alive(Handle()));
        }
    }
    CHECK(played > seeds_to_try());
    CHECK(played < 19 * seeds_to_try());
}

}  // namespace mote::test
