// A compiled effect, as `mote compile` writes it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <mote/result.hpp>
#include <mote/value.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace mote {

namespace simulation {
struct EffectPlan;
}

enum class ParameterScope : std::uint8_t {
    Instance,  // each instance has its own value
    World,     // one value for every effect that declares it
};

struct ParameterInfo {
    std::string name;
    Value default_value = 0;         // also gives the parameter's type
    std::optional<double> min, max;  // a number, or each axis of a vector, is clamped to these
    ParameterScope scope = ParameterScope::Instance;
};

// How the author wants the effect previewed. Games may ignore it.
struct Preview {
    float width = 0, height = 0;  // the stage in world units; 0 when not given
    std::optional<Color> background;
};

// Immutable, cheap to copy, and safe to share between worlds and threads. Instances keep their
// effect alive, so it may be dropped while they play.
class Effect {
public:
    // Both check the whole file, so that no file can crash a game.
    static Result<Effect> load(const std::filesystem::path& file);
    static Result<Effect> from_bytes(std::span<const std::byte> bytes);  // keeps no reference

    std::string_view name() const;
    int dimensions() const { return 2; }
    const Preview& preview() const;
    std::span<const ParameterInfo> parameters() const;
    std::span<const std::string> triggers() const;
    std::size_t emitter_count() const;
    std::string_view emitter_name(std::size_t emitter) const;  // empty if it has none

private:
    friend class World;
    explicit Effect(std::shared_ptr<const simulation::EffectPlan> plan);

    std::shared_ptr<const simulation::EffectPlan> plan_;
};

}  // namespace mote
