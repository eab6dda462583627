// What the window needs of the desktop.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <mote/result.hpp>

namespace mote::system {

// Proof that a window can be opened. SFML aborts the process when it cannot, so no SFML window,
// texture or context may exist without one of these.
class Display {
public:
    static Result<Display> connect();

private:
    struct Connection;
    explicit Display(std::shared_ptr<Connection> connection) : connection_(std::move(connection)) {}

    std::shared_ptr<Connection> connection_;
};

// Where the system's plain, bold and fixed-width faces should be.
std::array<std::filesystem::path, 3> interface_fonts();

}  // namespace mote::system
