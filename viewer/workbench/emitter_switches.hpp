// Which emitters are shown.
#pragma once

#include <mote/effect.hpp>
#include <vector>

namespace mote::viewer {

struct EmitterSwitches {
    struct Channel {
        std::string label;
        bool muted = false, solo = false;
    };

    std::vector<Channel> channels;  // one for each emitter

    // Emitters that keep their names keep their switches, wherever they have moved to.
    void follow(const Effect& effect);
    // The solo ones if there are any, or else all that are not muted.
    bool shows(std::size_t emitter) const;
};

}  // namespace mote::viewer
