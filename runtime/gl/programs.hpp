// The shaders that have been compiled in one context.
#pragma once

#include <map>

#include "runtime/gl/shaders.hpp"

namespace mote::gl {

struct Program {
    Name name = 0;
    int settings = -1, call = -1, numbers = -1, images = -1,
        given = -1;  // where those uniforms are
};

class Programs {
public:
    explicit Programs(const Api& gl) : gl_(gl) {}

    // These compile it if need be, which changes the program in use.
    Result<Program> for_drawing(unsigned features, const PixelStage* pixels,
                                const GpuProgram* look = nullptr);
    Result<Program> for_update(const GpuProgram& update, std::size_t words);
    Result<Program> for_filters();
    bool has(unsigned features) const { return made_.contains({features, 0, 0, 0}); }

    void release();

    Dialect dialect = Dialect::Desktop;
    int row_bits = 0;

private:
    // The features, the pixel stage's id and streams, and the GpuProgram's id.
    using Key = std::tuple<unsigned, std::uint64_t, std::size_t, std::uint64_t>;

    // The vertex shader's `next0` and on, if there are that many, are fed back.
    Result<Program> make(const Key& key, const std::string& vertex, const std::string& fragment,
                         std::size_t outputs = 0);

    const Api& gl_;
    std::map<Key, Program> made_;
};

}  // namespace mote::gl
