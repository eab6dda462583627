#include "runtime/shading/pixels.hpp"

#include <algorithm>
#include <map>

#include "runtime/graph/envelope.hpp"
#include "runtime/shading/operations_text.hpp"
#include "runtime/shading/statements.hpp"

namespace mote::shading {
namespace {

using graph::Input;
using graph::Node;
using graph::NodeId;
using graph::Op;
using graph::Sink;

constexpr const char* types_text = R"(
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
)";
static_assert(PixelStage::most_passed == 24);

std::string input_text(graph::InputRef from) {
    std::string field = "p." + std::string(info(from.input).name);
    if (!info(from.input).indexed) return field;
    const std::size_t rows = from.input == Input::Passed || from.input == Input::Merged ? 4
                             : from.input == Input::Axis || from.input == Input::Light  ? 3
                                                                                        : 0;
    return rows == 0 ? field + subscript(from.index)
                     : field + subscript(from.index / rows) + subscript(from.index % rows);
}

class PixelStatements final : Statements {
public:
    PixelStatements(const graph::Pixels& pixels, PixelStage& stage)
        : Statements(pixels.program), pixels_(pixels), stage_(stage) {}

    std::string write() && {
        assign_all();
        text_ += "    Shaded s = Shaded(vec4(0.0), 0.0, 1.0, vec2(0.0), vec4(0.0));\n";
        for (const graph::Output& output : pixels_.program.outputs) {
            const bool is_share = output.sink == Sink::Shade || output.sink == Sink::Additive;
            text_ += "    s." + std::string(info(output.sink).name) +
                     (info(output.sink).indexed ? subscript(output.index) : "") +
                     (is_share ? " = share_of(" : " = (") + operand(output.node) + ");\n";
        }
        stage_.numbers.resize(stage_.numbers.size() / 4 * 4 + 4);
        return std::string(types_text) + operations_text +
               ("\nuniform vec4 numbers" + subscript(stage_.numbers.size() / 4)) +
               ";\nShaded shade(Pixel p) {\n" + text_ + "    return s;\n}\n";
    }

private:
    // Each use of a constant has a place of its own, so the text does not show which are equal.
    std::string leaf(const Node& node) override {
        if (node.op == Op::Input) return input_text(node.input());
        const std::size_t place = stage_.numbers.size();
        stage_.numbers.push_back(static_cast<float>(node.number()));
        return "numbers" + subscript(place / 4) + subscript(place % 4);
    }

    std::string value_of(const Node& node) override {
        if (node.op == Op::Texel) return texel(node);
        ++stage_.operations;
        return call(node, {});
    }

    // The four channels of one place are read once.
    std::string texel(const Node& node) {
        const std::size_t image = node.source() / 4;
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
    PixelStage& stage_;
    std::map<std::pair<std::size_t, std::array<NodeId, graph::max_operands>>, std::string> texels_;
};

}  // namespace

std::unique_ptr<const PixelStage> translate(const graph::Pixels& pixels,
                                            std::span<const Texture> textures) {
    if (pixels.program.empty()) return nullptr;
    auto stage = std::make_unique<PixelStage>();
    stage->glsl = PixelStatements(pixels, *stage).write();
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
