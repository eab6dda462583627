#include "runtime/shading/particles.hpp"

#include "runtime/graph/envelope.hpp"
#include "runtime/shading/collision_text.hpp"
#include "runtime/shading/operations_text.hpp"
#include "runtime/shading/statements.hpp"

namespace mote::shading {
namespace {

using graph::Input;
using graph::Node;
using graph::Sink;
using graph::Word;
using std::to_string;

constexpr const char* life_text = R"(
#define step_elapsed uintBitsToFloat(given[0].z)
#define step_length uintBitsToFloat(given[0].w)

struct Life { float elapsed, lifetime, progress; bool is_alive; };

// In units of two flicks.
float halved(uvec2 time) { return float(time.y) * 2147483648.0 + float(time.x >> 1); }
Life life_of(uvec2 birth, uvec2 span, bool is_wide, float ends) {
    uvec2 now = given[0].xy;
    uvec2 age = uvec2(now.x - birth.x, is_wide ? now.y - birth.y - uint(now.x < birth.x) : 0u);
    bool is_young = age.y < span.y || (age.y == span.y && age.x < span.x);
    return Life(halved(age) / 352800000.0, halved(span) / 352800000.0, op_divide(halved(age), halved(span)),
                is_young && step_elapsed < ends);
}
)";
static_assert(flicks_per_second == 2 * 352'800'000 && Given::now == 0 && Given::step_elapsed == 2 &&
              Given::step_length == 3 && Given::shift == 4);

constexpr const char* look_type_text = R"(
struct Look {
    vec3 position, size;
    float rotation, frame;
    uint color;
    float opacity;
    vec3 heading;
    vec4 orientation;
    vec2 pivot;
    float passed[24];
};
)";
static_assert(PixelStage::most_passed == 24);

std::string bits_text(Word bits) { return to_string(bits) + 'u'; }
std::string as_float(const std::string& bits) { return "uintBitsToFloat(" + bits + ')'; }
std::string float_text(float value) { return as_float(bits_text(std::bit_cast<Word>(value))); }

std::string word_text(const char* record, std::uint32_t word) {
    return record + to_string(word / 4) + subscript(word % 4);
}

std::string store_text(std::uint32_t word, const std::string& value) {
    return "    " + word_text("next", word) + " = floatBitsToUint(finite(" + value + "));\n";
}

GpuProgram program_of(std::string glsl) {
    const std::uint64_t id = graph::digest(std::as_bytes(std::span(glsl)));
    return {std::move(glsl), id};
}

}  // namespace

// The statements of one program, which follow `Life life`.
class ParticleTranslator::Body final : Statements {
public:
    Body(const graph::Program& program, ParticleTranslator& owner)
        : Statements(program), program_(program), owner_(owner), layout_(owner.layout_) {
        assign_all();
    }

    std::string as_update(std::size_t colliders) && {
        for (const graph::Output& output : program_.outputs) {
            if (output.sink != Sink::Column) continue;
            const std::uint32_t word = layout_.first_of_programs + output.index;
            text_ += program_.nodes[output.node].type == graph::Type::Bits
                         ? "    " + word_text("next", word) + " = " + operand(output.node) + ";\n"
                         : store_text(word, operand(output.node));
        }
        if (layout_.ends && program_.find(Sink::Kill) != nullptr)
            text_ += "    if (" + result(Sink::Kill) + " != 0.0) { " +
                     word_text("next", *layout_.ends) + " = 0u; return; }\n";
        if (colliders > 0) follow_path(colliders);
        return std::move(text_);
    }

