#include "compiler/write.hpp"

#include "effect_generated.h"

namespace mote::compiler {
namespace {

using flatbuffers::Offset;

template <class Enum>
std::uint8_t code(Enum value) {
    return static_cast<std::uint8_t>(value);
}

template <class T>
flatbuffers::Optional<T> stored_optional(const std::optional<T>& value) {
    return value ? flatbuffers::Optional<T>(*value) : flatbuffers::nullopt;
}

// Every part is written in a statement of its own: the order in which a call's arguments are
// evaluated is the C++ compiler's choice, and would move the bytes.
class Writer {
    Offset<flatbuffers::String> write(const std::string& text) {
        return builder_.CreateString(text);
    }

    Offset<stored::Words> write(const graph::Table& table) {
        return stored::CreateWords(builder_, builder_.CreateVector(table));
    }

    Offset<stored::Texture> write(const Texture& texture) {
        const auto pixels = builder_.CreateVector(texture.pixels);
        return stored::CreateTexture(builder_, texture.width, texture.height, pixels,
                                     write(texture.name));
    }

    Offset<stored::Mesh> write(const Mesh& mesh) {
        std::vector<stored::Point> corners;
        corners.reserve(mesh.corners.size());
        for (const glm::vec3 corner : mesh.corners)
            corners.emplace_back(corner.x, corner.y, corner.z);
        return stored::CreateMesh(builder_, builder_.CreateVectorOfStructs(corners), mesh.convex);
    }

    Offset<stored::Parameter> write(const ParameterInfo& parameter) {
        const auto name = write(parameter.name);
        const graph::ParameterSlots slots = graph::to_slots(parameter.default_value);
        const auto value = builder_.CreateVector(slots.data(), slots.size());
        return stored::CreateParameter(builder_, name, code(parameter.default_value.type()), value,
                                       stored_optional(parameter.min),
                                       stored_optional(parameter.max), code(parameter.scope),
                                       parameter.is_world_point);
    }

    Offset<stored::Program> write(const graph::Program& program) {
        std::vector<stored::Node> nodes;
        for (const graph::Node& node : program.nodes) {
            nodes.emplace_back(node.immediate, flatbuffers::make_span(node.slots), code(node.op),
                               code(node.type));
        }
        std::vector<stored::Output> outputs;
        for (const graph::Output& output : program.outputs)
            outputs.emplace_back(output.index, output.node, code(output.sink));
        const auto stored_nodes = builder_.CreateVectorOfStructs(nodes);
        const auto stored_outputs = builder_.CreateVectorOfStructs(outputs);
        return stored::CreateProgram(builder_, stored_nodes, stored_outputs);
    }

    Offset<stored::Burst> write(const graph::Burst& burst) {
        return stored::CreateBurst(builder_, write(burst.program), burst.rounds,
                                   stored_optional(burst.trigger));
    }

    Offset<stored::Material> write(const Material& material) {
        const Blend& blend = material.blend;
        return stored::CreateMaterial(builder_, code(blend.mode), code(blend.source),
                                      code(blend.destination), code(material.filter),
                                      material.frame_columns, material.frame_rows,
                                      material.mirror_x, material.mirror_y, material.opaque);
    }

    Offset<stored::Event> write(const graph::Event& event) {
        return stored::CreateEvent(builder_, code(event.occasion), stored_optional(event.collider),
                                   stored_optional(event.child), stored_optional(event.name),
                                   event.usual, write(event.report),
                                   stored_optional(event.counter));
    }

    Offset<stored::Collider> write(const graph::Collider& collider) {
        return stored::CreateCollider(builder_, code(collider.shape), code(collider.response),
                                      collider.inside);
    }

    Offset<stored::Springs> write(const std::optional<graph::Springs>& springs) {
        if (!springs) return {};
        return stored::CreateSprings(builder_, springs->members, springs->branching,
                                     springs->grow_time, springs->per_axis);
    }

    Offset<stored::Strip> write(const graph::Strip& strip) {
        const auto look = write(strip.look);
        return stored::CreateStrip(builder_, code(strip.kind), look, strip.texture,
                                   write(strip.material));
    }

    template <class T>
    auto write_each(const std::vector<T>& items) {
        std::vector<decltype(write(items.front()))> offsets;
        offsets.reserve(items.size());
        for (const T& item : items) offsets.push_back(write(item));
        return builder_.CreateVector(offsets);
    }

    Offset<stored::Emitter> write(const graph::Emitter& emitter) {
        std::vector<std::uint8_t> types;
        for (const graph::Type type : emitter.columns) types.push_back(code(type));
        const auto name = write(emitter.name);
        const auto bursts = write_each(emitter.bursts);
        const auto columns = builder_.CreateVector(types);
        const auto emission = write(emitter.emission);
        const auto latch = write(emitter.latch);
        const auto spawn = write(emitter.spawn);
        const auto step = write(emitter.step);
        const auto looks = write_each(emitter.looks);
        const auto material = write(emitter.material);
        const auto events = write_each(emitter.events);
        const auto colliders = write_each(emitter.colliders);
        const auto springs = write(emitter.springs);
        const auto land = write(emitter.land);
        const auto strips = write_each(emitter.strips);
        const graph::Body& own = emitter.body;
        const stored::Body body(own.position, own.velocity, own.contact, own.drift, own.force,
                                own.spring);
        return stored::CreateEmitter(
            builder_, name, emitter.delay, emitter.duration, emitter.loop, bursts,
            emitter.population, emitter.cap, emitter.capacity, emitter.shortest_life,
            emitter.longest_life, columns, emitter.held, emission, latch, spawn, step, looks,
            stored_optional(emitter.texture), material, code(emitter.sort), emitter.layer,
            emitter.throttle, emitter.lies_flat, stored_optional(emitter.mesh), emitter.spared,
            emitter.is_child, events, colliders, springs, &body, land, strips, emitter.trail_time,
            emitter.carried, stored_optional(own.residue));
    }

    flatbuffers::FlatBufferBuilder builder_;

public:
    std::vector<std::byte> write_file(const graph::Effect& effect, std::uint32_t format_version) {
        const auto name = write(effect.name);
        const auto key = write(effect.key);
        const auto parameters = write_each(effect.parameters);
        const auto triggers = write_each(effect.triggers);
        const auto tables = write_each(effect.tables);
        const auto textures = write_each(effect.textures);
        const auto emitters = write_each(effect.emitters);
        const Preview& preview = effect.preview;
        const auto events = write_each(effect.events);
        const auto meshes = write_each(effect.meshes);
        const auto camera = std::bit_cast<stored::Point>(preview.camera.value_or(glm::vec3(0)));
        const auto target =
            std::bit_cast<stored::Point>(preview.camera_target.value_or(glm::vec3(0)));
        const auto background =
            preview.background ? std::optional(std::bit_cast<std::uint32_t>(*preview.background))
                               : std::nullopt;
        stored::FinishEffectBuffer(
            builder_,
            stored::CreateEffect(builder_, format_version, name, effect.step, effect.prewarm,
                                 preview.width, preview.height, stored_optional(background),
                                 parameters, triggers, tables, textures, emitters, effect.axes,
                                 events, meshes, preview.camera ? &camera : nullptr,
                                 preview.camera_target ? &target : nullptr, key));
        return graph::seal(
            std::as_bytes(std::span(builder_.GetBufferPointer(), builder_.GetSize())));
    }
};

}  // namespace

std::vector<std::byte> write(const graph::Effect& effect, std::uint32_t format_version) {
    return Writer().write_file(effect, format_version);
}

}  // namespace mote::compiler
