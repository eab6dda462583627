#include "runtime/graph/read.hpp"

#include <algorithm>
#include <cstring>

#include "effect_generated.h"
#include "runtime/graph/envelope.hpp"
#include "runtime/graph/verify.hpp"

namespace mote::graph {
namespace {

template <class T>
std::optional<T> copy(flatbuffers::Optional<T> stored) {
    return stored ? std::optional<T>(*stored) : std::nullopt;
}

// Copies a verified buffer out. Tables in a FlatBuffer may point at the same data, so a small file
// could ask for endless memory: the copy may not outgrow the buffer.
class Unpacker {
public:
    explicit Unpacker(std::size_t buffer_size) : bytes_left_(buffer_size) {}

    bool malformed() const { return malformed_; }

    Effect unpack(const stored::Effect& from) {
        Effect effect;
        effect.name = unpack(*from.name());
        effect.key = from.key() != nullptr ? unpack(*from.key()) : effect.name;
        effect.step = from.step();
        effect.prewarm = from.prewarm();
        effect.preview.width = from.preview_width();
        effect.preview.height = from.preview_height();
        if (const auto color = from.preview_background()) {
            effect.preview.background = std::bit_cast<Color>(*color);
        }
        effect.parameters = unpack_each<ParameterInfo>(*from.parameters());
        effect.triggers = unpack_each<std::string>(*from.triggers());
        effect.tables = unpack_each<Table>(*from.tables());
        effect.textures = unpack_each<Texture>(*from.textures());
        effect.emitters = unpack_each<Emitter>(*from.emitters());
        effect.axes = from.axes();
        effect.events = unpack_any<std::string>(from.events());
        effect.meshes = unpack_any<Mesh>(from.meshes());
        if (const auto* camera = from.preview_camera()) effect.preview.camera = unpack(*camera);
        if (const auto* target = from.preview_camera_target())
            effect.preview.camera_target = unpack(*target);
        for (const Nest& nest : unpack_any<Nest>(from.nests())) effect.nests.push_back(nest);
        effect.is_top_down = from.is_top_down();
        if (const auto* grid = from.grid()) effect.grid = unpack(*grid);
        return effect;
    }

private:
    bool afford(std::size_t bytes) {
        malformed_ = malformed_ || bytes > bytes_left_;
        if (!malformed_) bytes_left_ -= bytes;
        return !malformed_;
    }

    // By bytes, because FlatBuffers' verifier does not check that a vector's items are aligned.
    template <class Item, class T = std::remove_cv_t<std::remove_pointer_t<Item>>>
    std::vector<T> items(const flatbuffers::Vector<Item>& from) {
        if (from.size() == 0 || !afford(from.size() * sizeof(T))) return {};
        std::vector<T> result(from.size());
        std::memcpy(result.data(), from.Data(), result.size() * sizeof(T));
        return result;
    }

    std::string unpack(const flatbuffers::String& from) {
        return afford(from.size()) ? from.str() : std::string();
    }

    Table unpack(const stored::Words& from) { return items(*from.entries()); }

    Texture unpack(const stored::Texture& from) {
        Texture texture{0, from.width(), from.height(), items(*from.pixels())};
        texture.id = digest(std::as_bytes(std::span(texture.pixels))) ^ texture.width;
        if (from.name() != nullptr) texture.name = unpack(*from.name());
        return texture;
    }

    static glm::vec3 unpack(const stored::Point& from) { return {from.x(), from.y(), from.z()}; }

    Mesh unpack(const stored::Mesh& from) {
        Mesh mesh{0, {}, from.convex()};
        for (const stored::Point& corner : items(*from.corners()))
            mesh.corners.push_back(unpack(corner));
        mesh.id = digest(std::as_bytes(std::span(mesh.corners)));
        if (from.surface() == nullptr) return mesh;
        const std::vector<float> numbers = items(*from.surface());
        for (std::size_t i = 0; i + 5 <= numbers.size(); i += 5)
            mesh.surface.push_back(
                {{numbers[i], numbers[i + 1], numbers[i + 2]}, {numbers[i + 3], numbers[i + 4]}});
        mesh.id ^= digest(std::as_bytes(std::span(numbers)));
        return mesh;
    }

    ParameterInfo unpack(const stored::Parameter& from) {
        std::vector<double> values = items(*from.default_value());
        malformed_ = malformed_ || values.size() != slots_per_parameter ||
                     static_cast<ValueType>(from.type()) > ValueType::Bool;
        values.resize(slots_per_parameter);
        const ParameterSlots slots{values[0], values[1], values[2], values[3]};
        return {unpack(*from.name()),
                from_slots(static_cast<ValueType>(from.type()), slots),
                copy(from.min()),
                copy(from.max()),
                static_cast<ParameterScope>(from.scope()),
                from.is_world_point()};
    }

