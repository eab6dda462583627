// Plays each compiled effect that it is given, on the move, and prints a hash of every bit that it
// shows and exports.
#include <iostream>
#include <mote/mote.hpp>

namespace {

class Fingerprint {
public:
    template <class T>
    void add(const T& value) {
        for (const std::byte byte : std::as_bytes(std::span(&value, 1)))
            hash_ = (hash_ ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3;
        ++items_;
    }

    void add(const mote::Batch& batch) {
        for (std::size_t i = 0; i < batch.size; ++i) {
            if (batch.quads != nullptr) add(batch.quads[i]);
            add(batch[i]);
            for (const mote::Stream<float>& part : batch.orientation) add(part[i]);
        }
    }

    friend std::ostream& operator<<(std::ostream& out, const Fingerprint& print) {
        return out << print.items_ << " items, " << print.hash_;
    }

private:
    std::uint64_t hash_ = 0xCBF29CE484222325;
    std::size_t items_ = 0;
};

Fingerprint play(const mote::Effect& effect) {
    const float pace = effect.dimensions() == 2 ? 1 : 0.005F;
    mote::World world;
    const mote::Handle handle = world.spawn(effect, {.angle = 20, .seed = 5});
    mote::DrawList list;
    Fingerprint print;
    for (int frame = 1; frame <= 150; ++frame) {
        world.move(handle, {static_cast<float>(frame) * pace, 0, 0});
        world.update(1.0 / 50);
        for (const mote::Event& event : world.events()) print.add(event.position);
        if (frame % 30 != 0) continue;
        world.collect(list);
        for (const mote::Batch& batch : list.batches()) print.add(batch);
        for (const mote::Particle& particle : world.particles(handle)) print.add(particle);
    }
    return print;
}

}  // namespace

int main(int count, char** arguments) {
    for (const char* file : std::span(arguments, static_cast<std::size_t>(count)).subspan(1)) {
        const mote::Result<mote::Effect> effect = mote::Effect::load(file);
        if (!effect) {
            std::cerr << effect.error().message << '\n';
            return 1;
        }
        std::cout << std::filesystem::path(file).stem().string() << ": " << play(*effect) << '\n';
    }
}