    std::string as_look(bool is_mesh) && {
        for (const graph::Output& output : program_.outputs) {
            text_ += "    look." + std::string(info(output.sink).name) +
                     (info(output.sink).indexed ? subscript(output.index) : "") + " = " +
                     (output.sink == Sink::Color ? operand(output.node)
                                                 : result(output.sink, output.index)) +
                     ";\n";
        }
        if (program_.find(Sink::Opacity) == nullptr)
            text_ += "    look.opacity = float(look.color >> 24) / 255.0;\n";
        // Before format 3 a mesh had one size.
        if (is_mesh && program_.find(Sink::Size, 2) == nullptr)
            text_ += "    look.size = look.size.xxx;\n";
        return std::move(text_);
    }

private:
    std::string leaf(const Node& node) override {
        const auto typed = [&node](const std::string& bits) {
            return node.type == graph::Type::Bits ? bits : as_float(bits);
        };
        if (node.op == graph::Op::Constant)
            return node.type == graph::Type::Bits ? bits_text(static_cast<Word>(node.immediate))
                                                  : float_text(static_cast<float>(node.number()));
        const auto [input, index] = node.input();
        switch (input) {
            case Input::Held: return typed("given" + subscript(index / 4) + subscript(index % 4));
            case Input::Id: return word_text("record", 0);
            case Input::Lifetime: return "life.lifetime";
            case Input::Progress: return "life.progress";
            case Input::StepElapsed: return "min(life.elapsed, step_elapsed)";
            case Input::Column: break;
            default: return "life.elapsed";
        }
        const std::uint32_t word = layout_.first_of_programs + index;
        const std::uint32_t axis = word - layout_.body.position;
        std::string stored = typed(word_text("record", word));
        if (!layout_.drift || axis >= layout_.axes) return stored;
        return '(' + stored + " - " + as_float(word_text("record", *layout_.drift + axis)) +
               " * (step_length - step_elapsed))";
    }

    std::string value_of(const Node& node) override {
        return call(node, info(node.op).reads_table ? owner_.table_text(node.source()) : "");
    }

    std::string result(Sink sink, std::uint32_t index = 0) {
        const graph::Output* output = program_.find(sink, index);
        return output != nullptr ? "finite(" + operand(output->node) + ')' : "0.0";
    }

    // With commas between them.
    std::string results(Sink sink, std::uint32_t first, std::uint32_t count) {
        std::string list = result(sink, first);
        for (std::uint32_t i = 1; i < count; ++i) list += ", " + result(sink, first + i);
        return list;
    }

    std::string next_vector(std::uint32_t first) const {
        return as_float("uvec3(" + word_text("next", first) + ", " + word_text("next", first + 1) +
                        ", " + (layout_.axes == 3 ? word_text("next", first + 2) : "0u") + ')');
    }

    void store_vector(std::uint32_t first, const std::string& value) {
        for (std::uint32_t axis = 0; axis < layout_.axes; ++axis)
            text_ += store_text(first + axis, value + subscript(axis));
    }

    void follow_path(std::size_t colliders) {
        using graph::MediumField;
        using graph::SurfaceField;
        const auto vector = [this](Sink sink, std::uint32_t first) {
            return "vec3(" + results(sink, first, 3) + "), ";
        };
        const graph::Body& body = layout_.body;
        store_vector(layout_.drift.value(), "vec3(0.0)");
        text_ += "    if (" + result(Sink::Near) + " == 0.0) return;\n";
        for (std::uint32_t i = 0; i < colliders; ++i) {
            const std::uint32_t first = i * SurfaceField::count;
            text_ += "    surfaces" + subscript(i) + " = Surface(" +
                     vector(Sink::Surface, first + SurfaceField::centre) + "mat3(" +
                     results(Sink::Surface, first + SurfaceField::rows, 9) + "), " +
                     vector(Sink::Surface, first + SurfaceField::velocity) +
                     vector(Sink::Surface, first + SurfaceField::jump) +
                     results(Sink::Surface, first + SurfaceField::restitution, 3) + ");\n";
        }
        text_ += "    path = Path(State(" + next_vector(body.position) + ", " +
                 next_vector(body.velocity) + "), " + vector(Sink::Medium, MediumField::pull) +
                 vector(Sink::Medium, MediumField::rate) + vector(Sink::Medium, MediumField::kick) +
                 as_float(word_text("next", body.contact)) +
                 ", 0.0, false);\n"
                 "    vec3 start = follow_path();\n"
                 "    vec3 drift = path.time > 1e-3 * step_length ? (path.now.position - start) / "
                 "path.time : vec3(0.0);\n"
                 "    path.now.position += drift * (step_length - path.time);\n";
        store_vector(body.position, "path.now.position");
        store_vector(body.velocity, "path.now.velocity");
        store_vector(layout_.drift.value(), "drift");
        if (body.residue) store_vector(*body.residue, "vec3(0.0)");
        text_ += store_text(body.contact, "path.contact");
        if (layout_.ends)
            text_ += "    if (path.is_killed)" +
                     store_text(*layout_.ends, "min(path.time, step_length)");
    }

