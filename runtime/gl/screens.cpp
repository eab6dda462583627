#include "runtime/gl/screens.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace mote::gl {
namespace {

constexpr std::array<float, 4> no_light{};

}  // namespace

void Screens::release(const Api& gl) const {
    for (const Screen& screen : {depth, shifts, behind, cells, painted_cells})
        gl.delete_textures(1, &screen.name);
    for (const Screen& screen : glows) gl.delete_textures(1, &screen.name);
    for (const Screen& screen : weights) gl.delete_textures(1, &screen.name);
}

ScreenPasses::ScreenPasses(const Api& gl, Screens& screens, const Program& filters,
                           const Target& target, bool is_linear)
    : gl_(gl),
      screens_(screens),
      filters_(filters),
      target_(target),
      is_linear_(is_linear),
      size_(target.viewport),
      drawn_framebuffer_(static_cast<Name>(gl.integer(code::draw_framebuffer_binding))),
      read_framebuffer_(static_cast<Name>(gl.integer(code::read_framebuffer_binding))),
      scissors_(gl.is_enabled(code::scissor_test) != 0) {
    gl.get_integers(code::color_write_mask, color_mask_.data());
    // It is made each time because contexts cannot share one.
    gl.make_framebuffers(1, &own_framebuffer_);
}

ScreenPasses::~ScreenPasses() {
    back_to_target();
    gl_.bind_framebuffer(code::read_framebuffer, read_framebuffer_);
    gl_.delete_framebuffers(1, &own_framebuffer_);
}

void ScreenPasses::back_to_target() const {
    gl_.bind_framebuffer(code::draw_framebuffer, drawn_framebuffer_);
    gl_.set_viewport(target_.corner.x, target_.corner.y, size_.x, size_.y);
    gl_.set_enabled(code::scissor_test, scissors_);
    const glm::vec<4, Boolean> mask(color_mask_[0], color_mask_[1], color_mask_[2], color_mask_[3]);
    gl_.color_mask(mask.r, mask.g, mask.b, mask.a);
}

void ScreenPasses::fit(Screen& screen, glm::ivec2 size, Enum format) const {
    size = glm::max(size, 1);
    if (screen.size == size && screen.format == format) return;
    if (screen.name == 0) gl_.make_textures(1, &screen.name);
    screen = {screen.name, size, format};
    const bool is_depth = format == code::depth_component32f;
    const Enum type = format == code::rgb10_a2              ? code::packed_10_10_10_2
                      : is_depth || format == code::rgba16f ? code::floating
                                                            : code::unsigned_byte;
    gl_.active_texture(code::texture0 + Unit::first_screen);
    gl_.bind_texture(code::texture_2d, screen.name);
    gl_.image_2d(code::texture_2d, 0, format, size.x, size.y, 0,
                 is_depth ? code::depth_component : code::rgba, type, nullptr);
    for (const Enum filter : {code::min_filter, code::mag_filter})
        gl_.set_texture_parameter(code::texture_2d, filter,
                                  is_depth ? code::nearest : code::linear);
    for (const Enum axis : {code::wrap_s, code::wrap_t})
        gl_.set_texture_parameter(code::texture_2d, axis, code::clamp_to_edge);
}

void ScreenPasses::draw_to(const Screen& screen, glm::ivec2 corner, glm::ivec2 size) const {
    // Nothing may be read while it is drawn to.
    for (const unsigned unit : {Unit::first_screen, Unit::second_screen, Unit::weights}) {
        gl_.active_texture(code::texture0 + unit);
        gl_.bind_texture(code::texture_2d, 0);
    }
    const bool is_depth = screen.format == code::depth_component32f;
    gl_.bind_framebuffer(code::draw_framebuffer, own_framebuffer_);
    gl_.attach_texture(code::draw_framebuffer, code::color_attachment0, code::texture_2d,
                       is_depth ? 0 : screen.name, 0);
    gl_.attach_texture(code::draw_framebuffer, code::depth_attachment, code::texture_2d,
                       is_depth ? screen.name : 0, 0);
    gl_.set_viewport(corner.x, corner.y, size.x, size.y);
    gl_.disable(code::scissor_test);
    gl_.color_mask(1, 1, 1, 1);
}

// These two have the target's own pixel numbers. They only grow, so that a split screen shares
// them.
void ScreenPasses::begin_depth(float farthest) {
    fit(screens_.depth, glm::max(target_.corner + size_, screens_.depth.size),
        code::depth_component32f);
    draw_to(screens_.depth, target_.corner, size_);
    gl_.depth_mask(1);
    gl_.clear_buffer(code::depth, 0, &farthest);
}

void ScreenPasses::begin_shifts() {
    fit(screens_.shifts, glm::max(target_.corner + size_, screens_.shifts.size), code::rgba8);
    draw_to(screens_.shifts, target_.corner, size_);
    gl_.clear_buffer(code::color, 0, no_light.data());
}

