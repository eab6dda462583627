// Any number of threads gives the same bits. A program of its own, which needs only the runtime and
// the fixtures, so that building it for ThreadSanitizer is quick. Its argument is the one count to
// compare with a single thread; without, 2, 3 and 8 are.
#include <iostream>
#include <thread>

#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

// Gives every part a new thread, last first, so that none runs on the caller's.
class Threads final : public TaskSystem {
public:
    explicit Threads(std::size_t count) : count_(count) {}

    std::size_t threads() const override { return count_; }
    void parallel_for(std::size_t parts, const Task& task) override {
        most_parts = std::max(most_parts, parts);
        std::vector<std::thread> running;
        for (std::size_t part = parts; part-- > 0;)
            running.emplace_back([&task, part] { task.run(part); });
        for (std::thread& thread : running) thread.join();
    }

    std::size_t most_parts = 1;

private:
    std::size_t count_;
};

struct Scene {
    const char* name;
    std::size_t copies;  // of each fixture
    std::size_t many;    // the size of one more crowd
    std::size_t budget = WorldOptions().max_particles;
};

std::string play(const Scene& scene, std::span<const Effect> effects, Threads& threads) {
    Floor floor;
    World world({.max_particles = scene.budget, .tasks = &threads, .collisions = &floor});
    for (const Effect& effect : effects) {
        for (std::size_t i = 0; i < scene.copies; ++i)
            world.spawn(effect, {.position = {i, 0, 0}, .priority = static_cast<int>(i % 3)});
        if (effect.name() == "crowd") world.spawn(effect, {.parameters = {{"Many", scene.many}}});
        if (effect.name() == "bonded" && scene.many > 0)
            world.spawn(effect, {.parameters = {{"Side", 48}}});
    }
    std::string seen;
    for (int frame = 0; frame < 3; ++frame) {
        world.update(0.026);
        seen += event_bytes(world) + drawn_bytes(world, {.view = Rectangle{{-60, -40}, {30, 500}}});
    }
    return seen + drawn_bytes(world) + std::to_string(world.statistics().dropped_births);
}

bool is_thread_proof(const Scene& scene, std::span<const Effect> effects,
                     std::span<const std::size_t> counts) {
    Threads one(1);
    const std::string expected = play(scene, effects, one);
    for (const std::size_t count : counts) {
        Threads threads(count);
        const bool is_same = play(scene, effects, threads) == expected;
        if (is_same && threads.most_parts == count) continue;
        std::cerr << scene.name << " on " << count
                  << " threads: " << (is_same ? "not all were used" : "the bits differ") << '\n';
        return false;
    }
    return true;
}

}  // namespace
}  // namespace mote::test

// NOLINTNEXTLINE(bugprone-exception-escape): a missing fixture may end the test so
int main(int count, char** arguments) {
    using namespace mote::test;
    const std::vector<mote::Effect> effects = fixture_effects();
    std::vector<std::size_t> counts{2, 3, 8};
    if (count > 1) counts = {std::stoul(arguments[1])};
    // Just enough work for every thread to get some.
    const std::size_t most = counts.back();
    bool passed = true;
    for (const Scene& scene :
         {Scene{"Many small instances", 8 * most, 1}, Scene{"One large instance", 0, 8400 * most},
          Scene{"Both, in a full world", 8 * most, 2500 * most, 5250 * most}})
        passed = is_thread_proof(scene, effects, counts) && passed;
    return passed ? 0 : 1;
}
