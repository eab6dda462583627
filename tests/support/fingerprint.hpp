// A hash of all the bits that a world shows. It needs only the runtime.
#pragma once

#include <mote/mote.hpp>

namespace mote::test {

class Fingerprint {
public:
    template <class T>
    void add(const T& value) {
        for (const std::byte byte : std::as_bytes(std::span(&value, 1)))
            hash_ = (hash_ ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3;
        ++items_;
    }

    void add(const Event& event) { add(event.position); }

    void add(const Batch& batch) {
        for (std::size_t i = 0; i < batch.size; ++i) {
            if (batch.quads != nullptr) add(batch.quads[i]);
            add(batch[i]);
            for (const Stream<float>& part : batch.orientation) add(part[i]);
        }
    }

    template <class Items>
    void add_all(const Items& items) {
        for (const auto& item : items) add(item);
    }

    std::string text() const { return std::to_string(items_) + " items, " + std::to_string(hash_); }

private:
    std::uint64_t hash_ = 0xCBF29CE484222325;
    std::size_t items_ = 0;
};

// Of an instance that travels for three seconds: its events, and five times its particles. With a
// list, also all that is collected into that.
inline std::string fingerprint(const Effect& effect, DrawList* list = nullptr) {
    const float pace = effect.dimensions() == 2 ? 1 : 0.005F;
    World world;
    const Handle handle = world.spawn(effect, {.angle = 20, .seed = 5});
    for (const std::string& trigger : effect.triggers()) world.trigger(handle, trigger);
    Fingerprint print;
    for (int frame = 1; frame <= 150; ++frame) {
        world.move(handle, {static_cast<float>(frame) * pace, 0, 0});
        world.update(1.0 / 50);
        print.add_all(world.events());
        if (frame % 30 != 10) continue;
        print.add_all(world.particles(handle));
        if (list == nullptr) continue;
        world.collect(*list);
        print.add_all(list->batches());
    }
    return print.text();
}

}  // namespace mote::test
