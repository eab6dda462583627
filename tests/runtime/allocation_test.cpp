// After a reserve, a frame asks nobody for memory.
#include <cstdlib>
#include <cstring>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace {

thread_local std::size_t calls_to_new = 0;

void* allocate_counted(std::size_t bytes, std::size_t alignment) noexcept {
    ++calls_to_new;
    void* block = nullptr;
    return posix_memalign(&block, alignment, bytes) == 0 ? block : nullptr;
}

void* allocated_or_thrown(void* block) { return block != nullptr ? block : throw std::bad_alloc(); }

}  // namespace

// These serve the whole test program.
void* operator new(std::size_t bytes) { return allocated_or_thrown(allocate_counted(bytes, 16)); }
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return allocate_counted(bytes, 16);
}
void* operator new(std::size_t bytes, std::align_val_t alignment) {
    return allocated_or_thrown(
        allocate_counted(bytes, std::max<std::size_t>(static_cast<std::size_t>(alignment), 16)));
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
    std::free(block);
}

namespace mote::test {
namespace {

// A host's memory, which does not go through operator new.
class CountingMemory final : public std::pmr::memory_resource {
public:
    std::size_t calls = 0, held = 0;
    int old_content = 0;

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        ++calls;
        held += bytes;
        void* block =
            std::aligned_alloc(alignment, (bytes + alignment - 1) / alignment * alignment);
        return std::memset(block, old_content, bytes);
    }
    void do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) override {
        held -= bytes;
        std::free(block);
    }
    bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }
};

// Two instances at a time, one of which is replaced now and then. Returns the most items drawn.
std::size_t play_frames(World& world, const Effect& effect, DrawList& list) {
    std::size_t most = 0;
    const Handle steady = world.spawn(effect, {.seed = 1});
    Handle brief;
    for (int frame = 0; frame < 40; ++frame) {
        if (frame % 15 == 0) {
            world.kill(brief);
            brief = world.spawn(effect, {.seed = 2});
            for (const std::string& trigger : effect.triggers()) world.trigger(brief, trigger);
        }
        world.move(steady, glm::vec3(frame, 0, 0) * (effect.dimensions() == 2 ? 9.0F : 0.1F));
        world.update(0.1);
        world.collect(list);
        most = std::max(most, list.sprite_count());
    }
    return most;
}

}  // namespace

TEST_CASE("After a reserve, no gallery effect allocates in spawn, update or collect", "[slow]") {
    for (const auto& [name, effect] : gallery()) {
        CAPTURE(name);
        World rehearsal;
        DrawList scrap;
        const std::size_t items = play_frames(rehearsal, effect, scrap);
        REQUIRE(items > 0);

        CountingMemory memory;
        {
            World world({.memory = &memory});
            DrawList list(&memory);
            REQUIRE(world.reserve(effect, 2));
            list.reserve(items);
            const std::pair before(memory.calls, calls_to_new);
            play_frames(world, effect, list);
            const std::pair after(memory.calls, calls_to_new);
            CHECK(after.first == before.first);
            CHECK(after.second == before.second);
        }
        CHECK(memory.held == 0);
    }
}

TEST_CASE("After a reserve, twenty new impacts a frame allocate nothing", "[slow]") {
    const Effect effect = load(project_folder() / "tests/bench/scenes/impact.xml");
    World world;
    DrawList list;
    REQUIRE(world.reserve(effect, 1100));
    list.reserve(12'000);
    const std::size_t before = calls_to_new;
    for (int frame = 0; frame < 90; ++frame) {
        for (int i = 0; i < 20; ++i) world.spawn(effect);
        world.update(1.0 / 60);
        world.collect(list, {.form = DrawForm::Native});
    }
    const std::size_t after = calls_to_new;
    CHECK(after == before);
    CHECK(list.sprite_count() > 10'000);
}

TEST_CASE("After a reserve, control and nested effects allocate nothing") {
    const Folder folder;
    folder.write("inner.xml", in_system("<PointEmitter Burst='9' Speed='9' LifeSpan='0.3'/>"));
    const Effect effect = load(folder.write(
        "a.xml",
        "<Effect><Cue Trigger='go' Event='x'/>" +
            in_system(
                "<PointEmitter Name='shot' LifeSpan='0.2' Text='{Expr index}'><Burst Trigger='go' "
                "Count='1'/><OnDeath Emit='blast' Delay='0.1'/></PointEmitter>") +
            "<Include Name='blast' Source='inner.xml'/></Effect>"));
    World world;
    DrawList list;
    REQUIRE(world.reserve(effect, 1));
    list.reserve(1000);
    const std::size_t before = calls_to_new;
    const Handle handle = world.spawn(effect);
    for (int frame = 0; frame < 40; ++frame) {
        world.set_scale(handle, {frame % 2 == 0 ? 1 : -1, 1, 1});
        world.set_tint(handle, {255, 0, 0, 255});
        world.set_layer(handle, frame);
        world.set_visible(handle, frame != 9);
        world.teleport(handle, {frame, 0, 0}, glm::vec3(1, 1, 0));
        frame % 2 == 0 ? world.trigger(handle, "go", {0, 0, 0}, glm::vec3(0, 1, 0))
                       : world.emit(handle, "shot", 1, {0, 0, 0}, glm::vec3(0, 1, 0));
        world.update(0.1);
        world.collect(list);
    }
    world.stop(Group{});
    const std::size_t after = calls_to_new;
    CHECK(after == before);
    CHECK(list.sprite_count() > 18);
}

TEST_CASE("Without a reserve, all of a frame's memory is the host's, and all goes back") {
    const Effect effect =
        compile(in_system("<PointEmitter Rate='2000' Speed='9' Sort='Y'><Trail/><OnDeath "
                          "Event='x'/></PointEmitter>"));
    CountingMemory memory;
    {
        World world({.memory = &memory});
        DrawList list(&memory);
        const std::size_t before = calls_to_new;
        for (int i = 0; i < 9; ++i) world.spawn(effect);
        world.update(0.05);
        world.collect(list);
        const std::size_t after = calls_to_new;
        CHECK(after == before);
        CHECK(memory.held > 900 * sizeof(float));
        CHECK(world.reserve(effect, SIZE_MAX).error().code == ErrorCode::InvalidArgument);
    }
    CHECK(memory.held == 0);
}

TEST_CASE("A snapshot holds nothing of what its memory held before") {
    for (const auto& [name, effect] : gallery()) {
        std::array<std::vector<std::byte>, 2> snapshots;
        for (const std::size_t which : {0U, 1U}) {
            CountingMemory memory;
            memory.old_content = which == 0 ? 0 : 0x4B;
            World world({.memory = &memory});
            world.spawn(effect, {.seed = 1});
            world.update(0.71);
            world.snapshot(snapshots[which]);
        }
        INFO(name);
        CHECK((snapshots[0] == snapshots[1]));
    }
}

}  // namespace mote::test
