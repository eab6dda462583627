#include "runtime/gl/host.hpp"

#include <algorithm>

namespace mote::gl {
namespace {

constexpr std::array saved_integers{code::unpack_alignment,
                                    code::unpack_row_length,
                                    code::unpack_skip_rows,
                                    code::unpack_skip_pixels,
                                    code::unpack_skip_images,
                                    code::unpack_image_height,
                                    code::pixel_unpack_buffer_binding,
                                    code::current_program,
                                    code::vertex_array_binding,
                                    code::active_texture,
                                    code::depth_func,
                                    code::depth_write_mask,
                                    code::blend_src_rgb,
                                    code::blend_dst_rgb,
                                    code::blend_src_alpha,
                                    code::blend_dst_alpha,
                                    code::blend_equation_rgb,
                                    code::blend_equation_alpha};
constexpr std::size_t unpack_settings = 6;  // the first of them

constexpr std::array saved_switches{code::blend,
                                    code::depth_test,
                                    code::cull_face,
                                    code::polygon_offset_fill,
                                    code::alpha_to_coverage,
                                    code::rasterizer_discard};

}  // namespace

StateGuard::StateGuard(const Api& gl) : gl_(gl) {
    static_assert(saved_integers.size() == std::tuple_size_v<decltype(integers_)> &&
                  saved_switches.size() == std::tuple_size_v<decltype(switches_)>);
    for (std::size_t i = 0; i < integers_.size(); ++i) {
        integers_[i] = gl.integer(saved_integers[i]);
        if (i < unpack_settings) gl.pixel_store(saved_integers[i], i == 0 ? 4 : 0);
    }
    for (std::size_t i = 0; i < switches_.size(); ++i) {
        switches_[i] = gl.is_enabled(saved_switches[i]) != 0;
        gl.set_enabled(saved_switches[i], saved_switches[i] == code::blend);
    }
    for (unsigned unit = 0; unit < Unit::count; ++unit) {
        gl.active_texture(code::texture0 + unit);
        units_[unit] = {gl.integer(unit < Unit::first_page ? code::texture_binding_2d
                                                           : code::texture_binding_2d_array),
                        gl.integer(code::sampler_binding)};
        gl.bind_sampler(unit, 0);
    }
    gl.bind_buffer(code::pixel_unpack_buffer, 0);
    // It is made each time because contexts cannot share one.
    gl.make_vertex_arrays(1, &vertex_array_);
    gl.bind_vertex_array(vertex_array_);
}

StateGuard::~StateGuard() {
    for (unsigned unit = 0; unit < Unit::count; ++unit) {
        gl_.active_texture(code::texture0 + unit);
        gl_.bind_texture(unit < Unit::first_page ? code::texture_2d : code::texture_2d_array,
                         static_cast<Name>(units_[unit][0]));
        gl_.bind_sampler(unit, static_cast<Name>(units_[unit][1]));
    }
    for (std::size_t i = 0; i < switches_.size(); ++i)
        gl_.set_enabled(saved_switches[i], switches_[i]);
    for (std::size_t i = 0; i < unpack_settings; ++i)
        gl_.pixel_store(saved_integers[i], integers_[i]);
    gl_.bind_buffer(code::pixel_unpack_buffer, saved(code::pixel_unpack_buffer_binding));
    gl_.use_program(saved(code::current_program));
    gl_.bind_vertex_array(saved(code::vertex_array_binding));
    gl_.delete_vertex_arrays(1, &vertex_array_);
    gl_.active_texture(saved(code::active_texture));
    gl_.depth_func(saved(code::depth_func));
    gl_.depth_mask(static_cast<Boolean>(saved(code::depth_write_mask)));
    gl_.blend_func(saved(code::blend_src_rgb), saved(code::blend_dst_rgb),
                   saved(code::blend_src_alpha), saved(code::blend_dst_alpha));
    gl_.blend_equation(saved(code::blend_equation_rgb), saved(code::blend_equation_alpha));
}

Name StateGuard::saved(Enum which) const {
    return static_cast<Name>(integers_[static_cast<std::size_t>(
        std::ranges::find(saved_integers, which) - saved_integers.begin())]);
}

Result<Target> inspect_target(const Api& gl, Dialect dialect) {
    if (gl.check_framebuffer(code::draw_framebuffer) != code::framebuffer_complete)
        return failure("the framebuffer that is bound is not complete");
    const auto of = [&gl](Enum attachment, Enum which) {
        int value = 0;
        gl.get_attachment(code::draw_framebuffer, attachment, which, &value);
        return static_cast<Enum>(value);
    };
    std::array<int, 4> viewport{};
    gl.get_integers(code::viewport, viewport.data());
    const bool is_window = gl.integer(code::draw_framebuffer_binding) == 0;
    Target target{
        {viewport[2], viewport[3]},
        of(is_window ? code::depth : code::depth_attachment, code::attachment_object_type) != 0};

    target.corner = {viewport[0], viewport[1]};

    auto color = static_cast<Enum>(gl.integer(code::draw_buffer0));
    if (dialect == Dialect::Desktop && color == code::back) color = code::back_left;
    if (dialect == Dialect::Desktop && color == code::front) color = code::front_left;
    if (color == 0 || of(color, code::attachment_object_type) == 0) return target;
    const bool encodes =
        of(color, code::attachment_color_encoding) == code::srgb &&
        (dialect == Dialect::Embedded || gl.is_enabled(code::framebuffer_srgb) != 0);
    target.is_floating = of(color, code::attachment_component_type) == code::floating;
    target.is_linear = encodes || target.is_floating;
    target.is_coarse = of(color, code::attachment_red_size) <= 8;
    return target;
}

}  // namespace mote::gl
