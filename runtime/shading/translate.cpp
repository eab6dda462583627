// Turns a pixel program into GLSL: one assignment for each node, so it has no loop or branch.
#include "runtime/shading/translate.hpp"

#include <algorithm>
#include <map>

#include "runtime/graph/envelope.hpp"

namespace mote::shading {
namespace {

using graph::Input;
using graph::Node;
using graph::NodeId;
using graph::Op;
using graph::Sink;

// A function for each operation, named after it. Where GLSL leaves a result undefined, they give
// what the machine's kernels give.
constexpr const char* operations_text = R"(
struct Pixel {
    vec2 uv;
    vec4 color;
    mat3 axis, light;
    vec3 to_viewer;
    float gap, distance;
    vec4 passed[6];
    vec4 merged[2];
};
struct Shaded {
    vec4 shade;
    float additive, glow;
    vec2 shift;
    vec4 weight;
};

float op_add(float a, float b) { return a + b; }
float op_subtract(float a, float b) { return a - b; }
float op_multiply(float a, float b) { return a * b; }
float op_divide(float a, float b) { return b == 0.0 ? 0.0 : a / b; }
float op_min(float a, float b) { return a < b ? a : b; }
float op_max(float a, float b) { return a > b ? a : b; }
float op_abs(float a) { return abs(a); }
float op_floor(float a) { return floor(a); }
float op_sqrt(float a) { return a > 0.0 ? sqrt(a) : 0.0; }
float op_less(float a, float b) { return a < b ? 1.0 : 0.0; }
float op_equal(float a, float b) { return a == b ? 1.0 : 0.0; }
float op_select(float a, float b, float c) { return a == 0.0 ? c : b; }
float op_mix(float a, float b, float c) { return c == 1.0 ? b : a + (b - a) * c; }
float share_of(float a) { return a > 0.0 ? min(a, 1.0) : 0.0; }
float op_ramp(float a, float b, float c) { return share_of((a - b) * c); }
float op_sine(float a) { return sin((a - roundEven(a)) * 6.2831853); }
float op_exp(float a) { return a > -87.0 ? exp(min(a, 88.0)) : 0.0; }
float op_log(float a) { return a > 0.0 ? log(a) : 0.0; }
float op_decay(float a) { return abs(a) < 0.01 ? a - a * a / 2.0 : 1.0 - op_exp(-a); }

float op_modulo(float a, float b) {
    float rest = b == 0.0 ? 0.0 : a - b * floor(a / b);
    if (rest * b < 0.0) rest += b;
    return abs(rest) < abs(b) && rest * b > 0.0 ? rest : 0.0;
}
float op_atan2(float y, float x) {
    float angle = atan(op_divide(min(abs(x), abs(y)), max(abs(x), abs(y))));
    if (abs(y) > abs(x)) angle = 1.5707963 - angle;
    if (x < 0.0) angle = 3.1415927 - angle;
    return y < 0.0 ? -angle : angle;
}
float op_pow(float a, float b) {
    float size = a == 0.0 ? op_equal(b, 0.0) : exp2(clamp(b * log2(abs(a)), -126.0, 127.0));
    return a >= 0.0 ? size : floor(b) != b ? 0.0 : floor(b / 2.0) == b / 2.0 ? size : -size;
}
float op_to_linear(float a) {
    return a > 0.04045 ? pow((min(a, 1.0) + 0.055) / 1.055, 2.4) : share_of(a) / 12.92;
}
float op_to_srgb(float a) {
    return a > 0.0031308 ? pow(min(a, 1.0), 1.0 / 2.4) * 1.055 - 0.055 : share_of(a) * 12.92;
}

vec4 scrambled(uvec4 x) {
    x = (x ^ (x >> 16)) * 0x7FEB352Du;
    x = (x ^ (x >> 15)) * 0x846CA68Bu;
    return vec4(ivec4(x ^ (x >> 16)));
}
float op_noise(float a, float b, float c) {
    vec3 place = clamp(vec3(a, b, c), -1e9, 1e9), f = place - floor(place);
    uvec3 corner = uvec3(ivec3(floor(place))), spacing = uvec3(0x9E3779B1u, 0x85EBCA6Bu, 0xC2B2AE35u);
    uvec3 low = (corner & 1023u) * spacing, high = ((corner + 1u) & 1023u) * spacing;
    uvec4 square = uvec4(low.x, high.x, low.x, high.x) + uvec4(low.yy, high.yy) + 0x51ED270Bu;
    f = f * f * f * (10.0 + f * (6.0 * f - 15.0));
    vec4 plane = mix(scrambled(square + low.z), scrambled(square + high.z), f.z);
    vec2 line = mix(plane.xy, plane.zw, f.y);
    return clamp(mix(line.x, line.y, f.x) / 2147483648.0, -1.0, 1.0);
}
)";
static_assert(graph::noise_period == 1024 && PixelStage::most_passed == 24);

std::string subscript(std::size_t index) { return '[' + std::to_string(index) + ']'; }

std::string input_text(graph::InputRef from) {
    std::string field = "p." + std::string(info(from.input).name);
    if (!info(from.input).indexed) return field;
    const std::size_t rows = from.input == Input::Passed || from.input == Input::Merged ? 4
                             : from.input == Input::Axis || from.input == Input::Light  ? 3
                                                                                        : 0;
    return rows == 0 ? field + subscript(from.index)
                     : field + subscript(from.index / rows) + subscript(from.index % rows);
}

class Translator {
public:
    Translator(const graph::Pixels& pixels, PixelStage& stage)
        : pixels_(pixels), nodes_(pixels.program.nodes), stage_(stage) {}

