#include "viewer/platform/offscreen.hpp"

namespace mote::viewer {

Result<Offscreen> Offscreen::open(glm::uvec2 size, const OffscreenOptions& options) {
    Result<system::HiddenContext> context = system::HiddenContext::open(
        options.embedded ? system::GlVersion::Embedded30 : system::GlVersion::Core33);
    if (!context) return context.error();
    Offscreen opened(*std::move(context), size);
    const Result<Framebuffer> bound = opened.opengl_.make_framebuffer(size, options.storage);
    if (!bound) return bound.error();
    if (!options.embedded) opened.opengl_.enable_encoding();
    return opened;
}

}  // namespace mote::viewer
