// Through WGL, with a window that is never shown.
#include "system/hidden_context.hpp"

#include <array>

#include "system/gl_entry.hpp"
#include "system/windows/api.hpp"

namespace mote::system {
namespace {

struct Wgl {
    static constexpr int major_version = 0x2091, minor_version = 0x2092;

    gl::Function exported(const char* name) const {
        return library != nullptr ? reinterpret_cast<gl::Function>(GetProcAddress(library, name))
                                  : nullptr;
    }

    HMODULE library = LoadLibraryW(L"opengl32.dll");
    GlEntry<gl::Function, const char*> find = exported("wglGetProcAddress");
    GlEntry<HGLRC, HDC> create_context = exported("wglCreateContext");
    GlEntry<BOOL, HGLRC> destroy_context = exported("wglDeleteContext");
    GlEntry<BOOL, HDC, HGLRC> make_current = exported("wglMakeCurrent");
};

const Wgl& wgl() {
    static const Wgl loaded;
    return loaded;
}

bool choose_format(HDC device) {
    PIXELFORMATDESCRIPTOR format{};
    format.nSize = sizeof format;
    format.nVersion = 1;
    format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL;
    format.cColorBits = 32;
    return SetPixelFormat(device, ChoosePixelFormat(device, &format), &format) != 0;
}

}  // namespace

struct HiddenContext::State {
    HWND window = CreateWindowExW(0, L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr,
                                  nullptr, nullptr);
    HDC device = window != nullptr ? GetDC(window) : nullptr;
    // Only a context of the old kind can be asked for the function that makes a new one.
    HGLRC old_context = nullptr, context = nullptr;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        for (const HGLRC made : {context, old_context}) {
            if (made != nullptr) wgl().destroy_context(made);
        }
        if (device != nullptr) ReleaseDC(window, device);
        if (window != nullptr) DestroyWindow(window);
    }
};

HiddenContext::HiddenContext(std::unique_ptr<State> state) : state_(std::move(state)) {}
HiddenContext::HiddenContext(HiddenContext&&) noexcept = default;
HiddenContext& HiddenContext::operator=(HiddenContext&&) noexcept = default;
HiddenContext::~HiddenContext() = default;

// The library exports what OpenGL 1.1 had, and the driver knows only the rest.
gl::Function HiddenContext::find_function(const char* name) {
    const gl::Function exported = wgl().exported(name);
    return exported != nullptr || !wgl().find ? exported : wgl().find(name);
}

Result<HiddenContext> HiddenContext::open(GlVersion version) {
    const Error missing{ErrorCode::Graphics,
                        "there is no OpenGL 3.3 to draw with; install the graphics card's driver"};
    if (version != GlVersion::Core33 || !wgl().create_context) return missing;
    auto state = std::make_unique<State>();
    if (state->device == nullptr || !choose_format(state->device)) return missing;
    state->old_context = wgl().create_context(state->device);
    if (wgl().make_current(state->device, state->old_context) == 0) return missing;

    const GlEntry<HGLRC, HDC, HGLRC, const int*> create = wgl().find("wglCreateContextAttribsARB");
    constexpr std::array wanted{Wgl::major_version, 3, Wgl::minor_version, 3, 0};
    if (create) state->context = create(state->device, nullptr, wanted.data());
    if (state->context == nullptr || wgl().make_current(state->device, state->context) == 0)
        return missing;
    return HiddenContext(std::move(state));
}

}  // namespace mote::system