    std::string write() && {
        for (NodeId id = 0; id < nodes_.size(); ++id) {
            if (nodes_[id].operands().empty()) continue;
            const std::string value =
                nodes_[id].op == Op::Texel ? texel(nodes_[id]) : call(nodes_[id]);
            const std::string& name = names_[id] = 'v' + std::to_string(names_.size());
            text_.append("    float ").append(name).append(" = ").append(value).append(";\n");
        }
        text_ += "    Shaded s = Shaded(vec4(0.0), 0.0, 1.0, vec2(0.0), vec4(0.0));\n";
        for (const graph::Output& output : pixels_.program.outputs) {
            const bool is_share = output.sink == Sink::Shade || output.sink == Sink::Additive;
            text_ += "    s." + std::string(info(output.sink).name) +
                     (info(output.sink).indexed ? subscript(output.index) : "") +
                     (is_share ? " = share_of(" : " = (") + operand(output.node) + ");\n";
        }
        stage_.numbers.resize(stage_.numbers.size() / 4 * 4 + 4);
        return operations_text + ("\nuniform vec4 numbers" + subscript(stage_.numbers.size() / 4)) +
               ";\nShaded shade(Pixel p) {\n" + text_ + "    return s;\n}\n";
    }

private:
    // Each use of a constant has a place of its own, so the text does not show which are equal.
    std::string operand(NodeId id) {
        const Node& node = nodes_[id];
        if (node.op == Op::Input) return input_text(node.input());
        if (node.op != Op::Constant) return names_[id];
        const std::size_t place = stage_.numbers.size();
        stage_.numbers.push_back(static_cast<float>(node.number()));
        return "numbers" + subscript(place / 4) + subscript(place % 4);
    }

    std::string call(const Node& node) {
        ++stage_.operations;
        std::string arguments;
        for (const NodeId id : node.operands())
            arguments += (arguments.empty() ? "" : ", ") + operand(id);
        return "op_" + std::string(info(node.op).name) + '(' + arguments + ')';
    }

    // The four channels of one place are read once.
    std::string texel(const Node& node) {
        const std::size_t image = node.immediate / 4;
        const auto [read, is_new] =
            texels_.try_emplace({image, node.slots}, 't' + std::to_string(texels_.size()));
        if (is_new) {
            ++stage_.operations;
            const bool repeats = image == 0 ? pixels_.repeats : pixels_.images[image - 1].repeats;
            text_ += "    vec4 " + read->second + " = texel(" + std::to_string(image) + ", vec2(" +
                     operand(node.slots[0]);
            text_ += ", " + operand(node.slots[1]);
            text_ += "), " + operand(node.slots[2]) + (repeats ? ", true);\n" : ", false);\n");
        }
        return read->second + subscript(node.immediate % 4);
    }

    const graph::Pixels& pixels_;
    std::span<const Node> nodes_;
    PixelStage& stage_;
    std::string text_;
    std::map<NodeId, std::string> names_;
    std::map<std::pair<std::size_t, std::array<NodeId, graph::max_operands>>, std::string> texels_;
};

}  // namespace

std::unique_ptr<const PixelStage> translate(const graph::Pixels& pixels,
                                            std::span<const Texture> textures) {
    if (pixels.program.empty()) return nullptr;
    auto stage = std::make_unique<PixelStage>();
    stage->glsl = Translator(pixels, *stage).write();
    stage->id = graph::digest(std::as_bytes(std::span(stage->glsl)));
    for (const graph::PixelImage& image : pixels.images)
        stage->images.push_back({&textures[image.texture], image.repeats});
    stage->passed = pixels.passed;
    stage->glows = pixels.program.find(Sink::Glow) != nullptr;
    stage->distorts = pixels.program.find(Sink::Shift) != nullptr;
    stage->needs_gap = pixels.program.reads(Input::Gap);
    stage->merges = pixels.program.find(Sink::Weight) != nullptr;
    stage->fade = pixels.fade;
    stage->summary = pixels.summary;
    return stage;
}

}  // namespace mote::shading
