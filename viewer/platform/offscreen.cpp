#include "viewer/platform/offscreen.hpp"

#define EGL_NO_X11
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <fmt/format.h>

#include <algorithm>

namespace mote::viewer {

struct Offscreen::State {
    EGLDisplay display =
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    EGLContext context = EGL_NO_CONTEXT;
    glm::ivec2 size{0};

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        if (context == EGL_NO_CONTEXT) return;
        if (eglGetCurrentContext() == context)
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
    }
};

Offscreen::Offscreen(std::unique_ptr<State> state) : state_(std::move(state)) {}
Offscreen::Offscreen(Offscreen&&) noexcept = default;
Offscreen& Offscreen::operator=(Offscreen&&) noexcept = default;
Offscreen::~Offscreen() = default;

gl::Function Offscreen::find_function(const char* name) { return eglGetProcAddress(name); }

Result<Offscreen> Offscreen::open(glm::uvec2 size, const OffscreenOptions& options) {
    auto state = std::make_unique<State>();
    state->size = size;
    const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                                        options.embedded ? 0 : 3, EGL_NONE};
    if (eglInitialize(state->display, nullptr, nullptr) == EGL_TRUE &&
        eglBindAPI(options.embedded ? EGL_OPENGL_ES_API : EGL_OPENGL_API) == EGL_TRUE)
        state->context =
            eglCreateContext(state->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
    if (state->context == EGL_NO_CONTEXT ||
        eglMakeCurrent(state->display, EGL_NO_SURFACE, EGL_NO_SURFACE, state->context) == EGL_FALSE)
        return Error{ErrorCode::Graphics,
                     "EGL has no OpenGL 3.3 to draw with; on Debian, install libegl-mesa0 and "
                     "libgl1-mesa-dri"};

    constexpr std::array<GLenum, 4> formats{GL_RGBA16, GL_RGBA8, GL_SRGB8_ALPHA8, GL_RGBA16F};
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (const auto& [attachment, format] :
         {std::pair<GLenum, GLenum>{GL_COLOR_ATTACHMENT0,
                                    formats[static_cast<std::size_t>(options.storage)]},
          {GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F}}) {
        GLuint buffer = 0;
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, state->size.x, state->size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return Error{
            ErrorCode::Graphics,
            fmt::format("this driver cannot draw a picture of {} x {} pixels", size.x, size.y)};
    glViewport(0, 0, state->size.x, state->size.y);
    if (!options.embedded) glEnable(GL_FRAMEBUFFER_SRGB);
    return Offscreen(std::move(state));
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs the context
void Offscreen::clear(Color premultiplied) const {
    const glm::vec4 color =
        glm::vec4(premultiplied.r, premultiplied.g, premultiplied.b, premultiplied.a) / 255.0F;
    glClearColor(color.r, color.g, color.b, color.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

std::vector<Color> Offscreen::read() const {
    const glm::vec<2, std::ptrdiff_t> size = state_->size;
    std::vector<Color> pixels(static_cast<std::size_t>(size.x * size.y));
    glReadPixels(0, 0, state_->size.x, state_->size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    for (std::ptrdiff_t y = 0; y < size.y / 2; ++y)
        std::swap_ranges(pixels.begin() + y * size.x, pixels.begin() + (y + 1) * size.x,
                         pixels.end() - (y + 1) * size.x);
    return pixels;
}

}  // namespace mote::viewer
