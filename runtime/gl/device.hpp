// The objects that the renderer has in one context, and the calls that draw a frame.
#pragma once

#include "runtime/gl/frame.hpp"

namespace mote::gl {

class Device {
public:
    explicit Device(const Loader& load) : gl(load) {}

    // Whether the current context will do, and still has the objects.
    Status check();
    Dialect dialect() const { return dialect_; }

    // These two need a StateGuard.
    Status prepare(unsigned features);
    Status submit(Frame& frame, const Target& target, const DrawOptions& options, Traffic& traffic);

    void release();

    const Api gl;

private:
    struct Program {
        Name name = 0;
        int settings = -1, call = -1;
    };
    // A texture of numbers, which grows.
    struct Table {
        Name name = 0;
        std::size_t rows = 0;
    };
    struct TableFormat;

    Status make_room(Table& table, const TableFormat& format, std::size_t texels);
    void upload(const TableFormat& format, std::size_t place, const std::byte* first,
                std::size_t texels) const;
    void bind(const Call& call) const;

    Dialect dialect_ = Dialect::Desktop;
    int row_bits_ = 0;
    std::size_t most_rows_ = 0;
    Table words_, parts_;
    std::array<Program, Features::count> programs_{};
};

}  // namespace mote::gl
