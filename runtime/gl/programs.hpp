// The shaders that have been compiled in one context.
#pragma once

#include <map>

#include "runtime/gl/shaders.hpp"

namespace mote::gl {

struct Program {
    Name name = 0;
    int settings = -1, call = -1, numbers = -1, images = -1;  // where those uniforms are
};

class Programs {
public:
    explicit Programs(const Api& gl) : gl_(gl) {}

    // These compile it if need be, which changes the program in use.
    Result<Program> for_drawing(unsigned features, const PixelStage* pixels);
    Result<Program> for_filters();
    bool has(unsigned features) const { return made_.contains({features, 0, 0}); }

    void release();

    Dialect dialect = Dialect::Desktop;
    int row_bits = 0;

private:
    using Key = std::tuple<unsigned, std::uint64_t,
                           std::size_t>;  // features, and the stage's id and streams

    Result<Program> make(const Key& key, const std::string& vertex, const std::string& fragment);

    const Api& gl_;
    std::map<Key, Program> made_;
};

}  // namespace mote::gl
