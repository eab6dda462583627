// Plays each compiled effect that it is given, on the move, and prints a hash of every bit that it
// shows and exports.
#include "tests/support/fingerprint.hpp"

#include <iostream>

int main(int count, char** arguments) {
    for (const char* file : std::span(arguments, static_cast<std::size_t>(count)).subspan(1)) {
        const mote::Result<mote::Effect> effect = mote::Effect::load(file);
        if (!effect) {
            std::cerr << effect.error().message << '\n';
            return 1;
        }
        mote::DrawList list;
        std::cout << std::filesystem::path(file).stem().string() << ": "
                  << mote::test::fingerprint(*effect, &list) << '\n';
    }
}
