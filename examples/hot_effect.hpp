// An effect that is compiled from source, and again whenever a file that it reads is saved.
#pragma once

#include <mote/mote.hpp>

class HotEffect {
public:
    explicit HotEffect(const std::filesystem::path& source);

    // The last version that compiled, if any has.
    const std::optional<mote::Effect>& effect() const { return effect_; }
    // After a save, the instances in the world go on as the new version.
    void refresh(mote::World& world);

private:
    using Times = std::vector<std::filesystem::file_time_type>;

    Times read_times() const;
    std::optional<mote::Effect> compile();

    std::vector<std::filesystem::path> files_;  // the source first
    Times times_;
    std::optional<mote::Effect> effect_;
};
