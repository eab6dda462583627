#include "runtime/gl/frame.hpp"

#include <algorithm>
#include <cstring>
#include <glm/gtc/quaternion.hpp>

namespace mote::gl {
namespace {

// So many vertices in a row are worth a call of their own, which needs no picks.
constexpr std::size_t many_vertices = 6 * 4096;
constexpr std::size_t most_vertices = 1 << 30;  // of a call

std::size_t vertices_each(const Batch& batch) {
    return batch.primitive == Primitive::Meshes ? batch.mesh->corners.size() : 6;
}

std::array<Stream<float>, 3> sides_of(const Batch& mesh) {
    if (mesh.thickness.data == nullptr) return {mesh.width, mesh.width, mesh.width};
    return {mesh.width, mesh.height, mesh.thickness};
}

// Fills a record's slots. A stream that serves twice is copied once.
class StreamCopier {
public:
    StreamCopier(const Batch& batch, PartRecord& record, Words& words)
        : record_(record),
          words_(words),
          size_(batch.size),
          before_(batch.primitive == Primitive::Strips ? 1 : 0) {}

    template <class T>
    void copy(std::size_t slot, Stream<T> stream) {
        if (stream.data == nullptr) return;
        if (stream.stride == 0 || size_ + before_ == 1) {
            record_.slots[slot] = std::bit_cast<std::uint32_t>(stream[0]);
            return;
        }
        record_.bits |= 1U << slot;
        const auto* const bytes = reinterpret_cast<const std::byte*>(stream.data - before_);
        if (std::exchange(last_, bytes) != bytes) {
            const std::size_t count = size_ + 3 * before_;
            last_place_ = static_cast<std::uint32_t>(words_.size() + before_);
            words_.append(bytes, count);
        }
        record_.slots[slot] = last_place_;
    }

    void copy_passed(const Batch& batch) {
        record_.passed = static_cast<std::uint32_t>(words_.size() + before_);
        record_.passed_pitch = static_cast<std::uint32_t>(size_ + 3 * before_);
        for (std::size_t i = 0; i < batch.pixels->passed; ++i)
            words_.append(
                reinterpret_cast<const std::byte*>(batch.passed + i * batch.passed_pitch - before_),
                record_.passed_pitch);
    }

private:
    PartRecord& record_;
    Words& words_;
    std::size_t size_, before_;
    const std::byte* last_ = nullptr;
    std::uint32_t last_place_ = 0;
};

void copy_streams(const Batch& batch, PartRecord& record, Words& words) {
    using enum PartRecord::Slot;
    StreamCopier copier(batch, record, words);
    copier.copy(X, batch.x);
    copier.copy(Y, batch.y);
    if (batch.space != nullptr && batch.space->dimensions == 3) copier.copy(Z, batch.z);
    copier.copy(Colour, batch.color);
    copier.copy(Frame, batch.frame);
    copier.copy(PivotX, batch.pivot[0]);
    copier.copy(PivotY, batch.pivot[1]);
    if (batch.pixels != nullptr) copier.copy_passed(batch);
    if (batch.primitive == Primitive::Meshes || batch.facing == Facing::Turned) {
        for (std::size_t i = 0; const Stream<float> part : batch.orientation)
            copier.copy(Vector + i++, part);
    }
    if (batch.is_faint) copier.copy(Opacity, batch.opacity);
    if (batch.primitive == Primitive::Meshes) {
        for (std::size_t i = 0; const Stream<float> side : sides_of(batch))
            copier.copy(Width + i++, side);
        return;
    }
    copier.copy(Width, batch.width);
    copier.copy(Height, batch.height);
    copier.copy(Turn, batch.primitive == Primitive::Strips ? batch.along : batch.rotation);
    if (batch.facing != Facing::Direction) return;
    for (std::size_t i = 0; const Stream<float> part : batch.direction)
        copier.copy(Vector + i++, part);
}

std::uint32_t style_of(const Batch& batch, const Placed& image) {
    const Material& material = batch.material;
    const auto bit = [](bool holds, std::uint32_t which) { return holds ? which : 0; };
    const bool has_own_uv = batch.primitive == Primitive::Quads;
    return static_cast<std::uint32_t>(batch.primitive) << PartRecord::primitive_shift |
           static_cast<std::uint32_t>(batch.facing) << PartRecord::facing_shift |
           bit(material.mirror_x && !has_own_uv, PartRecord::mirror_x) |
           bit(material.mirror_y && !has_own_uv, PartRecord::mirror_y) |
           bit(material.filter == Filter::Nearest, PartRecord::nearest) |
           bit(material.blend.mode != BlendMode::Factors, PartRecord::premultiply) |
           bit(material.blend.mode == BlendMode::Add, PartRecord::adds) |
           bit(batch.is_faint, PartRecord::faint) | bit(image.is_straight, PartRecord::straight) |
           bit(image.is_layered, PartRecord::layered) | bit(image.is_atlas, PartRecord::atlas);
}

}  // namespace

Status Frame::pack(std::span<const Batch> batches, const Api& gl, Textures& textures,
                   const Target& target, const Submit& submit) {
    gl_ = &gl;
    textures_ = &textures;
    submit_ = &submit;
    has_depth_ = target.has_depth;
    clear();
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const Batch& batch = batches[i];
        if (batch.size == 0) continue;
        // A small piece of a list is not worth copying all its parts for.
        bool is_sparse = false;
        if (batch.primitive == Primitive::Mixed && batch.parts.data() != mixed_.data()) {
            std::size_t drawn = 0;
            std::size_t all = 0;
            for (const Batch& later : batches.subspan(i))
                drawn += later.layer == batch.layer ? later.size : 0;
            for (const Batch& part : batch.parts) all += part.size;
            is_sparse = drawn * 16 < all;
        }
        if (Status added = batch.primitive == Primitive::Mixed ? add_mixed(batch, is_sparse)
                                                               : add_plain(batch);
            !added)
            return added;
    }
    return submit(*this);
}