    const graph::Program& program_;
    ParticleTranslator& owner_;
    const RecordLayout& layout_;
};

void ParticleTranslator::add_update(const graph::Program& program,
                                    std::span<const graph::Collider> colliders, std::size_t given) {
    std::string text = head(given), copies, list;
    for (std::uint32_t i = 0; i < layout_.words / 4; ++i) {
        text += "flat out uvec4 next" + to_string(i) + ";\n";
        copies += "    next" + to_string(i) + " = record" + to_string(i) + ";\n";
    }
    for (const graph::Collider& collider : colliders)
        list += (list.empty() ? "ivec3(" : ", ivec3(") +
                to_string(static_cast<int>(collider.shape)) + ", " +
                to_string(static_cast<int>(collider.response)) +
                (collider.inside ? ", 1)" : ", 0)");
    if (!colliders.empty())
        text += "const ivec3 colliders" + subscript(colliders.size()) + " = ivec3[](" + list +
                ");\n" + collision_text;
    text +=
        "void main() {\n" + copies + "    gl_Position = vec4(0.0);\n    Life life = own_life();\n";
    if (layout_.ends)
        text += "    if (!life.is_alive) " + word_text("next", *layout_.ends) + " = 0u;\n";
    text += "    if (!life.is_alive) return;\n" + Body(program, *this).as_update(colliders.size()) +
            "}\n";
    out_.updates.push_back(program_of(std::move(text)));
}

void ParticleTranslator::add_looks(std::span<const graph::Program> looks, bool is_mesh,
                                   std::size_t given) {
    std::string text = head(given) + look_type_text +
                       "bool find_look(int which, out Look look) {\n"
                       "    look.position = look.size = look.heading = vec3(0.0);\n"
                       "    look.rotation = look.frame = look.opacity = 0.0;\n"
                       "    look.color = 0u;\n"
                       "    look.orientation = vec4(0.0);\n"
                       "    look.pivot = vec2(0.0);\n"
                       "    for (int i = 0; i < 24; ++i) look.passed[i] = 0.0;\n"
                       "    Life life = own_life();\n"
                       "    if (!life.is_alive) return false;\n";
    for (std::size_t i = 0; i < looks.size(); ++i)
        text += "  if (which == " + to_string(i) + ") {\n" +
                Body(looks[i], *this).as_look(is_mesh) + "  }\n";
    out_.looks.push_back(program_of(
        text + "    look.position += uintBitsToFloat(given[1].xyz);\n    return true;\n}\n"));
}

std::string ParticleTranslator::head(std::size_t given) const {
    std::string text = "uniform uvec4 given" + subscript(given / 4) + ";\n";
    for (std::uint32_t i = 0; i < layout_.words / 4; ++i)
        text += "layout(location = " + to_string(i) + ") in uvec4 record" + to_string(i) + ";\n";
    const auto time_at = [this](std::uint32_t low) {
        return "uvec2(" + word_text("record", low) + ", " +
               (layout_.wide ? word_text("record", low + 1) : "0u") + ')';
    };
    const std::string span =
        layout_.span ? time_at(*layout_.span)
                     : "uvec2(" + bits_text(static_cast<Word>(layout_.fixed_span)) + ", " +
                           bits_text(static_cast<Word>(layout_.fixed_span >> 32)) + ')';
    return text + operations_text + particle_operations_text + life_text +
           "Life own_life() { return life_of(" + time_at(1) + ", " + span +
           (layout_.wide ? ", true, " : ", false, ") +
           (layout_.ends ? as_float(word_text("record", *layout_.ends))
                         : float_text(RecordLayout::never)) +
           "); }\n";
}

std::string ParticleTranslator::table_text(std::size_t table) {
    const graph::Table& entries = tables_[table];
    const auto [start, is_new] = table_starts_.try_emplace(table, entries_);
    if (is_new) {
        entries_ += entries.size();
        out_.tables.resize((entries_ + GpuEmitter::table_width - 1) / GpuEmitter::table_width *
                           GpuEmitter::table_width);
        std::ranges::copy(entries, &out_.tables[start->second]);
    }
    return "ivec2(" + to_string(start->second) + ", " + to_string(entries.size() - 1) + ')';
}

}  // namespace mote::shading
