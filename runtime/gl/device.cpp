#include "runtime/gl/device.hpp"

#include <algorithm>

#include "runtime/gl/painter.hpp"

namespace mote::gl {

struct Device::TableFormat {
    unsigned unit;
    Enum stored, given;
    std::size_t width, words_each;
};

Status Device::check() {
    if (gl.missing() != nullptr) return failure(std::string("OpenGL has no ") + gl.missing());
    const char* text = gl.get_string(code::version);
    if (text == nullptr) return failure("no OpenGL context is current, or it has been lost");
    if (mark_ != 0 && !finds_mark())
        return failure(
            "the renderer's OpenGL context has been lost, or another is current; call "
            "forget_context to go on in this one");
    if (programs.row_bits > 0) return {};
    std::string_view version = text;
    constexpr std::string_view embedded = "OpenGL ES ";
    programs.dialect = version.starts_with(embedded) ? Dialect::Embedded : Dialect::Desktop;
    if (programs.dialect == Dialect::Embedded) version.remove_prefix(embedded.size());
    if (version < (programs.dialect == Dialect::Embedded ? "3.0" : "3.3") || version.front() > '9')
        return failure(std::string("drawing needs OpenGL 3.3 or OpenGL ES 3.0, and this is ") +
                       text);
    most_rows_ = static_cast<std::size_t>(gl.integer(code::max_texture_size));
    programs.row_bits = std::clamp(static_cast<int>(std::bit_width(most_rows_)) - 1, 1, 13);
    gl.make_samplers(1, &mark_);
    gl.set_sampler_parameter(mark_, code::min_lod, marking());
    return {};
}

// No game would choose it, and no other device is likely to.
int Device::marking() const {
    return -1001 - static_cast<int>(reinterpret_cast<std::uintptr_t>(this) / 16 % 1'000'003);
}

bool Device::finds_mark() const {
    int found = 0;
    if (gl.is_sampler(mark_) != 0) gl.get_sampler_parameter(mark_, code::min_lod, &found);
    return found == marking();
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

Status Device::submit(Frame& frame, const Target& target, const DrawOptions& options,
                      RingSet* rings, Traffic& traffic) {
    if (frame.calls.empty()) return {};
    const TableFormat of_words{Unit::words, code::r32ui, code::red_integer,
                               std::size_t{1} << programs.row_bits, 1};
    const std::size_t first_pick = frame.words.size();
    if (Status made = make_room(words_, of_words, first_pick + frame.picks.size()); !made)
        return made;
    frame.words.for_each_piece([&](std::size_t place, const std::byte* first, std::size_t count) {
        upload(of_words, place, first, count);
    });
    frame.picks.for_each_piece([&](std::size_t place, const std::byte* first, std::size_t count) {
        upload(of_words, first_pick + place, first, count);
    });
    const TableFormat of_parts{Unit::parts, code::rgba32ui, code::rgba_integer,
                               PartRecord::texel_count * parts_in_a_row, 4};
    if (Status made = make_room(parts_, of_parts, PartRecord::texel_count * frame.records.size());
        !made)
        return made;
    const std::size_t record_words =
        frame.records.size() * sizeof(PartRecord) / sizeof(std::uint32_t);
    upload(of_parts, 0, reinterpret_cast<const std::byte*>(frame.records.data()),
           PartRecord::texel_count * frame.records.size());
    traffic.bytes +=
        (frame.words.size() + frame.picks.size() + record_words) * sizeof(std::uint32_t);

    for (Call& call : frame.calls) {
        if (call.numbers.first_pick >= 0) call.numbers.first_pick += static_cast<int>(first_pick);
    }
    return Painter(gl, programs, screens_, target, options, rings, traffic).paint(frame.calls);
}

void Device::release() {
    for (const Table& table : {words_, parts_}) gl.delete_textures(1, &table.name);
    gl.delete_samplers(1, &mark_);
    programs.release();
    screens_.release(gl);
}

}  // namespace mote::gl
