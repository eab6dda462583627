// Through EGL, which needs no display.
#include "system/hidden_context.hpp"

#include <array>

#include "system/gl_entry.hpp"
#include "system/posix/library.hpp"

namespace mote::system {
namespace {

struct EglObject;
using EglHandle = EglObject*;

struct Egl {
    static constexpr unsigned surfaceless_platform = 0x31DD, opengl_es_api = 0x30A0,
                              opengl_api = 0x30A2;
    static constexpr std::int32_t major_version = 0x3098, minor_version = 0x30FB, none = 0x3038;

    Library library{"libEGL.so.1"};
    GlEntry<gl::Function, const char*> find = library.find("eglGetProcAddress");
    GlEntry<EglHandle, unsigned, EglHandle, const std::intptr_t*> get_display =
        library.find("eglGetPlatformDisplay");
    GlEntry<unsigned, EglHandle, std::int32_t*, std::int32_t*> initialize =
        library.find("eglInitialize");
    GlEntry<unsigned, unsigned> bind_api = library.find("eglBindAPI");
    GlEntry<EglHandle, EglHandle, EglHandle, EglHandle, const std::int32_t*> create_context =
        library.find("eglCreateContext");
    GlEntry<unsigned, EglHandle, EglHandle> destroy_context = library.find("eglDestroyContext");
    GlEntry<EglHandle> current_context = library.find("eglGetCurrentContext");
    GlEntry<unsigned, EglHandle, EglHandle, EglHandle, EglHandle> make_current =
        library.find("eglMakeCurrent");
};

const Egl& egl() {
    static const Egl loaded;
    return loaded;
}

}  // namespace

struct HiddenContext::State {
    EglHandle display = nullptr, context = nullptr;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        if (context == nullptr) return;
        if (egl().current_context() == context)
            egl().make_current(display, nullptr, nullptr, nullptr);
        egl().destroy_context(display, context);
    }
};

HiddenContext::HiddenContext(std::unique_ptr<State> state) : state_(std::move(state)) {}
HiddenContext::HiddenContext(HiddenContext&&) noexcept = default;
HiddenContext& HiddenContext::operator=(HiddenContext&&) noexcept = default;
HiddenContext::~HiddenContext() = default;

gl::Function HiddenContext::find_function(const char* name) {
    return egl().find ? egl().find(name) : nullptr;
}

Result<HiddenContext> HiddenContext::open(GlVersion version) {
    const bool is_embedded = version == GlVersion::Embedded30;
    const std::array<std::int32_t, 5> wanted{Egl::major_version, 3, Egl::minor_version,
                                             is_embedded ? 0 : 3, Egl::none};
    auto state = std::make_unique<State>();
    if (egl().get_display)
        state->display = egl().get_display(Egl::surfaceless_platform, nullptr, nullptr);
    if (state->display != nullptr && egl().initialize(state->display, nullptr, nullptr) != 0 &&
        egl().bind_api(is_embedded ? Egl::opengl_es_api : Egl::opengl_api) != 0)
        state->context = egl().create_context(state->display, nullptr, nullptr, wanted.data());
    if (state->context == nullptr ||
        egl().make_current(state->display, nullptr, nullptr, state->context) == 0)
        return Error{ErrorCode::Graphics,
                     "EGL has no OpenGL 3.3 to draw with; on Debian, install libegl1, libegl-mesa0 "
                     "and libgl1-mesa-dri"};
    return HiddenContext(std::move(state));
}

}  // namespace mote::system
