// The renderer's simulator: the rings of one context. Worlds may keep it after that has gone.
#pragma once

#include <map>

#include "runtime/gl/programs.hpp"
#include "runtime/gl/ring.hpp"

namespace mote::gl {

class RingSet final : public Simulator, public std::enable_shared_from_this<RingSet> {
public:
    struct Context {
        const Api& gl;
        Programs& programs;
    };
    // It fails if the renderer's context is not current.
    using Connect = std::function<Result<Context>()>;

    RingSet(Connect connect, Traffic& traffic) : connect_(std::move(connect)), traffic_(traffic) {}

    Status check() override;
    Result<std::shared_ptr<GpuRing>> make_ring(const GpuEmitter& emitter) override;

    // Null unless it is one of its own, and is still there.
    const Ring* find(const GpuRing* ring) const;
    // For good. With a context, it first deletes all its objects.
    void end(Error why, bool has_context);

    // The rest is for its rings. These three hold only if `gl` is not null.
    const Api* gl() const { return context_ ? &context_->gl : nullptr; }
    Programs& programs() const { return context_->programs; }
    Traffic& traffic() const { return traffic_; }
    Name texel() const { return texel_; }  // a texture to attach where nothing is drawn
    const Status& status() const { return status_; }
    Error fail(const Error& why);

    std::map<const GpuRing*, Ring*> rings;
    // A ring may end while no context is current.
    std::vector<Name> unused_buffers, unused_textures;

private:
    void delete_unused();

    Connect connect_;
    Traffic& traffic_;
    std::optional<Context> context_;
    Status status_;
    Name texel_ = 0;
};

}  // namespace mote::gl