void Frame::clear() {
    words.clear();
    picks.clear();
    records.clear();
    calls.clear();
    meshes_.clear();
    mixed_ = {};
    std::ranges::fill(mixed_parts_, Part());
}

Status Frame::add_plain(const Batch& batch) {
    Part part;
    if (Status copied = copy(batch, part); !copied) return copied;
    add_items(part, 0, batch.size);
    return {};
}

// Opaque meshes go first: the depth buffer then gives what drawing them in order would.
Status Frame::add_mixed(const Batch& batch, bool is_sparse) {
    if (!is_sparse && std::exchange(mixed_, batch.parts).data() != batch.parts.data())
        mixed_parts_.assign(batch.parts.size(), Part());
    const auto is_solid = [this](const Batch& part) { return depth_use(part) == DepthUse::Write; };
    const bool has_solids = batch.sorted && std::ranges::any_of(batch.parts, is_solid);
    for (int pass = has_solids ? 0 : 1; pass < 2; ++pass) {
        for (std::span rest(batch.picks, batch.size); !rest.empty(); rest = rest.subspan(1)) {
            if (!is_sparse && pass == 1) rest = rest.subspan(add_to_last_call(rest));
            if (rest.empty()) break;
            const Pick pick = rest.front();
            const Batch& source = batch.parts[pick.part];
            if (has_solids && (source.material.opaque && is_solid(source)) != (pass == 0)) continue;
            if (is_sparse) {
                if (Status added = add_plain(source.slice(pick.item, 1)); !added) return added;
                continue;
            }
            Part& part = mixed_parts_[pick.part];
            if (part.batch == nullptr) {
                if (Status copied = copy(source, part); !copied) return copied;
            }
            add_items(part, pick.item, 1);
        }
    }
    return {};
}

// Returns how many it has taken: those up to the first whose part has not joined that call.
std::size_t Frame::add_to_last_call(std::span<const Pick> wanted) {
    const std::size_t call = calls.size();
    if (call == 0) return 0;
    const Part* const parts = mixed_parts_.data();
    std::uint32_t* const pairs = picks.extend(2 * wanted.size());
    std::size_t count = 0;
    for (; count < wanted.size() && parts[wanted[count].part].last_call == call; ++count) {
        pairs[2 * count] = parts[wanted[count].part].number;
        pairs[2 * count + 1] = wanted[count].item;
    }
    picks.shorten(2 * (wanted.size() - count));
    calls.back().items += count;
    return count;
}

DepthUse Frame::depth_use(const Batch& batch) const {
    if (!has_depth_ || batch.space == nullptr || !batch.space->shares_depth) return DepthUse::None;
    return batch.material.opaque ? DepthUse::Write : DepthUse::Test;
}

