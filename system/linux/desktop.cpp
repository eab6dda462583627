#include "system/desktop.hpp"

#include <cstdlib>

// Last, because Xlib defines everyday words as macros.
#include <GL/glx.h>
#include <X11/Xlib.h>
#undef Status

namespace mote::system {
namespace {

Error no_display(std::string cause) { return {ErrorCode::Unreadable, std::move(cause)}; }

bool has_opengl(::Display* connection) {
    std::array attributes{GLX_RGBA, 0};
    if (glXQueryExtension(connection, nullptr, nullptr) == 0) return false;
    XVisualInfo* visual =
        glXChooseVisual(connection, XDefaultScreen(connection), attributes.data());
    if (visual != nullptr) XFree(visual);
    return visual != nullptr;
}

}  // namespace

// Kept open, because a server resets when its last client leaves, and SFML might knock just then.
struct Display::Connection {
    std::unique_ptr<::Display, int (*)(::Display*)> server;
};

Result<Display> Display::connect() {
    const char* variable = std::getenv("DISPLAY");
    const std::string name = variable != nullptr ? variable : "";
    if (name.empty()) return no_display("there is no display: DISPLAY is not set");
    Connection connection{{XOpenDisplay(name.c_str()), XCloseDisplay}};
    if (!connection.server)
        return no_display("the display '" + name + "' that DISPLAY names cannot be opened");
    if (!has_opengl(connection.server.get())) {
        return no_display("the display '" + name +
                          "' has no OpenGL; on Debian, install libgl1-mesa-dri and libglx-mesa0");
    }
    return Display(std::make_shared<Connection>(std::move(connection)));
}

std::array<std::filesystem::path, 3> interface_fonts() {
    std::filesystem::path folder;
    for (const char* name : {"TTF", "dejavu", "truetype/dejavu"}) {
        const std::filesystem::path place = std::filesystem::path("/usr/share/fonts") / name;
        if (std::error_code missing; exists(place / "DejaVuSans.ttf", missing)) folder = place;
    }
    if (folder.empty()) return {};
    return {folder / "DejaVuSans.ttf", folder / "DejaVuSans-Bold.ttf",
            folder / "DejaVuSansMono.ttf"};
}

}  // namespace mote::system
