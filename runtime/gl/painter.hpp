// Makes a frame's calls, and the passes that soft edges, distortion and bloom need around them.
#pragma once

#include "runtime/gl/frame.hpp"
#include "runtime/gl/ring_set.hpp"
#include "runtime/gl/screens.hpp"

namespace mote::gl {

// It needs a StateGuard, and the frame's numbers uploaded.
class Painter {
public:
    Painter(const Api& gl, Programs& programs, Screens& screens, const Target& target,
            const DrawOptions& options, RingSet* rings, Traffic& traffic)
        : gl_(gl),
          programs_(programs),
          screens_(screens),
          target_(target),
          options_(options),
          rings_(rings),
          traffic_(traffic) {}

    Status paint(std::span<const Call> calls);

private:
    bool is_linear() const { return options_.linear.value_or(target_.is_linear); }
    // A game that keeps values above 1 does its own bloom.
    bool keeps_glow() const { return is_linear() && target_.is_floating; }

    void draw_solids(std::span<const Call> calls, ScreenPasses& passes);
    void weigh(std::span<const Call> calls, ScreenPasses& passes);
    void distort(std::span<const Call> calls, std::size_t count, ScreenPasses& passes);
    void bloom(std::span<const Call> calls, ScreenPasses& passes);
    void draw_on_grid(std::span<const Call> calls, ScreenPasses& passes);
    glm::dmat4 flat_to_clip(const BatchSpace* space) const;
    std::optional<Cells> find_cells(const BatchSpace& space, double side) const;
    std::size_t weights_of(const PixelStage* pixels) const;
    void set_blend(const BlendState& blend) const;
    void draw(const Call& call, Pass pass);
    void draw_from_ring(const Call& call, const Program& program);
    void bind(const Call& call, Pass pass) const;
    CallSettings settings_for(const BatchSpace* space, Pass pass) const;

    const Api& gl_;
    Programs& programs_;
    Screens& screens_;
    const Target& target_;
    const DrawOptions& options_;
    RingSet* rings_;
    Traffic& traffic_;
    Status status_;  // the first failure
    bool has_solids_ = false;
    glm::vec2 glow_size_{0};
    std::optional<Cells> cells_;  // while they are drawn to
    // Whose each of Screens::weights are. Any more share the last, and so fuse with each other.
    std::array<const PixelStage*, std::tuple_size_v<decltype(Screens::weights)>> weighed_{};
};

}  // namespace mote::gl
