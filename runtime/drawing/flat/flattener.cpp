#include "runtime/drawing/flat/flattener.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "runtime/drawing/channels.hpp"
#include "runtime/drawing/flat/band.hpp"
#include "runtime/drawing/flat/cell.hpp"
#include "runtime/drawing/tint.hpp"
#include "runtime/machine/kernels.hpp"

namespace mote::drawing {
namespace {

bool draw_alike(const Batch& a, const Batch& b) {
    return &a == &b || (a.texture->id == b.texture->id && a.material == b.material &&
                        a.primitive == b.primitive && a.mesh == b.mesh &&
                        (a.mesh == nullptr || a.light == b.light) && a.layer == b.layer &&
                        a.depth.stride == b.depth.stride);
}

// A mesh's orientations, in the viewer's axes.
void turn_to_eye(const Batch& native, Batch& flat, StreamArena<float>& floats) {
    glm::mat3 axes(native.space->view);
    if (glm::determinant(axes) < 0) axes[2] = -axes[2];
    const glm::quat to_eye = glm::quat_cast(axes);
    std::array<float*, 4> parts{};
    for (std::size_t part = 0; part < parts.size(); ++part)
        flat.orientation[part] = {parts[part] = floats.take(native.size), 1};
    const auto& [x, y, z, w] = native.orientation;
    for (std::size_t i = 0; i < native.size; ++i) {
        glm::quat own(w[i], x[i], y[i], z[i]);
        if (!(std::fabs(glm::dot(own, own) - 1) < 0.01F)) own = {1, 0, 0, 0};
        const glm::quat seen = to_eye * own;
        std::tie(parts[0][i], parts[1][i], parts[2][i], parts[3][i]) =
            std::tie(seen.x, seen.y, seen.z, seen.w);
    }
}

// With its tint; and what its pixel stage would have taken away, it loses in alpha.
Batch recolored(Batch native, StreamArena<graph::Word>& words) {
    const bool fades = native.pixels != nullptr && native.pixels->fade;
    if (!fades && native.tint == Color{255, 255, 255, 255}) return native;
    const float* const gone =
        fades ? native.passed + *native.pixels->fade * native.passed_pitch : nullptr;
    const std::ptrdiff_t margin = native.primitive == Primitive::Strips ? 1 : 0;
    graph::Word* const colors = words.take(native.size + 3) + 1;
    for (std::ptrdiff_t i = -margin; i < static_cast<std::ptrdiff_t>(native.size) + 2 * margin;
         ++i) {
        auto own = std::bit_cast<Color>(native.color.data[native.color.stride != 0 ? i : 0]);
        if (fades)
            own.a = static_cast<std::uint8_t>(
                std::lround(own.a * (1 - std::clamp(gone[i], 0.0F, 1.0F))));
        colors[i] = std::bit_cast<graph::Word>(tinted(own, native.tint));
    }
    native.color = {colors, 1};
    return native;
}

// From the effects' pixels.
void put_in_game_units(Batch& flat, glm::vec2 scale, Arenas& arenas) {
    flat.y_up = scale.y < 0;
    if (flat.primitive == Primitive::Quads) {
        Quad* const quads = arenas.quads.take(flat.size);
        for (std::size_t i = 0; i < flat.size; ++i) {
            for (Vertex& corner : quads[i] = flat.quads[i]) {
                corner.x *= scale.x;
                corner.y *= scale.y;
            }
        }
        flat.quads = quads;
        return;
    }
    for (const Channel channel : {X, Y, Width, Height, Thickness, Rotation}) {
        Stream<float>& stream = stream_of(flat, channel);
        const float factor = channel == Y          ? scale.y
                             : channel == Rotation ? scale.y / scale.x
                                                   : scale.x;
        if (stream.stride == 0) {
            stream = arenas.floats.constant(stream[0] * factor);
            continue;
        }
        float* const values = arenas.floats.take(flat.size);
        for (std::size_t i = 0; i < flat.size; ++i) values[i] = stream[i] * factor;
        stream = {values, 1};
    }
    flat.material.mirror_y ^= flat.y_up && flat.primitive == Primitive::Sprites;
}

// With the machine's sine, since the C library's differs from system to system.
glm::quat clockwise(float degrees) {
    const std::array<float, machine::group> half{-degrees / 2};
    std::array<float, machine::group> cos{};
    std::array<float, machine::group> sin{};
    machine::best_kernels().headings(half.data(), 1, cos.data(), sin.data());
    return {cos[0], 0, 0, sin[0]};
}

// Moves the items of a flat batch so that their pivots are where their centres were.
void move_to_pivots(const Batch& native, Batch& flat, StreamArena<float>& floats) {
    float* const x = floats.take(flat.size);
    float* const y = floats.take(flat.size);
    for (std::size_t i = 0; i < flat.size; ++i) {
        const glm::vec2 arm = pivot_of(native, i) * glm::vec2(flat.width[i], flat.height[i]);
        const auto& q = flat.orientation;
        const glm::quat turn = flat.mesh != nullptr ? glm::quat(q[3][i], q[0][i], q[1][i], q[2][i])
                                                    : clockwise(flat.rotation[i]);
        const glm::vec3 turned = turn * glm::vec3(arm.x, -arm.y, 0);
        x[i] = flat.x[i] - turned.x;
        y[i] = flat.y[i] + turned.y;
    }
    flat.x = {x, 1};
    flat.y = {y, 1};
}

}  // namespace

std::span<const Batch> Flattener::flatten(std::span<const Batch> native) {
    batches_.clear();
    parts_.clear();
    const Batch* known = nullptr;  // the parts that were flattened last
    std::size_t first_part = 0;
    for (const Batch& batch : native) {
        if (batch.sorted) flush();
        if (batch.primitive != Primitive::Mixed) {
            add(parts_.emplace_back(flatten_part(batch)), 0, batch.size, nullptr);
            continue;
        }
        if (std::exchange(known, batch.parts.data()) != batch.parts.data()) {
            first_part = parts_.size();
            parts_.resize(first_part + batch.parts.size());
        }
        for (std::size_t i = 0, end = 0; i < batch.size; i = end) {
            const Pick pick = batch.picks[i];
            for (++end; !batch.sorted && end < batch.size && batch.picks[end].part == pick.part &&
                        batch.picks[end].item == pick.item + (end - i);)
                ++end;
            FlatPart& part = parts_[first_part + pick.part];
            if (part.batch.texture == nullptr) part = flatten_part(batch.parts[pick.part]);
            add(part, pick.item, pick.item + (end - i),
                batch.sorted ? &batch.order.data[i] : nullptr);
        }
        if (batch.sorted) flush();
    }
    flush();
    return batches_;
}

FlatPart Flattener::flatten_part(const Batch& given) {
    if (given.space == nullptr) return {given, nullptr, -1e30F};
    const Batch native = recolored(given, arenas_.words);
    if (native.facing >= Facing::Ground) return flatten_standing_sprites(native, arenas_);
    const bool is_strip = native.primitive == Primitive::Strips;
    FlatPart part = is_strip ? flatten_strips(native, arenas_) : project(native);
    if (!is_strip && native.pivot[0].data != nullptr)
        move_to_pivots(native, part.batch, arenas_.floats);
    if (native.space->to_world != glm::dvec2(1))
        put_in_game_units(part.batch, native.space->to_world, arenas_);
    return part;
}

FlatPart Flattener::project(const Batch& native) {
    FlatPart part{blank_like(native, native.primitive)};
    Batch& flat = part.batch;
    flat.size = native.size;
    flat.color = native.color;
    for (const Channel channel : {X, Y, Width, Height, Thickness, Rotation, Frame})
        stream_of(flat, channel) = stream_of(native, channel);
    if (native.mesh != nullptr) turn_to_eye(native, flat, arenas_.floats);
    const auto fresh = [&](Channel channel) {
        float* values = arenas_.floats.take(native.size);
        stream_of(flat, channel) = {values, 1};
        return values;
    };
    if (native.space->dimensions == 2) {
        for (const Channel axis : {X, Y}) {
            if (native.space->origin[axis] == 0) continue;
            float* places = fresh(axis);
            for (std::size_t i = 0; i < native.size; ++i)
                places[i] =
                    static_cast<float>(stream_of(native, axis)[i] + native.space->origin[axis]);
        }
        return part;
    }

    const auto lanes = [&](Channel channel) {
        const Stream<float> stream = stream_of(native, channel);
        return machine::Lanes{reinterpret_cast<const graph::Word*>(stream.data), stream.stride};
    };
    machine::SpriteLanes sprites{lanes(X),      lanes(Y),         lanes(Z),       lanes(Width),
                                 lanes(Height), lanes(Thickness), lanes(Rotation)};
    const bool is_aligned = native.facing == Facing::Direction;
    if (is_aligned) sprites.heading = {lanes(DirectionX), lanes(DirectionY), lanes(DirectionZ)};
    const bool is_round = !is_aligned && native.height.data == native.width.data;
    const bool turns = is_aligned || native.rotation.stride != 0 || native.rotation[0] != 0;
    const machine::Lens lens = lens_of(*native.space);
    machine::best_kernels().project(
        lens, sprites,
        {fresh(X), fresh(Y), fresh(Depth), fresh(Width), is_round ? nullptr : fresh(Height),
         native.mesh != nullptr ? fresh(Thickness) : nullptr, turns ? fresh(Rotation) : nullptr},
        native.size);
    if (is_round) flat.height = flat.width;
    part.nearest = lens.nearest;
    return part;
}

// The native items [first, end).
void Flattener::add(const FlatPart& part, std::size_t first, std::size_t end, const float* order) {
    if (part.firsts != nullptr)
        return add_run({&part.batch, part.firsts[first], part.firsts[end] - part.firsts[first]},
                       order);
    for (std::size_t i = first; part.batch.depth.stride != 0 && i < end; ++i) {
        if (part.batch.depth[i] >= part.nearest) continue;
        add_run({&part.batch, first, i - first}, order);
        first = i + 1;
    }
    add_run({&part.batch, first, end - first}, order);
}

void Flattener::add_run(Run run, const float* order) {
    if (run.count == 0) return;
    if (!runs_.empty() && !draw_alike(*runs_.back().batch, *run.batch)) flush();
    if (order != nullptr) orders_.insert(orders_.end(), run.count, *order);
    if (!runs_.empty() && runs_.back().batch == run.batch &&
        runs_.back().first + runs_.back().count == run.first) {
        runs_.back().count += run.count;
    } else {
        runs_.push_back(run);
    }
}

template <class T, class Of>
Stream<T> Flattener::join(StreamArena<T>& arena, std::size_t size, Of stream_of_batch) {
    const Stream<T> first = stream_of_batch(*runs_.front().batch);
    const auto is_like_first = [&](const Run& run) {
        const Stream<T> own = stream_of_batch(*run.batch);
        return own.stride == 0 && own[0] == first[0];
    };
    if (std::ranges::all_of(runs_, is_like_first)) return first;
    T* const values = arena.take(size);
    T* next = values;
    for (const Run& run : runs_) {
        const Stream<T> own = stream_of_batch(*run.batch);
        for (std::size_t i = 0; i < run.count; ++i) *next++ = own[run.first + i];
    }
    return {values, 1};
}

void Flattener::flush() {
    if (runs_.empty()) return;
    Batch& batch =
        batches_.emplace_back(runs_.front().batch->slice(runs_.front().first, runs_.front().count));
    if (runs_.size() > 1) {
        for (const Run& run : std::span(runs_).subspan(1)) batch.size += run.count;
        const auto join_floats = [&](Channel channel) {
            stream_of(batch, channel) =
                join(arenas_.floats, batch.size,
                     [channel](const Batch& own) { return stream_of(own, channel); });
        };
        join_floats(Depth);
        if (batch.primitive == Primitive::Quads) {
            Quad* next = arenas_.quads.take(batch.size);
            batch.quads = next;
            for (const Run& run : runs_)
                next = std::copy_n(run.batch->quads + run.first, run.count, next);
        } else {
            for (const Channel channel : {X, Y, Width, Rotation, Frame}) join_floats(channel);
            batch.height = batch.width;
            if (std::ranges::any_of(runs_, [](const Run& run) {
                    return run.batch->height.data != run.batch->width.data;
                }))
                join_floats(Height);
            for (const Channel channel : {Thickness, TurnX, TurnY, TurnZ, TurnW}) {
                if (batch.mesh != nullptr) join_floats(channel);
            }
            batch.color =
                join(arenas_.words, batch.size, [](const Batch& own) { return own.color; });
        }
    }
    if (!orders_.empty()) {
        float* order = arenas_.floats.take(orders_.size());
        std::ranges::copy(orders_, order);
        batch.order = {order, 1};
        batch.sorted = true;
    }
    runs_.clear();
    orders_.clear();
}

}  // namespace mote::drawing
