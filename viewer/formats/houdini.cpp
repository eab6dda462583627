#include "viewer/formats/particle_formats.hpp"

#include <fmt/format.h>

#include "viewer/formats/binary_writer.hpp"

namespace mote::viewer {
namespace {

struct AttributeType {
    std::string_view name;
    std::int32_t code;
};

constexpr AttributeType float_type{"float", 0};
constexpr AttributeType int_type{"int", 1};
constexpr AttributeType vector_type{"vector", 5};

struct PointAttribute {
    std::string_view name;
    std::uint16_t size;
    AttributeType type;
    float default_value;  // of each component. An int's is 0, which has the same bits
};

constexpr std::array point_attributes{
    PointAttribute{"Cd", 3, float_type, 1},     PointAttribute{"Alpha", 1, float_type, 1},
    PointAttribute{"pscale", 1, float_type, 1}, PointAttribute{"v", 3, vector_type, 0},
    PointAttribute{"id", 1, int_type, 0},       PointAttribute{"age", 1, float_type, 0},
    PointAttribute{"life", 1, float_type, 0},   PointAttribute{"emitter", 1, int_type, 0},
};

// Calls `write` with x, y, z and w, and then the attributes' components in their order.
template <class Write>
void spread(const Point& p, Write write) {
    const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    write(p.position.x, p.position.y, p.position.z, 1.0F, unit(p.color.r), unit(p.color.g),
          unit(p.color.b), unit(p.color.a), p.radius, p.velocity.x, p.velocity.y, p.velocity.z,
          p.id, p.age, p.life, p.emitter);
}

std::string geo_header(std::size_t point_count) {
    std::string text = fmt::format(
        "PGEOMETRY V5\n"
        "NPoints {} NPrims 1\n"
        "NPointGroups 0 NPrimGroups 0\n"
        "NPointAttrib {} NVertexAttrib 0 NPrimAttrib 1 NAttrib 0\n"
        "PointAttrib\n",
        point_count, point_attributes.size());
    for (const PointAttribute& attribute : point_attributes) {
        text += fmt::format("{} {} {}", attribute.name, attribute.size, attribute.type.name);
        for (int i = 0; i < attribute.size; ++i)
            text += fmt::format(" {}", attribute.default_value);
        text += '\n';
    }
    return text;
}

}  // namespace

void write_geo(const PointCloud& points, Output& output) {
    output.write(geo_header(points.size()));
    fmt::memory_buffer line;
    for (std::size_t i = 0; i < points.size(); ++i) {
        line.clear();
        spread(points[i], [&line](auto... numbers) {
            fmt::format_to(fmt::appender(line),
                           "{} {} {} {} ({} {} {} {} {} {} {} {} {} {} {} {})\n", numbers...);
        });
        output.write(std::string_view(line.data(), line.size()));
    }
    output.write(fmt::format("PrimitiveAttrib\ngenerator 1 index 1 mote\nPart {}", points.size()));
    for (std::size_t i = 0; i < points.size(); ++i) output.write(fmt::format(" {}", i));
    output.write(" [0]\nbeginExtra\nendExtra\n");
}

void write_bgeo(const PointCloud& points, Output& output) {
    constexpr std::int32_t version = 5;
    constexpr std::int32_t none = 0;
    BinaryWriter<std::endian::big> file(output);
    file.put_text("BgeoV");
    // The counts are in the order of the text's header.
    file.put(version, static_cast<std::int32_t>(points.size()), none, none, none,
             static_cast<std::int32_t>(point_attributes.size()), none, none, none);
    for (const PointAttribute& attribute : point_attributes) {
        file.put(static_cast<std::uint16_t>(attribute.name.size()));
        file.put_text(attribute.name);
        file.put(attribute.size, attribute.type.code);
        for (int i = 0; i < attribute.size; ++i) file.put(attribute.default_value);
    }
    for (std::size_t i = 0; i < points.size(); ++i)
        spread(points[i], [&file](auto... numbers) { file.put(numbers...); });
    constexpr std::uint16_t end_of_extras = 0x00FF;
    file.put(end_of_extras);
}

}  // namespace mote::viewer
