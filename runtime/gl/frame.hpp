// Packs batches into the numbers that the shaders read, and into as few calls as their order
// allows.
#pragma once

#include "runtime/gl/host.hpp"
#include "runtime/gl/shaders.hpp"
#include "runtime/gl/textures.hpp"
#include "runtime/gl/words.hpp"

namespace mote::gl {

enum class DepthUse : std::uint8_t { None, Test, Write };

// What must be the same for all of a call.
struct CallState {
    BlendState blend{};
    const BatchSpace* space = nullptr;
    DepthUse depth = DepthUse::None;
    const PixelStage* pixels = nullptr;
    const PixelGrid* grid = nullptr;

    bool operator==(const CallState&) const = default;
};

struct Call {
    CallState state;
    CallNumbers numbers{};  // `first_pick` counts from the first of the picks
    std::size_t items = 0;
    unsigned features = 0;
    Name atlas = 0;
    bool has_solids = false;  // opaque meshes
    std::array<ImageSettings, PixelStage::most_images> images{};
    const GpuItems* gpu = nullptr;  // if so, `items` are the looks of each of its particles
};

class Frame {
public:
    // A part's number has 16 bits.
    static constexpr std::size_t most_parts = 65536;

    // Called with a frame that can take no more, and at the end.
    using Submit = std::function<Status(Frame&)>;
    Status pack(std::span<const Batch> batches, const Api& gl, Textures& textures,
                const Target& target, const Submit& submit);

    Words words, picks;
    std::vector<PartRecord> records;
    std::vector<Call> calls;

private:
    // A batch that has been copied.
    struct Part {
        const Batch* batch = nullptr;
        std::uint32_t number = 0;
        CallState state{};
        Placed image{};
        std::array<Placed, PixelStage::most_images> further{};  // the pixel stage's images
        std::size_t last_call = 0;  // counted from 1, so that its next item needs no checks
    };

    void clear();
    Status add_plain(const Batch& batch);
    Status add_mixed(const Batch& batch, bool is_sparse);
    std::size_t add_to_last_call(std::span<const Pick> wanted);
    Status copy(const Batch& batch, Part& part);
    std::uint32_t copy_corners(const Mesh& mesh);
    DepthUse depth_use(const Batch& batch) const;
    Status find_further_images(Part& part);
    Call& join_call(Part& part);
    void add_items(Part& part, std::uint32_t first, std::size_t count);
    void add_faces(Part& part, std::uint32_t item);

    const Api* gl_ = nullptr;
    Textures* textures_ = nullptr;
    const Submit* submit_ = nullptr;
    bool has_depth_ = false;
    std::span<const Batch> mixed_;  // the parts of the last Mixed batch
    std::vector<Part> mixed_parts_;
    std::vector<std::pair<const Mesh*, std::uint32_t>> meshes_;  // and where their corners are
    std::vector<std::pair<float, std::uint32_t>> faces_;
};

}  // namespace mote::gl
