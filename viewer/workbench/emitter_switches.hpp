// Which emitters are shown, and which one is edited.
#pragma once

#include <mote/effect.hpp>
#include <vector>

namespace mote::viewer {

struct EmitterSwitches {
    struct Channel {
        std::string label;
        bool muted = false, solo = false, selected = false;
    };

    std::vector<Channel> channels;  // one for each emitter

    // Emitters that keep their names keep their switches, wherever they have moved to.
    void follow(const Effect& effect);
    // The solo ones if there are any, or else all that are not muted.
    bool shows(std::size_t emitter) const;
    void select(std::optional<std::size_t> emitter);
    std::optional<std::size_t> selected() const;
};

}  // namespace mote::viewer
