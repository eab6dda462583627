// The part of OpenGL that the renderer uses. It is the same in 3.3 core and in ES 3.0.
#pragma once

#include <mote/gl/renderer.hpp>

#include "system/gl_entry.hpp"

namespace mote::gl {

using Enum = unsigned;
using Name = unsigned;
using Boolean = unsigned char;

namespace code {
inline constexpr Enum triangles = 0x0004, less_or_equal = 0x0203, greater_or_equal = 0x0206,
                      cull_face = 0x0B44, depth_test = 0x0B71, depth_write_mask = 0x0B72,
                      depth_func = 0x0B74, viewport = 0x0BA2, blend = 0x0BE2,
                      unpack_row_length = 0x0CF2, unpack_skip_rows = 0x0CF3,
                      unpack_skip_pixels = 0x0CF4, unpack_alignment = 0x0CF5,
                      max_texture_size = 0x0D33, texture_2d = 0x0DE1, unsigned_byte = 0x1401,
                      unsigned_int = 0x1405, floating = 0x1406, depth = 0x1801, rgba = 0x1908,
                      version = 0x1F02, nearest = 0x2600, linear = 0x2601,
                      linear_mipmap_linear = 0x2703, mag_filter = 0x2800, min_filter = 0x2801,
                      wrap_s = 0x2802, wrap_t = 0x2803, back = 0x0405, back_left = 0x0402,
                      front_left = 0x0400, front = 0x0404, func_add = 0x8006,
                      blend_equation_rgb = 0x8009, func_reverse_subtract = 0x800B,
                      polygon_offset_fill = 0x8037, rgba8 = 0x8058, texture_binding_2d = 0x8069,
                      unpack_skip_images = 0x806D, unpack_image_height = 0x806E,
                      alpha_to_coverage = 0x809E, blend_dst_rgb = 0x80C8, blend_src_rgb = 0x80C9,
                      blend_dst_alpha = 0x80CA, blend_src_alpha = 0x80CB, clamp_to_edge = 0x812F,
                      min_lod = 0x813A, attachment_color_encoding = 0x8210,
                      attachment_component_type = 0x8211, attachment_red_size = 0x8212,
                      r32ui = 0x8236, texture0 = 0x84C0, active_texture = 0x84E0,
                      vertex_array_binding = 0x85B5, draw_buffer0 = 0x8825,
                      blend_equation_alpha = 0x883D, pixel_unpack_buffer = 0x88EC,
                      pixel_unpack_buffer_binding = 0x88EF, sampler_binding = 0x8919,
                      fragment_shader = 0x8B30, vertex_shader = 0x8B31, link_status = 0x8B82,
                      current_program = 0x8B8D, texture_2d_array = 0x8C1A,
                      texture_binding_2d_array = 0x8C1D, srgb = 0x8C40, rasterizer_discard = 0x8C89,
                      draw_framebuffer_binding = 0x8CA6, draw_framebuffer = 0x8CA9,
                      attachment_object_type = 0x8CD0, framebuffer_complete = 0x8CD5,
                      depth_attachment = 0x8D00, rgba32ui = 0x8D70, red_integer = 0x8D94,
                      rgba_integer = 0x8D99, framebuffer_srgb = 0x8DB9;
// For the passes that draw elsewhere first.
inline constexpr Enum scissor_test = 0x0C11, color_write_mask = 0x0C23, color = 0x1800,
                      depth_component = 0x1902, color_buffer_bit = 0x4000, rgb10_a2 = 0x8059,
                      packed_10_10_10_2 = 0x8368, rgba16f = 0x881A, srgb8_alpha8 = 0x8C43,
                      read_framebuffer = 0x8CA8, read_framebuffer_binding = 0x8CAA,
                      depth_component32f = 0x8CAC, color_attachment0 = 0x8CE0;
// For particles that live on the card.
inline constexpr Enum points = 0x0000, triangle_strip = 0x0005, map_read_bit = 0x0001,
                      buffer_size = 0x8764, array_buffer = 0x8892, array_buffer_binding = 0x8894,
                      stream_draw = 0x88E0, dynamic_copy = 0x88EA, feedback_buffer_start = 0x8C84,
                      feedback_buffer_size = 0x8C85, interleaved_attribs = 0x8C8C,
                      feedback_buffer = 0x8C8E, feedback_buffer_binding = 0x8C8F,
                      copy_read_buffer = 0x8F36,
                      copy_write_buffer = 0x8F37;  // the last two name their bindings too
}  // namespace code

template <class Result, class... Parameters>
using Entry = system::GlEntry<Result, Parameters...>;

class Api {
    const Loader& load_;
    const char* missing_ = nullptr;

