#include "viewer/workbench/emitter_switches.hpp"

#include <algorithm>
#include <utility>

#include "viewer/playback/labels.hpp"

namespace mote::viewer {

void EmitterSwitches::follow(const Effect& effect) {
    const std::vector<Channel> old = std::exchange(channels, {});
    for (const std::string& label : emitter_labels(effect)) {
        const auto known = std::ranges::find(old, label, &Channel::label);
        channels.push_back(known != old.end() ? *known : Channel{label});
    }
}

bool EmitterSwitches::shows(std::size_t emitter) const {
    const Channel& channel = channels.at(emitter);
    return std::ranges::any_of(channels, &Channel::solo) ? channel.solo : !channel.muted;
}

void EmitterSwitches::select(std::optional<std::size_t> emitter) {
    for (std::size_t i = 0; i < channels.size(); ++i) channels[i].selected = i == emitter;
}

std::optional<std::size_t> EmitterSwitches::selected() const {
    const auto found = std::ranges::find(channels, true, &Channel::selected);
    if (found == channels.end()) return std::nullopt;
    return static_cast<std::size_t>(found - channels.begin());
}

}  // namespace mote::viewer
