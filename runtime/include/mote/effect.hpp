// A compiled effect, as `mote compile` writes it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <mote/material.hpp>
#include <mote/result.hpp>
#include <mote/simulator.hpp>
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
    bool is_world_point = false;  // a point in the world's frame, not in the effect's
};

// A parameter's name, resolved once. It holds for every effect that has that name, and so across
// reloads.
class ParameterId {
public:
    constexpr explicit ParameterId(std::string_view name) {
        for (const char c : name) hash_ = (hash_ ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    }

    constexpr std::uint64_t hash() const { return hash_; }
    bool operator==(const ParameterId&) const = default;

private:
    std::uint64_t hash_ = 0xCBF29CE484222325;  // FNV-1a. Snapshots hold it
};

// How the author wants the effect previewed. Games may ignore it.
struct Preview {
    float width = 0, height = 0;  // the stage in world units; 0 when not given
    std::optional<Color> background;
    std::optional<glm::vec3> camera{},
        camera_target{};  // where it stands in 3D, and what it looks at
};

// Immutable, cheap to copy, and safe to share between worlds and threads. Instances keep their
// effect alive, so it may be dropped while they play.
class Effect {
public:
    // Both check the whole file, so that no file can crash a game.
    static Result<Effect> load(const std::filesystem::path& file);
    static Result<Effect> from_bytes(std::span<const std::byte> bytes);  // keeps no reference

    std::uint64_t id() const;  // the same for the same bytes
    std::string_view name() const;
    // What it is known by from one version to the next, as in saved games: its Name, or else its
    // source file's name without the extension. Empty for a nameless effect of Mote 0.1.
    std::string_view key() const;
    int dimensions() const;  // 2 or 3, as a game sees it
    // It is 2D to a game, but has heights: the z of its places.
    bool is_top_down() const;
    const PixelGrid* pixel_grid() const;  // null without a PixelSize or a Palette
    const Preview& preview() const;
    std::span<const ParameterInfo> parameters() const;
    std::span<const std::string> triggers() const;
    std::span<const std::string> events() const;  // the names that it may send
    std::size_t emitter_count() const;
    std::string_view emitter_name(std::size_t emitter) const;  // empty if it has none
    // Null unless it asks to live on the card, and can.
    const GpuEmitter* gpu_emitter(std::size_t emitter) const;

    // One way in which an emitter is drawn: as sprites, as meshes or as a strip.
    struct Look {
        std::size_t emitter;
        Primitive primitive;
        const Texture* texture;
        Material material;
        const PixelStage* pixels;         // null unless it has what a flat list leaves out
        const GpuProgram* gpu = nullptr;  // one of gpu_emitter's looks
    };
    std::vector<Look> looks() const;

private:
    friend class World;
    explicit Effect(std::shared_ptr<const simulation::EffectPlan> plan);

    std::shared_ptr<const simulation::EffectPlan> plan_;
};

}  // namespace mote
