#include "runtime/gl/device.hpp"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace mote::gl {
namespace {

Enum to_gl(BlendFactor factor) {
    constexpr std::array<Enum, 10> factors{0,      1,      0x0300, 0x0301, 0x0306,
                                           0x0307, 0x0302, 0x0303, 0x0304, 0x0305};
    return factors[static_cast<std::size_t>(factor)];
}

CallSettings settings_for(const BatchSpace* space, const Target& target,
                          const DrawOptions& options) {
    CallSettings settings{glm::mat4(1), glm::mat4(1), 0, 0, target.is_coarse ? 1.0F : 0.0F, 0};
    if (space != nullptr && space->dimensions == 3) {
        const glm::mat4 flip = glm::scale(glm::mat4(1), {1, -1, 1});
        settings.to_eye = flip * space->view;
        settings.to_clip = options.after_camera * space->projection * flip;
        settings.is_3d = 1;
    } else {
        const glm::dmat4 pixels =
            glm::scale(glm::translate(glm::dmat4(1), {-1, 1, 0}),
                       {2.0 / target.viewport.x, -2.0 / target.viewport.y, 1});
        settings.to_clip =
            glm::translate(options.transform_2d ? glm::dmat4(*options.transform_2d) : pixels,
                           space != nullptr ? space->origin : glm::dvec3(0));
        if (space != nullptr && space->visible && !options.transform_2d)
            settings.to_clip = space->projection;
        settings.to_clip[2] = glm::vec4(0);
    }
    // The longest way that a step of one pixel can be.
    const glm::vec2 x = glm::vec2(settings.to_clip[0]) * target.viewport / 2.0F;
    const glm::vec2 y = glm::vec2(settings.to_clip[1]) * target.viewport / 2.0F;
    settings.pixel = std::max(glm::length(x), glm::length(y)) /
                     std::max(std::fabs(x.x * y.y - x.y * y.x), 1e-30F);
    return settings;
}

// Whether depth falls with distance.
bool is_reversed(const glm::mat4& projection) {
    return projection[2][2] * projection[3][3] - projection[3][2] * projection[2][3] > 0;
}

}  // namespace

struct Device::TableFormat {
    unsigned unit;
    Enum stored, given;
    std::size_t width, words_each;
};

Status Device::check() {
    if (gl.missing() != nullptr) return failure(std::string("OpenGL has no ") + gl.missing());
    const char* text = gl.get_string(code::version);
    if (text == nullptr) return failure("no OpenGL context is current, or it has been lost");
    if (words_.name != 0 && gl.is_texture(words_.name) == 0)
        return failure(
            "the renderer's OpenGL context has been lost, or another is current; call "
            "forget_context to go on in this one");
    if (row_bits_ > 0) return {};
    std::string_view version = text;
    constexpr std::string_view embedded = "OpenGL ES ";
    dialect_ = version.starts_with(embedded) ? Dialect::Embedded : Dialect::Desktop;
    if (dialect_ == Dialect::Embedded) version.remove_prefix(embedded.size());
    if (version < (dialect_ == Dialect::Embedded ? "3.0" : "3.3") || version.front() > '9')
        return failure(std::string("drawing needs OpenGL 3.3 or OpenGL ES 3.0, and this is ") +
                       text);
    most_rows_ = static_cast<std::size_t>(gl.integer(code::max_texture_size));
    row_bits_ = std::clamp(static_cast<int>(std::bit_width(most_rows_)) - 1, 1, 13);
    return {};
}

Status Device::prepare(unsigned features) {
    Program& program = programs_[features];
    if (program.name != 0) return {};
    const Name name = gl.create_program();
    std::string log;
    std::array<char, 500> text{};
    for (const Enum stage : {code::vertex_shader, code::fragment_shader}) {
        const std::string source = stage == code::vertex_shader
                                       ? vertex_shader(dialect_, features, row_bits_)
                                       : fragment_shader(dialect_, features);
        const char* chars = source.c_str();
        const Name shader = gl.create_shader(stage);
        gl.shader_source(shader, 1, &chars, nullptr);
        gl.compile_shader(shader);
        gl.shader_log(shader, text.size(), nullptr, text.data());
        log += text.data();
        gl.attach_shader(name, shader);
        gl.delete_shader(shader);
    }
    gl.link_program(name);
    int linked = 0;
    gl.get_program(name, code::link_status, &linked);
    if (linked == 0) {
        gl.program_log(name, text.size(), nullptr, text.data());
        gl.delete_program(name);
        return failure("the driver refused a shader: " + log + text.data());
    }
    program = {name, gl.uniform_location(name, "settings"), gl.uniform_location(name, "call")};
    gl.use_program(name);
    for (int unit = 0;
         const char* sampler : {"words", "parts", "atlas", "page0", "page1", "page2", "page3"})
        gl.set_int(gl.uniform_location(name, sampler), unit++);
    return {};
}

