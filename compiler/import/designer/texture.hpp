// Finds a preset's image, beside the file or inside it.
#pragma once

#include "compiler/files.hpp"
#include "compiler/import/designer/preset.hpp"

namespace mote::compiler::designer {

struct FoundTexture {
    lang::Span named_at;  // `Files` resolves a path that is written here to the image
    double aspect;        // its height over its width
    bool is_gray_png;     // with alpha: the one kind that cocos2d-x does not premultiply
};

// Nothing once it has warned why not.
std::optional<FoundTexture> find_texture(Fields& fields, Player player, Files& files);

}  // namespace mote::compiler::designer