Status Frame::copy(const Batch& batch, Part& part) {
    if (records.size() == most_parts) {
        if (Status submitted = (*submit_)(*this); !submitted) return submitted;
        clear();
    }
    const Material& material = batch.material;
    const glm::uvec2 grid =
        batch.primitive == Primitive::Sprites || batch.primitive == Primitive::Meshes
            ? glm::uvec2(material.frame_columns, material.frame_rows)
            : glm::uvec2(1);
    const Result<Placed> image = textures_->find(*gl_, *batch.texture, grid);
    if (!image) return image.error();
    // Added light is what covers with an alpha of 0.
    BlendState blend =
        blend_state(material.blend.mode == BlendMode::Add ? Blend() : material.blend);
    blend.premultiply = true;
    part = {&batch,
            static_cast<std::uint32_t>(records.size()),
            {blend, batch.space, depth_use(batch), batch.pixels, batch.grid},
            *image};
    if (Status found = find_further_images(part); !found) return found;

    PartRecord& record = records.emplace_back();
    record.bits = style_of(batch, *image);
    record.tint = batch.tint;
    record.y_up = batch.y_up && batch.space == nullptr ? 1 : 0;
    record.region = image->region;
    record.texels = image->texels;
    record.grid = grid.x | grid.y << 16;
    record.texture_and_layer = image->texture << 8 | image->layer;
    if (batch.primitive == Primitive::Quads) {
        record.slots[PartRecord::Height] =
            std::bit_cast<std::uint32_t>(static_cast<float>(batch.texture->width));
        record.slots[PartRecord::Turn] =
            std::bit_cast<std::uint32_t>(static_cast<float>(batch.texture->height));
        record.corners = static_cast<std::uint32_t>(words.size());
        words.append(reinterpret_cast<const std::byte*>(batch.quads),
                     batch.size * sizeof(Quad) / 4);
        return {};
    }
    copy_streams(batch, record, words);
    if (batch.primitive != Primitive::Meshes) return {};
    record.corners = copy_corners(*batch.mesh);
    record.corner_count = static_cast<std::uint32_t>(batch.mesh->corners.size()) |
                          (batch.mesh->surface.empty() ? 0 : 1U << 30) |
                          (material.opaque ? 1U << 31 : 0);
    // Holes show the far wall, but a flat mesh's is its own back.
    const std::vector<glm::vec3>& corners = batch.mesh->corners;
    const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const bool is_flat = std::fabs(glm::dot(normal, corners[0])) <= 1e-3F * glm::length(normal);
    const bool hides_its_back =
        batch.mesh->convex && (is_flat || batch.pixels == nullptr || !batch.pixels->fade);
    if (hides_its_back) record.bits |= PartRecord::convex;
    if (!hides_its_back && part.state.depth != DepthUse::Write && batch.gpu == nullptr)
        record.bits |= PartRecord::face_by_face;
    return {};
}

Status Frame::find_further_images(Part& part) {
    if (part.state.pixels == nullptr) return {};
    for (std::size_t i = 0; const PixelStage::Image& image : part.state.pixels->images) {
        const Result<Placed> placed = textures_->find(*gl_, *image.texture, {1, 1});
        if (!placed) return placed.error();
        if (placed->is_atlas)
            return failure(
                "'" + image.texture->name +
                "' is read by a pixel stage, and so cannot lie in an atlas; use replace_texture");
        part.further[i++] = *placed;
    }
    return {};
}

std::uint32_t Frame::copy_corners(const Mesh& mesh) {
    for (const auto& [known, place] : meshes_) {
        if (known == &mesh) return place;
    }
    const std::uint32_t place =
        meshes_.emplace_back(&mesh, static_cast<std::uint32_t>(words.size())).second;
    std::memcpy(words.extend(3 * mesh.corners.size()), mesh.corners.data(),
                mesh.corners.size() * sizeof(glm::vec3));
    if (!mesh.surface.empty())
        words.append(reinterpret_cast<const std::byte*>(mesh.surface.data()),
                     5 * mesh.surface.size());
    return place;
}