    Function find(const char* name) {
        const Function found = load_(name);
        if (found == nullptr) missing_ = name;
        return found;
    }

public:
    explicit Api(const Loader& load) : load_(load) {}

    // The name of a function that was not found, if any.
    const char* missing() const { return missing_; }
    int integer(Enum which) const {
        int value = 0;
        get_integers(which, &value);
        return value;
    }
    void set_enabled(Enum which, bool enabled) const { enabled ? enable(which) : disable(which); }

    Entry<const char*, Enum> get_string = find("glGetString");
    Entry<void, Enum, int*> get_integers = find("glGetIntegerv");
    Entry<Boolean, Enum> is_enabled = find("glIsEnabled");
    Entry<void, Enum> enable = find("glEnable");
    Entry<void, Enum> disable = find("glDisable");
    Entry<void, Enum> depth_func = find("glDepthFunc");
    Entry<void, Boolean> depth_mask = find("glDepthMask");
    Entry<void, Enum, Enum, Enum, Enum> blend_func = find("glBlendFuncSeparate");
    Entry<void, Enum, Enum> blend_equation = find("glBlendEquationSeparate");
    Entry<void, Enum, int> pixel_store = find("glPixelStorei");
    Entry<void, Enum, Name> bind_buffer = find("glBindBuffer");
    Entry<Enum, Enum> check_framebuffer = find("glCheckFramebufferStatus");
    Entry<void, Enum, Enum, Enum, int*> get_attachment =
        find("glGetFramebufferAttachmentParameteriv");
    Entry<void, int, Name*> make_vertex_arrays = find("glGenVertexArrays");
    Entry<void, int, const Name*> delete_vertex_arrays = find("glDeleteVertexArrays");
    Entry<void, Name> bind_vertex_array = find("glBindVertexArray");
    Entry<void, Enum> active_texture = find("glActiveTexture");
    Entry<void, int, Name*> make_samplers = find("glGenSamplers");
    Entry<void, int, const Name*> delete_samplers = find("glDeleteSamplers");
    Entry<Boolean, Name> is_sampler = find("glIsSampler");
    Entry<void, Name, Enum, int> set_sampler_parameter = find("glSamplerParameteri");
    Entry<void, Name, Enum, int*> get_sampler_parameter = find("glGetSamplerParameteriv");
    Entry<void, unsigned, Name> bind_sampler = find("glBindSampler");
    Entry<void, int, Name*> make_textures = find("glGenTextures");
    Entry<void, int, const Name*> delete_textures = find("glDeleteTextures");
    Entry<void, Enum, Name> bind_texture = find("glBindTexture");
    Entry<void, Enum, Enum, Enum> set_texture_parameter = find("glTexParameteri");
    Entry<void, Enum, int, Enum, int, int, int, Enum, Enum, const std::uint32_t*> image_2d =
        find("glTexImage2D");
    Entry<void, Enum, int, int, int, int, int, Enum, Enum, const std::uint32_t*> sub_image_2d =
        find("glTexSubImage2D");
    Entry<void, Enum, int, Enum, int, int, int, int, Enum, Enum, const std::uint32_t*> image_3d =
        find("glTexImage3D");
    Entry<void, Enum, int, int, int, int, int, int, int, Enum, Enum, const std::uint32_t*>
        sub_image_3d = find("glTexSubImage3D");
    Entry<void, Enum> generate_mipmap = find("glGenerateMipmap");
    Entry<Name, Enum> create_shader = find("glCreateShader");
    Entry<void, Name, int, const char* const*, const int*> shader_source = find("glShaderSource");
    Entry<void, Name> compile_shader = find("glCompileShader");
    Entry<void, Name, int, int*, char*> shader_log = find("glGetShaderInfoLog");
    Entry<void, Name> delete_shader = find("glDeleteShader");
    Entry<Name> create_program = find("glCreateProgram");
    Entry<void, Name, Name> attach_shader = find("glAttachShader");
    Entry<void, Name> link_program = find("glLinkProgram");
    Entry<void, Name, Enum, int*> get_program = find("glGetProgramiv");
    Entry<void, Name, int, int*, char*> program_log = find("glGetProgramInfoLog");
    Entry<void, Name> delete_program = find("glDeleteProgram");
    Entry<void, Name> use_program = find("glUseProgram");
    Entry<int, Name, const char*> uniform_location = find("glGetUniformLocation");
    Entry<void, int, int> set_int = find("glUniform1i");
    Entry<void, int, int, const int*> set_int_vectors = find("glUniform4iv");
    Entry<void, int, int, const float*> set_vectors = find("glUniform4fv");
    Entry<void, Enum, int, int> draw_arrays = find("glDrawArrays");
    Entry<void, int, Name*> make_framebuffers = find("glGenFramebuffers");
    Entry<void, int, const Name*> delete_framebuffers = find("glDeleteFramebuffers");
    Entry<void, Enum, Name> bind_framebuffer = find("glBindFramebuffer");
    Entry<void, Enum, Enum, Enum, Name, int> attach_texture = find("glFramebufferTexture2D");
    Entry<void, int, int, int, int, int, int, int, int, Enum, Enum> blit =
        find("glBlitFramebuffer");
    Entry<void, Enum, int, const float*> clear_buffer = find("glClearBufferfv");
    Entry<void, int, int, int, int> set_viewport = find("glViewport");
    Entry<void, Boolean, Boolean, Boolean, Boolean> color_mask = find("glColorMask");
    Entry<void, Enum, unsigned, int*> get_indexed = find("glGetIntegeri_v");
    Entry<void, int, Name*> make_buffers = find("glGenBuffers");
    Entry<void, int, const Name*> delete_buffers = find("glDeleteBuffers");
    Entry<void, Enum, std::ptrdiff_t, const std::uint32_t*, Enum> buffer_data =
        find("glBufferData");
    Entry<void, Enum, Enum, std::ptrdiff_t, std::ptrdiff_t, std::ptrdiff_t> copy_buffer =
        find("glCopyBufferSubData");
    Entry<void, Enum, Enum, int*> get_buffer = find("glGetBufferParameteriv");
    // OpenGL ES has only the first two, and WebGL only the third.
    Entry<const std::uint32_t*, Enum, std::ptrdiff_t, std::ptrdiff_t, Enum> map_buffer =
        load_("glMapBufferRange");
    Entry<Boolean, Enum> unmap_buffer = load_("glUnmapBuffer");
    Entry<void, Enum, std::ptrdiff_t, std::ptrdiff_t, std::uint32_t*> read_buffer =
        load_("glGetBufferSubData");
    Entry<void, Enum, unsigned, Name> bind_buffer_base = find("glBindBufferBase");
    Entry<void, Enum, unsigned, Name, std::ptrdiff_t, std::ptrdiff_t> bind_buffer_range =
        find("glBindBufferRange");
    Entry<void, unsigned> enable_attribute = find("glEnableVertexAttribArray");
    Entry<void, unsigned> disable_attribute = find("glDisableVertexAttribArray");
    Entry<void, unsigned, int, Enum, int, std::ptrdiff_t> attribute_place =
        find("glVertexAttribIPointer");
    Entry<void, unsigned, unsigned> attribute_divisor = find("glVertexAttribDivisor");
    Entry<void, Name, int, const char* const*, Enum> feedback_outputs =
        find("glTransformFeedbackVaryings");
    Entry<void, Enum> begin_feedback = find("glBeginTransformFeedback");
    Entry<void> end_feedback = find("glEndTransformFeedback");
    Entry<void, int, int, const std::uint32_t*> set_word_vectors = find("glUniform4uiv");
    Entry<void, Enum, int, int, int> draw_instances = find("glDrawArraysInstanced");
};

enum class Dialect : std::uint8_t { Desktop, Embedded };

inline Error failure(std::string cause) { return {ErrorCode::Graphics, std::move(cause)}; }

}  // namespace mote::gl
