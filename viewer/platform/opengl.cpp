#include "viewer/platform/opengl.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace mote::viewer {
namespace {

namespace code {
constexpr unsigned depth_buffer_bit = 0x0100, texture_2d = 0x0DE1, unsigned_byte = 0x1401,
                   unsigned_short = 0x1403, half_float = 0x140B, rgba = 0x1908, linear = 0x2601,
                   min_filter = 0x2801, color_buffer_bit = 0x4000, rgba8 = 0x8058, rgba16 = 0x805B,
                   rgba16f = 0x881A, srgb8_alpha8 = 0x8C43, depth_component32f = 0x8CAC,
                   framebuffer_complete = 0x8CD5, color_attachment0 = 0x8CE0,
                   depth_attachment = 0x8D00, framebuffer = 0x8D40, renderbuffer = 0x8D41,
                   framebuffer_srgb = 0x8DB9;
}  // namespace code

// By Storage: how a texel is stored, and the type that goes with that.
constexpr std::array<std::pair<unsigned, unsigned>, 4> texel_formats{
    {{code::rgba16, code::unsigned_short},
     {code::rgba8, code::unsigned_byte},
     {code::srgb8_alpha8, code::unsigned_byte},
     {code::rgba16f, code::half_float}}};

}  // namespace

Result<Framebuffer> OpenGl::make_framebuffer(glm::uvec2 size, Storage storage) const {
    const auto [format, type] = texel_formats[static_cast<std::size_t>(storage)];
    Framebuffer made;
    call("glGenTextures", 1, &made.texture);
    call("glBindTexture", code::texture_2d, made.texture);
    call("glTexParameteri", code::texture_2d, code::min_filter, code::linear);
    call("glTexImage2D", code::texture_2d, 0, format, size.x, size.y, 0, code::rgba, type,
         static_cast<const std::byte*>(nullptr));
    call("glBindTexture", code::texture_2d, 0U);
    call("glGenRenderbuffers", 1, &made.depth);
    call("glBindRenderbuffer", code::renderbuffer, made.depth);
    call("glRenderbufferStorage", code::renderbuffer, code::depth_component32f, size.x, size.y);

    call("glGenFramebuffers", 1, &made.name);
    draw_in(made, size);
    call("glFramebufferTexture2D", code::framebuffer, code::color_attachment0, code::texture_2d,
         made.texture, 0);
    call("glFramebufferRenderbuffer", code::framebuffer, code::depth_attachment, code::renderbuffer,
         made.depth);
    if (call<unsigned>("glCheckFramebufferStatus", code::framebuffer) == code::framebuffer_complete)
        return made;
    remove(made);
    return Error{
        ErrorCode::Graphics,
        fmt::format("this driver cannot draw a picture of {} x {} pixels", size.x, size.y)};
}

void OpenGl::remove(const Framebuffer& framebuffer) const {
    call("glDeleteFramebuffers", 1, &framebuffer.name);
    call("glDeleteTextures", 1, &framebuffer.texture);
    call("glDeleteRenderbuffers", 1, &framebuffer.depth);
}

void OpenGl::draw_in(const Framebuffer& framebuffer, glm::ivec2 size, glm::ivec2 corner) const {
    call("glBindFramebuffer", code::framebuffer, framebuffer.name);
    call("glViewport", corner.x, corner.y, size.x, size.y);
}

void OpenGl::enable_encoding() const { call("glEnable", code::framebuffer_srgb); }

void OpenGl::clear(Color premultiplied) const {
    const glm::vec4 color =
        glm::vec4(premultiplied.r, premultiplied.g, premultiplied.b, premultiplied.a) / 255.0F;
    call("glClearColor", color.r, color.g, color.b, color.a);
    call("glClear", code::color_buffer_bit | code::depth_buffer_bit);
}

std::vector<Color> OpenGl::read(glm::ivec2 size) const {
    const std::ptrdiff_t row = size.x;
    std::vector<Color> pixels(static_cast<std::size_t>(row * size.y));
    call("glReadPixels", 0, 0, size.x, size.y, code::rgba, code::unsigned_byte, pixels.data());
    for (std::ptrdiff_t y = 0; y < size.y / 2; ++y)
        std::swap_ranges(pixels.begin() + y * row, pixels.begin() + (y + 1) * row,
                         pixels.end() - (y + 1) * row);
    return pixels;
}

}  // namespace mote::viewer