    Program unpack(const stored::Program& from) {
        Program program;
        for (const stored::Node& stored : items(*from.nodes())) {
            Node node{static_cast<Op>(stored.op()),
                      static_cast<Type>(stored.type()),
                      {},
                      stored.immediate()};
            std::copy_n(stored.operands()->data(), max_operands, node.slots.begin());
            program.nodes.push_back(node);
        }
        for (const stored::Output& stored : items(*from.outputs())) {
            program.outputs.push_back(
                {static_cast<Sink>(stored.sink()), stored.index(), stored.node()});
        }
        return program;
    }

    Burst unpack(const stored::Burst& from) {
        return {unpack(*from.program()), from.rounds(), copy(from.trigger())};
    }

    static Material unpack(const stored::Material& from) {
        const Blend blend{static_cast<BlendMode>(from.blend_mode()),
                          static_cast<BlendFactor>(from.blend_source()),
                          static_cast<BlendFactor>(from.blend_destination())};
        return {blend,
                static_cast<Filter>(from.filter()),
                from.frame_columns(),
                from.frame_rows(),
                from.mirror_x(),
                from.mirror_y(),
                from.opaque()};
    }

    Event unpack(const stored::Event& from) {
        return {static_cast<Occasion>(from.occasion()),
                copy(from.collider()),
                copy(from.child()),
                copy(from.name()),
                from.usual(),
                unpack(*from.report()),
                copy(from.counter()),
                copy(from.nest()),
                from.longest_delay(),
                from.may_thin()};
    }

    static Nest unpack(const stored::Nest& from) {
        return {from.owner(),      from.key(),       static_cast<Nest::Start>(from.start()),
                from.trigger(),    from.delay(),     from.duration(),
                from.time_scale(), from.inherited(), from.follows()};
    }

    Crowd unpack(const stored::Crowd& from) {
        return {static_cast<Crowd::Kind>(from.kind()),
                from.key(),
                from.first_column(),
                from.traits(),
                from.sums(),
                from.bonds(),
                unpack(*from.meet()),
                unpack(*from.pair())};
    }

    PixelGrid unpack(const stored::PixelGrid& from) {
        PixelGrid grid{from.size()};
        for (const std::uint32_t color : items(*from.palette()))
            grid.palette.push_back(std::bit_cast<Color>(color));
        return grid;
    }

    static Collider unpack(const stored::Collider& from) {
        return {static_cast<Shape>(from.shape()), static_cast<Response>(from.response()),
                from.inside(), from.mask()};
    }

    Pixels unpack_pixels(const stored::Pixels* from) {
        if (from == nullptr) return {};
        Pixels pixels{unpack(*from->program()), from->repeats(),    {},
                      from->passed(),           copy(from->fade()), unpack(*from->summary())};
        for (const stored::PixelImage& image : items(*from->images()))
            pixels.images.push_back({image.texture(), image.repeats() != 0});
        return pixels;
    }

    Drawing unpack(const stored::Drawing& from) {
        return {unpack_each<Program>(*from.looks()),
                copy(from.texture()),
                unpack(*from.material()),
                static_cast<Sort>(from.sort()),
                from.layer(),
                static_cast<Stance>(from.stance()),
                copy(from.mesh()),
                unpack_pixels(from.pixels()),
                from.is_text()};
    }

    std::vector<Drawing> unpack_drawings(const stored::Emitter& from) {
        if (from.drawings() != nullptr) return unpack_each<Drawing>(*from.drawings());
        if (from.looks() == nullptr || from.material() == nullptr) return {};
        return {{unpack_each<Program>(*from.looks()), copy(from.texture()),
                 unpack(*from.material()), static_cast<Sort>(from.sort()), from.layer(),
                 from.lies_flat() ? Stance::Flat : Stance::Facing, copy(from.mesh())}};
    }

    Strip unpack(const stored::Strip& from) {
        return {static_cast<StripKind>(from.kind()), unpack(*from.look()), from.texture(),
                unpack(*from.material()), unpack_pixels(from.pixels())};
    }

    // A list that older files lack.
    template <class T, class List>
    std::vector<T> unpack_any(const List* from) {
        return from != nullptr ? unpack_each<T>(*from) : std::vector<T>();
    }

