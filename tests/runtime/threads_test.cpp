// Any number of threads gives the same bits. A program of its own, which needs only the runtime and
// the fixtures, so that building it for ThreadSanitizer is quick.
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
        std::vector<std::jthread> running;
        for (std::size_t part = parts; part-- > 0;)
            running.emplace_back([&task, part] { task.run(part); });
    }

    std::size_t most_parts = 1;

private:
    std::size_t count_;
};

struct Scene {
    const char* name;
    std::size_t copies;  // of each fixture
    double many;         // the size of one more crowd
    std::size_t budget = WorldOptions().max_particles;
};

std::string play(const Scene& scene, std::span<const Effect> effects, Threads& threads) {
    Floor floor;
    World world({.max_particles = scene.budget, .tasks = &threads, .collisions = &floor});
    for (const Effect& effect : effects) {
        for (std::size_t i = 0; i < scene.copies; ++i)
            world.spawn(effect, {.position = {i, 0, 0}, .priority = static_cast<int>(i % 3)});
        if (effect.name() == "crowd") world.spawn(effect, {.parameters = {{"Many", scene.many}}});
    }
    std::string seen;
    for (int frame = 0; frame < 3; ++frame) {
        world.update(0.026);
        seen += event_bytes(world) + drawn_bytes(world, {.view = Rectangle{{-60, -40}, {30, 500}}});
    }
    return seen + drawn_bytes(world) + std::to_string(world.statistics().dropped_births);
}

bool is_thread_proof(const Scene& scene, std::span<const Effect> effects) {
    Threads one(1);
    const std::string expected = play(scene, effects, one);
    for (const std::size_t count : {2U, 3U, 8U}) {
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

int main() {  // NOLINT(bugprone-exception-escape): a missing fixture may end the test so
    using namespace mote::test;
    const std::vector<mote::Effect> effects = fixture_effects();
    bool passed = true;
    for (const Scene& scene :
         {Scene{"Many small instances", 60, 1}, Scene{"One large instance", 0, 67'000},
          Scene{"Both, in a full world", 60, 20'000, 42'000}})
        passed = is_thread_proof(scene, effects) && passed;
    return passed ? 0 : 1;
}