glm::ivec2 ScreenPasses::begin_glow() {
    Screen& first = screens_.glows.front();
    fit(first, (size_ + 1) / 2, code::rgb10_a2);
    draw_to(first, {0, 0}, first.size);
    gl_.clear_buffer(code::color, 0, no_light.data());
    return first.size;
}

void ScreenPasses::run(Filter filter, float number, Name first, Name second,
                       const Cells& cells) const {
    gl_.active_texture(code::texture0 + Unit::first_screen);
    gl_.bind_texture(code::texture_2d, first);
    gl_.active_texture(code::texture0 + Unit::second_screen);
    gl_.bind_texture(code::texture_2d, second);
    gl_.disable(code::depth_test);
    constexpr Enum one_minus_source_color = 0x0301;
    constexpr Enum one_minus_source_alpha = 0x0303;
    // A halo is screened, so that it neither darkens what is bright nor burns it out.
    const Enum kept = filter == Filter::AddGlow  ? one_minus_source_color
                      : filter == Filter::Spread ? one_minus_source_alpha
                                                 : 0;
    if (filter != Filter::Enlarge) {
        gl_.blend_func(1, kept, 1, kept);
        gl_.blend_equation(code::func_add, code::func_add);
    }
    const std::array<glm::vec4, 4> settings{
        glm::vec4(static_cast<float>(filter), number, 0, 0), glm::vec4(target_.corner, size_),
        glm::vec4(cells.from_viewport[0], cells.from_viewport[1]),
        glm::vec4(cells.at_corner, cells.phase)};
    gl_.use_program(filters_.name);
    gl_.set_vectors(filters_.settings, settings.size(), &settings.front().x);
    gl_.draw_arrays(code::triangles, 0, 3);
}

void ScreenPasses::begin_cells(const Cells& cells) {
    fit(screens_.cells, glm::max(cells.count, screens_.cells.size), code::rgba8);
    draw_to(screens_.cells, {0, 0}, cells.count);
    gl_.clear_buffer(code::color, 0, no_light.data());
}

void ScreenPasses::begin_weights(Screen& screen, glm::ivec2 size) {
    fit(screen, size, code::rgba16f);
    draw_to(screen, {0, 0}, screen.size);
    gl_.clear_buffer(code::color, 0, no_light.data());
}

void ScreenPasses::apply_palette(const Cells& cells, std::span<const Color> palette) {
    std::array<float, 256> numbers{};
    const std::size_t count = std::min(palette.size(), numbers.size());
    for (std::size_t i = 0; i < count; ++i)
        numbers[i] = static_cast<float>(palette[i].r | palette[i].g << 8 | palette[i].b << 16);
    fit(screens_.painted_cells, screens_.cells.size, code::rgba8);
    draw_to(screens_.painted_cells, {0, 0}, cells.count);
    gl_.use_program(filters_.name);
    gl_.set_vectors(filters_.numbers, numbers.size() / 4, numbers.data());
    run(Filter::Palette, static_cast<float>(count), screens_.cells.name, 0, cells);
}

void ScreenPasses::apply_cells(const Cells& cells, bool have_palette) const {
    back_to_target();
    run(Filter::Enlarge, is_linear_ ? 1 : 0,
        (have_palette ? screens_.painted_cells : screens_.cells).name, 0, cells);
}

void ScreenPasses::apply_shifts() {
    const Enum format = target_.is_floating ? code::rgba16f
                        : target_.is_linear ? code::srgb8_alpha8
                                            : code::rgba8;
    fit(screens_.behind, screens_.shifts.size, format);
    draw_to(screens_.behind, target_.corner, size_);
    gl_.bind_framebuffer(code::read_framebuffer, drawn_framebuffer_);
    const glm::ivec2 from = target_.corner;
    const glm::ivec2 to = from + size_;
    gl_.blit(from.x, from.y, to.x, to.y, from.x, from.y, to.x, to.y, code::color_buffer_bit,
             code::nearest);
    back_to_target();
    run(Filter::Shift, longest_shift, screens_.behind.name, screens_.shifts.name);
}

// The halo reaches about a tenth of the view's height, at any resolution.
void ScreenPasses::apply_glow() {
    auto& glows = screens_.glows;
    const auto halvings =
        static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(size_.y) / 24));
    const auto levels = std::clamp<std::size_t>(halvings, 3, glows.size());
    for (std::size_t i = 1; i < levels; ++i) {
        fit(glows[i], (glows[i - 1].size + 1) / 2, code::rgb10_a2);
        draw_to(glows[i], {0, 0}, glows[i].size);
        run(Filter::Shrink, 0, glows[i - 1].name, 0);
    }
    // The four widest count alike, and finer ones only smooth them.
    for (std::size_t i = levels - 1; i > 1; --i) {
        const auto wider = static_cast<float>(levels - i);
        draw_to(glows[i - 1], {0, 0}, glows[i - 1].size);
        run(Filter::Spread, wider < 4 ? wider / (wider + 1) : 1, glows[i].name, 0);
    }
    back_to_target();
    run(Filter::AddGlow, is_linear_ ? 1 : 0, glows[1].name, glows[0].name);
}

}  // namespace mote::gl