// The last call, if it has picks and can take the part's state and texture; else a new one.
Call& Frame::join_call(Part& part) {
    const auto name = static_cast<int>(part.image.texture);
    const auto has_room = [&](const Call& call) {
        if (part.image.is_atlas) return call.atlas == 0 || call.atlas == part.image.texture;
        return call.numbers.pages.back() == 0 || std::ranges::count(call.numbers.pages, name) > 0;
    };
    if (calls.empty() || calls.back().numbers.first_pick < 0 || calls.back().state != part.state ||
        !has_room(calls.back()))
        calls.push_back({part.state, {static_cast<int>(picks.size()), 0, 0, 6, {}}});
    Call& call = calls.back();
    const auto sampler_for = [&pages = call.numbers.pages](Name texture) {
        const auto own = static_cast<int>(texture);
        const auto place =
            std::ranges::find_if(pages, [own](int page) { return page == own || page == 0; });
        *place = own;
        return static_cast<float>(place - pages.begin());
    };
    if (part.image.is_atlas) {
        call.atlas = part.image.texture;
    } else {
        sampler_for(part.image.texture);
    }
    // All the parts of a call have one pixel stage, and so the same images.
    for (std::size_t i = 0; part.state.pixels != nullptr && i < part.state.pixels->images.size();
         ++i) {
        const Placed& image = part.further[i];
        call.images[i] = {image.region, image.texels, static_cast<float>(image.layer),
                          sampler_for(image.texture)};
    }
    call.has_solids = call.has_solids || part.batch->material.opaque;
    call.features |= Features::of(part.batch->primitive) |
                     (call.atlas != 0 || call.numbers.pages[1] != 0 ? Features::many_textures : 0);
    if (part.batch->primitive != Primitive::Meshes) part.last_call = calls.size();
    return call;
}

void Frame::add_items(Part& part, std::uint32_t first, std::size_t count) {
    const std::size_t each = vertices_each(*part.batch);
    const bool sorts_faces = (records[part.number].bits & PartRecord::face_by_face) != 0;
    const auto own_call = [&](std::size_t vertices) -> Call& {
        calls.push_back({part.state, {static_cast<int>(picks.size()), 0, 0, 6, {}}});
        Call& own = join_call(part);
        own.numbers = {-1, static_cast<int>(part.number), static_cast<int>(first),
                       static_cast<int>(vertices), own.numbers.pages};
        part.last_call = 0;
        return own;
    };
    if (const GpuItems* gpu = part.batch->gpu) {
        Call& own =
            own_call(part.batch->primitive == Primitive::Sprites && gpu->looks == 1 ? 4 : each);
        own.items = gpu->looks;
        own.gpu = gpu;
        return;
    }
    while (count * each >= many_vertices && !sorts_faces) {
        Call& own = own_call(each);
        own.items = std::min(count, most_vertices / each);
        first += static_cast<std::uint32_t>(own.items);
        count -= own.items;
    }
    if (count == 0) return;
    Call& call = join_call(part);
    const std::size_t before = picks.size();
    if (part.batch->primitive == Primitive::Meshes) {
        for (std::uint32_t i = 0; i < count; ++i) add_faces(part, first + i);
    } else {
        std::uint32_t* pairs = picks.extend(2 * count);
        for (std::uint32_t i = 0; i < count; ++i) {
            pairs[2 * std::size_t{i}] = part.number;
            pairs[2 * std::size_t{i} + 1] = first + i;
        }
    }
    call.items += (picks.size() - before) / 2;
}

// A pick draws two faces; or one, where they must go from back to front.
void Frame::add_faces(Part& part, std::uint32_t item) {
    const Batch& batch = *part.batch;
    const std::vector<glm::vec3>& corners = batch.mesh->corners;
    const auto faces = static_cast<std::uint32_t>(corners.size() / 3);
    const auto add = [&](std::uint32_t face) {
        std::uint32_t* pair = picks.extend(2);
        pair[0] = part.number | face << 16;
        pair[1] = item;
    };
    if ((records[part.number].bits & PartRecord::face_by_face) == 0) {
        for (std::uint32_t face = 0; face < faces; face += 2) add(face);
        return;
    }
    const auto& [x, y, z, w] = batch.orientation;
    const auto [width, height, thickness] = sides_of(batch);
    glm::vec3 to_viewer(0, 0, 1);
    if (batch.space != nullptr && batch.space->dimensions == 3) {
        const glm::mat4& view = batch.space->view;
        if (batch.space->projection[2][3] != 0)
            to_viewer = -(view * glm::vec4(batch.x[item], batch.y[item], batch.z[item], 1));
        to_viewer = to_viewer * glm::mat3(view);
    }
    to_viewer = (glm::quat(w[item], -x[item], -y[item], -z[item]) * to_viewer) *
                glm::vec3(width[item], height[item], thickness[item]);
    faces_.clear();
    for (std::uint32_t face = 0; face < faces; ++face) {
        const glm::vec3* own = &corners[std::size_t{3} * face];
        const float nearness = glm::dot(own[0] + own[1] + own[2], to_viewer);
        faces_.emplace_back(std::isnan(nearness) ? 0 : nearness, face);
    }
    std::ranges::sort(faces_);
    for (const auto& [nearness, face] : faces_) add(face);
}

}  // namespace mote::gl
