#include "runtime/gl/ring_set.hpp"

namespace mote::gl {

Status RingSet::check() {
    context_.reset();
    if (!connect_) return status_;
    const Result<Context> connected = connect_();
    if (!connected) return fail(connected.error());
    context_.emplace(*connected);
    delete_unused();
    return status_;
}

Result<std::shared_ptr<GpuRing>> RingSet::make_ring(const GpuEmitter& emitter) {
    if (!check()) return status_.error();
    const Api& api = *gl();
    const StateGuard guard(api);
    for (const GpuProgram& update : emitter.updates) {
        if (const Result<Program> made = programs().for_update(update, emitter.words); !made)
            return fail(made.error());
    }
    if (texel_ == 0) {
        api.make_textures(1, &texel_);
        api.active_texture(code::texture0 + Unit::tables);
        api.bind_texture(code::texture_2d, texel_);
        api.image_2d(code::texture_2d, 0, code::rgba8, 1, 1, 0, code::rgba, code::unsigned_byte,
                     nullptr);
    }
    return std::shared_ptr<GpuRing>(std::make_shared<Ring>(shared_from_this(), emitter));
}

const Ring* RingSet::find(const GpuRing* ring) const {
    const auto found = rings.find(ring);
    return found != rings.end() && context_ ? found->second : nullptr;
}

Error RingSet::fail(const Error& why) {
    if (status_) status_ = why;
    return status_.error();
}

void RingSet::end(Error why, bool has_context) {
    if (has_context && connect_) check();
    if (has_context && context_) {
        for (const auto& [name, ring] : rings) ring->release();
        unused_textures.push_back(texel_);
        delete_unused();
    }
    status_ = std::move(why);
    connect_ = nullptr;
    context_.reset();
}

void RingSet::delete_unused() {
    if (!unused_buffers.empty())
        gl()->delete_buffers(static_cast<int>(unused_buffers.size()), unused_buffers.data());
    if (!unused_textures.empty())
        gl()->delete_textures(static_cast<int>(unused_textures.size()), unused_textures.data());
    unused_buffers.clear();
    unused_textures.clear();
}

}  // namespace mote::gl
