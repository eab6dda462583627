// The objects that the renderer has in one context, and the calls that draw a frame.
#pragma once

#include "runtime/gl/frame.hpp"
#include "runtime/gl/ring_set.hpp"
#include "runtime/gl/screens.hpp"

namespace mote::gl {

class Device {
public:
    explicit Device(const Loader& load) : gl(load) {}

    // Whether the current context will do, and still has the objects.
    Status check();

    // It needs a StateGuard.
    Status submit(Frame& frame, const Target& target, const DrawOptions& options, RingSet* rings,
                  Traffic& traffic);

    void release();

    const Api gl;
    Programs programs{gl};

private:
    // A texture of numbers, which grows.
    struct Table {
        Name name = 0;
        std::size_t rows = 0;
    };
    struct TableFormat;

    int marking() const;
    bool finds_mark() const;
    Status make_room(Table& table, const TableFormat& format, std::size_t texels);
    void upload(const TableFormat& format, std::size_t place, const std::byte* first,
                std::size_t texels) const;

    // A sampler with a setting of its own. A name alone could be another context's too.
    Name mark_ = 0;
    std::size_t most_rows_ = 0;
    Table words_, parts_;
    Screens screens_;
};

}  // namespace mote::gl
