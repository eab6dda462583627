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
        std::vector<float> numbers;
        for (const auto& [normal, uv] : mesh.surface)
            numbers.insert(numbers.end(), {normal.x, normal.y, normal.z, uv.x, uv.y});
        const auto surface = numbers.empty() ? 0 : builder_.CreateVector(numbers);
        return stored::CreateMesh(builder_, builder_.CreateVectorOfStructs(corners), mesh.convex,
                                  surface);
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
                                   event.usual, write(event.report), stored_optional(event.counter),
                                   stored_optional(event.nest), event.longest_delay,
                                   event.may_thin);
    }

    Offset<stored::Nest> write(const graph::Nest& nest) {
        return stored::CreateNest(builder_, nest.owner, nest.key, code(nest.start), nest.trigger,
                                  nest.delay, nest.duration, nest.time_scale, nest.inherited,
                                  nest.follows);
    }

    Offset<stored::PixelGrid> write(const std::optional<PixelGrid>& grid) {
        if (!grid) return {};
        std::vector<std::uint32_t> colors;
        for (const Color color : grid->palette)
            colors.push_back(std::bit_cast<std::uint32_t>(color));
        return stored::CreatePixelGrid(builder_, grid->size, builder_.CreateVector(colors));
    }

    Offset<stored::Collider> write(const graph::Collider& collider) {
        return stored::CreateCollider(builder_, code(collider.shape), code(collider.response),
                                      collider.inside, collider.mask);
    }

    Offset<stored::Crowd> write(const graph::Crowd& crowd) {
        const auto meet = write(crowd.meet);
        const auto pair = write(crowd.pair);
        return stored::CreateCrowd(builder_, code(crowd.kind), crowd.key, crowd.first_column,
                                   crowd.traits, crowd.sums, crowd.bonds, meet, pair);
    }

    Offset<stored::Springs> write(const std::optional<graph::Springs>& springs) {
        if (!springs) return {};
        return stored::CreateSprings(builder_, springs->members, springs->branching,
                                     springs->grow_time, springs->per_axis);
    }

    Offset<stored::Pixels> write(const graph::Pixels& pixels) {
        if (pixels.program.empty()) return {};
        std::vector<stored::PixelImage> images;
        for (const graph::PixelImage& image : pixels.images)
            images.emplace_back(image.texture, image.repeats ? 1 : 0);
        const auto program = write(pixels.program);
        const auto summary = write(pixels.summary);
        return stored::CreatePixels(builder_, program, pixels.repeats,
                                    builder_.CreateVectorOfStructs(images), pixels.passed,
                                    stored_optional(pixels.fade), summary);
    }

    Offset<stored::Strip> write(const graph::Strip& strip) {
        const auto look = write(strip.look);
        const auto pixels = write(strip.pixels);
        return stored::CreateStrip(builder_, code(strip.kind), look, strip.texture,
                                   write(strip.material), pixels);
    }

    Offset<stored::Drawing> write(const graph::Drawing& drawing) {
        std::vector<Offset<stored::Program>> programs;
        for (const graph::Program& look : drawing.looks) programs.push_back(write(look));
        const auto looks = builder_.CreateVector(programs);
        const auto pixels = write(drawing.pixels);
        return stored::CreateDrawing(builder_, looks, stored_optional(drawing.texture),
                                     write(drawing.material), code(drawing.sort), drawing.layer,
                                     code(drawing.stance), stored_optional(drawing.mesh), pixels,
                                     drawing.is_text);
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
        const auto drawings = write_each(emitter.drawings);
        const auto events = write_each(emitter.events);
        const auto colliders = write_each(emitter.colliders);
        const auto springs = write(emitter.springs);
        const auto land = write(emitter.land);
        const auto strips = write_each(emitter.strips);
        const auto rescale = emitter.rescale.empty() ? 0 : write(emitter.rescale);
        const auto crowds = emitter.crowds.empty() ? 0 : write_each(emitter.crowds);
        const auto follower =
            std::bit_cast<stored::Follower>(emitter.follower.value_or(graph::Follower()));
        const graph::Body& own = emitter.body;
        const stored::Body body(own.position, own.velocity, own.contact, own.drift, own.force,
                                own.spring);
        stored::EmitterBuilder out(builder_);
        out.add_delay(emitter.delay);
        out.add_duration(emitter.duration);
        out.add_shortest_life(emitter.shortest_life);
        out.add_longest_life(emitter.longest_life);
        out.add_trail_time(emitter.trail_time);
        out.add_name(name);
        out.add_bursts(bursts);
        out.add_population(emitter.population);
        out.add_cap(emitter.cap);
        out.add_capacity(emitter.capacity);
        out.add_columns(columns);
        out.add_held(emitter.held);
        out.add_emission(emission);
        out.add_latch(latch);
        out.add_spawn(spawn);
        out.add_step(step);
        out.add_land(land);
        out.add_drawings(drawings);
        out.add_spared(emitter.spared);
        out.add_events(events);
        out.add_colliders(colliders);
        out.add_springs(springs);
        out.add_body(&body);
        out.add_strips(strips);
        if (own.residue) out.add_residue(*own.residue);
        out.add_nest(emitter.nest);
        if (emitter.follower) out.add_follower(&follower);
        if (emitter.cue) out.add_cue(*emitter.cue);
        out.add_rescale(rescale);
        out.add_crowds(crowds);
        out.add_on_gpu(emitter.on_gpu);
        out.add_keeps_order(emitter.keeps_order);
        out.add_loop(emitter.loop);
        out.add_throttle(emitter.throttle);
        out.add_is_child(emitter.is_child);
        out.add_carried(emitter.carried);
        return out.Finish();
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
        const auto nests =
            effect.nests.size() == 1
                ? 0
                : write_each(std::vector(effect.nests.begin() + 1, effect.nests.end()));
        const auto grid = write(effect.grid);
        const auto camera = std::bit_cast<stored::Point>(preview.camera.value_or(glm::vec3(0)));
        const auto target =
            std::bit_cast<stored::Point>(preview.camera_target.value_or(glm::vec3(0)));
        const auto background =
            preview.background ? std::optional(std::bit_cast<std::uint32_t>(*preview.background))
                               : std::nullopt;
        stored::FinishEffectBuffer(
            builder_,
            stored::CreateEffect(
                builder_, format_version, name, effect.step, effect.prewarm, preview.width,
                preview.height, stored_optional(background), parameters, triggers, tables, textures,
                emitters, effect.axes, events, meshes, preview.camera ? &camera : nullptr,
                preview.camera_target ? &target : nullptr, key, nests, effect.is_top_down, grid));
        return graph::seal(
            std::as_bytes(std::span(builder_.GetBufferPointer(), builder_.GetSize())));
    }
};

}  // namespace

std::vector<std::byte> write(const graph::Effect& effect, std::uint32_t format_version) {
    return Writer().write_file(effect, format_version);
}

}  // namespace mote::compiler