    template <class T, class Stored>
    std::vector<T> unpack_each(const flatbuffers::Vector<flatbuffers::Offset<Stored>>& from) {
        std::vector<T> result;
        for (const Stored* item : from) {
            if (afford(sizeof(flatbuffers::uoffset_t))) result.push_back(unpack(*item));
        }
        return result;
    }

    Emitter unpack(const stored::Emitter& from) {
        Emitter emitter;
        emitter.name = unpack(*from.name());
        emitter.delay = from.delay();
        emitter.duration = from.duration();
        emitter.loop = from.loop();
        emitter.bursts = unpack_each<Burst>(*from.bursts());
        emitter.population = from.population();
        emitter.cap = from.cap();
        emitter.capacity = from.capacity();
        emitter.shortest_life = from.shortest_life();
        emitter.longest_life = from.longest_life();
        for (const std::uint8_t type : items(*from.columns())) {
            emitter.columns.push_back(static_cast<Type>(type));
        }
        emitter.held = from.held();
        emitter.emission = unpack(*from.emission());
        emitter.latch = unpack(*from.latch());
        emitter.spawn = unpack(*from.spawn());
        emitter.step = unpack(*from.step());
        emitter.drawings = unpack_drawings(from);
        emitter.throttle = from.throttle();
        emitter.spared = from.spared();
        unpack_links(from, emitter);
        return emitter;
    }

    void unpack_links(const stored::Emitter& from, Emitter& emitter) {
        emitter.is_child = from.is_child();
        emitter.events = unpack_any<Event>(from.events());
        emitter.colliders = unpack_any<Collider>(from.colliders());
        if (const auto* springs = from.springs()) {
            emitter.springs = {springs->members(), springs->branching(), springs->grow_time(),
                               springs->per_axis()};
        }
        if (const auto* body = from.body()) {
            emitter.body = {body->position(), body->velocity(), body->contact(),
                            body->drift(),    body->force(),    body->spring()};
        }
        emitter.body.residue = copy(from.residue());
        if (from.land() != nullptr) emitter.land = unpack(*from.land());
        emitter.strips = unpack_any<Strip>(from.strips());
        emitter.trail_time = from.trail_time();
        emitter.carried = from.carried();
        emitter.crowds = unpack_any<Crowd>(from.crowds());
        emitter.on_gpu = from.on_gpu();
        emitter.keeps_order = from.keeps_order();
        emitter.nest = from.nest();
        if (const auto* own = from.follower())
            emitter.follower = {own->leader(), own->place(), own->base(), own->velocity()};
        emitter.cue = copy(from.cue());
        if (from.rescale() != nullptr) emitter.rescale = unpack(*from.rescale());
    }

    std::size_t bytes_left_;
    bool malformed_ = false;
};

template <class Root>
const Root* verified_root(std::span<const std::uint8_t> buffer) {
    flatbuffers::Verifier verifier(buffer.data(), buffer.size());
    const bool sound = verifier.VerifyBuffer<Root>(stored::EffectIdentifier());
    return sound ? flatbuffers::GetRoot<Root>(buffer.data()) : nullptr;
}

}  // namespace

Result<Effect> read(std::span<const std::byte> file) {
    const auto unsealed = unseal(file);
    if (!unsealed) return unsealed.error();
    const Error malformed{ErrorCode::Damaged,
                          "the compiled effect is damaged: its structure is invalid"};
    if (unsealed->empty() || unsealed->size() >= FLATBUFFERS_MAX_BUFFER_SIZE) return malformed;

    // The caller's bytes may lie at any address, and FlatBuffers reads them in place.
    std::vector<std::uint8_t> buffer(unsealed->size());
    std::memcpy(buffer.data(), unsealed->data(), buffer.size());

    const auto* header = verified_root<stored::Header>(buffer);
    if (header == nullptr || header->format_version() == 0) return malformed;
    if (header->format_version() > format_version) {
        return Error{ErrorCode::NewerFormat,
                     "the effect has format version " + std::to_string(header->format_version()) +
                         ", and this Mote reads up to version " + std::to_string(format_version) +
                         "; update Mote, or compile the effect again with this one"};
    }
    const auto* root = verified_root<stored::Effect>(buffer);
    if (root == nullptr) return malformed;

    Unpacker unpacker(buffer.size());
    Effect effect = unpacker.unpack(*root);
    if (unpacker.malformed()) return malformed;
    if (const auto fault = find_fault(effect)) {
        const std::string place =
            fault->emitter ? "in emitter " + std::to_string(*fault->emitter) + ", " : "";
        return Error{ErrorCode::Damaged, "the compiled effect is invalid: " + place + fault->cause};
    }
    return effect;
}

}  // namespace mote::graph
