// Through CGL.
#include "system/hidden_context.hpp"

#include <array>

#include "system/gl_entry.hpp"
#include "system/posix/library.hpp"

namespace mote::system {
namespace {

struct CglObject;
using CglHandle = CglObject*;

// Its calls return 0 for success.
struct Cgl {
    // The core profile of 3.2 stands for the newest that there is.
    static constexpr int profile = 99, core = 0x3200;

    Library library{"/System/Library/Frameworks/OpenGL.framework/OpenGL"};
    GlEntry<int, const int*, CglHandle*, int*> choose_format = library.find("CGLChoosePixelFormat");
    GlEntry<int, CglHandle> destroy_format = library.find("CGLDestroyPixelFormat");
    GlEntry<int, CglHandle, CglHandle, CglHandle*> create_context =
        library.find("CGLCreateContext");
    GlEntry<int, CglHandle> destroy_context = library.find("CGLDestroyContext");
    GlEntry<int, CglHandle> make_current = library.find("CGLSetCurrentContext");
};

const Cgl& cgl() {
    static const Cgl loaded;
    return loaded;
}

}  // namespace

struct HiddenContext::State {
    CglHandle format = nullptr, context = nullptr;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        if (context != nullptr) cgl().destroy_context(context);
        if (format != nullptr) cgl().destroy_format(format);
    }
};

HiddenContext::HiddenContext(std::unique_ptr<State> state) : state_(std::move(state)) {}
HiddenContext::HiddenContext(HiddenContext&&) noexcept = default;
HiddenContext& HiddenContext::operator=(HiddenContext&&) noexcept = default;
HiddenContext::~HiddenContext() = default;

gl::Function HiddenContext::find_function(const char* name) { return cgl().library.find(name); }

Result<HiddenContext> HiddenContext::open(GlVersion version) {
    constexpr std::array wanted{Cgl::profile, Cgl::core, 0};
    auto state = std::make_unique<State>();
    int screens = 0;
    if (version != GlVersion::Core33 || !cgl().choose_format ||
        cgl().choose_format(wanted.data(), &state->format, &screens) != 0 ||
        cgl().create_context(state->format, nullptr, &state->context) != 0 ||
        cgl().make_current(state->context) != 0)
        return Error{ErrorCode::Graphics, "this Mac has no OpenGL 3.3 to draw with"};
    return HiddenContext(std::move(state));
}

}  // namespace mote::system