Status Device::make_room(Table& table, const TableFormat& format, std::size_t texels) {
    const std::size_t rows = texels / format.width + 1;
    if (rows > most_rows_)
        return failure("there are too many particles to draw at once with this driver");
    if (table.name == 0) gl.make_textures(1, &table.name);
    gl.active_texture(code::texture0 + format.unit);
    gl.bind_texture(code::texture_2d, table.name);
    if (rows <= table.rows) return {};
    table.rows = std::min(rows + rows / 2, most_rows_);
    gl.image_2d(code::texture_2d, 0, format.stored, static_cast<int>(format.width),
                static_cast<int>(table.rows), 0, format.given, code::unsigned_int, nullptr);
    for (const Enum filter : {code::min_filter, code::mag_filter})
        gl.set_texture_parameter(code::texture_2d, filter, code::nearest);
    return {};
}

// Into the texture that is bound.
void Device::upload(const TableFormat& format, std::size_t place, const std::byte* first,
                    std::size_t texels) const {
    while (texels > 0) {
        const std::size_t column = place % format.width;
        const std::size_t width = std::min(texels, format.width - column);
        const std::size_t height = width == format.width ? texels / width : 1;
        gl.sub_image_2d(code::texture_2d, 0, static_cast<int>(column),
                        static_cast<int>(place / format.width), static_cast<int>(width),
                        static_cast<int>(height), format.given, code::unsigned_int,
                        reinterpret_cast<const std::uint32_t*>(first));
        place += width * height;
        texels -= width * height;
        first += width * height * format.words_each * sizeof(std::uint32_t);
    }
}

void Device::bind(const Call& call) const {
    for (unsigned i = 0; i < Unit::pages; ++i) {
        gl.active_texture(code::texture0 + Unit::first_page + i);
        gl.bind_texture(code::texture_2d_array, static_cast<Name>(call.numbers.pages[i]));
    }
    gl.active_texture(code::texture0 + Unit::atlas);
    gl.bind_texture(code::texture_2d, call.atlas);
    const BlendState& blend = call.state.blend;
    gl.blend_func(to_gl(blend.color_source), to_gl(blend.color_destination),
                  to_gl(blend.alpha_source), to_gl(blend.alpha_destination));
    gl.blend_equation(blend.subtract ? code::func_reverse_subtract : code::func_add,
                      code::func_add);
    gl.set_enabled(code::depth_test, call.state.depth != DepthUse::None);
    if (call.state.depth == DepthUse::None) return;
    gl.depth_mask(call.state.depth == DepthUse::Write ? 1 : 0);
    gl.depth_func(is_reversed(call.state.space->projection) ? code::greater_or_equal
                                                            : code::less_or_equal);
}

Status Device::submit(Frame& frame, const Target& target, const DrawOptions& options,
                      Traffic& traffic) {
    if (frame.calls.empty()) return {};
    const TableFormat of_words{Unit::words, code::r32ui, code::red_integer,
                               std::size_t{1} << row_bits_, 1};
    const std::size_t first_pick = frame.words.size();
    if (Status made = make_room(words_, of_words, first_pick + frame.picks.size()); !made)
        return made;
    frame.words.for_each_piece([&](std::size_t place, const std::byte* first, std::size_t count) {
        upload(of_words, place, first, count);
    });
    frame.picks.for_each_piece([&](std::size_t place, const std::byte* first, std::size_t count) {
        upload(of_words, first_pick + place, first, count);
    });
    const TableFormat of_parts{Unit::parts, code::rgba32ui, code::rgba_integer, 6 * parts_in_a_row,
                               4};
    if (Status made = make_room(parts_, of_parts, 6 * frame.records.size()); !made) return made;
    const std::size_t record_words =
        frame.records.size() * sizeof(PartRecord) / sizeof(std::uint32_t);
    upload(of_parts, 0, reinterpret_cast<const std::byte*>(frame.records.data()),
           6 * frame.records.size());
    traffic.bytes +=
        (frame.words.size() + frame.picks.size() + record_words) * sizeof(std::uint32_t);

    const unsigned for_target =
        options.linear.value_or(target.is_linear) ? Features::linear_target : 0;
    for (Call& call : frame.calls) {
        // Rather than stall for a variant, it uses the one that draws everything, if that is ready.
        unsigned features = call.features | for_target;
        if (programs_[features].name == 0 &&
            programs_[Features::all_drawing | for_target].name != 0)
            features |= Features::all_drawing;
        if (Status prepared = prepare(features); !prepared) return prepared;
        const Program& program = programs_[features];
        gl.use_program(program.name);
        bind(call);
        const CallSettings settings = settings_for(call.state.space, target, options);
        gl.set_vectors(program.settings, sizeof settings / sizeof(glm::vec4),
                       glm::value_ptr(settings.to_eye));
        if (call.numbers.first_pick >= 0) call.numbers.first_pick += static_cast<int>(first_pick);
        gl.set_int_vectors(program.call, 2, &call.numbers.first_pick);
        gl.draw_arrays(code::triangles, 0,
                       static_cast<int>(call.items) * call.numbers.vertices_each);
        ++traffic.calls;
    }
    return {};
}

void Device::release() {
    for (const Table& table : {words_, parts_}) gl.delete_textures(1, &table.name);
    for (const Program& program : programs_) gl.delete_program(program.name);
}

}  // namespace mote::gl
