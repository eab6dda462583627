#include "compiler/lowering/sampled_shapes.hpp"

#include <algorithm>

#include "compiler/assets/mesh_regions.hpp"
#include "compiler/lowering/terms.hpp"

namespace mote::compiler {
namespace {

using graph::Op;

// Each entry of its tables is a whole number below 2^24, which a float holds exactly.
const Image* small_enough(const Image* image, lang::Span place, const EmitterLowering& lowering) {
    if (image == nullptr) return nullptr;
    if (image->pixels.size() > 1 << 22) {
        lowering.diagnostics.report(lang::Code::Limit, place,
                                    "an image to emit from may have at most 2048 x 2048 pixels");
        return nullptr;
    }
    lowering.scope.effort->pixels += image->pixels.size();
    return image;
}

bool is_opaque(Color pixel) { return pixel.a >= 128; }

double packed(Color pixel) { return pixel.r << 16 | pixel.g << 8 | pixel.b; }

Quantity unpacked(Scalar color) {
    const auto channel = [color](double weight) {
        return modulo(floor(color / weight), 256) / 255;
    };
    return {channel(65536), channel(256), channel(1), constant(color.arena(), 1)};
}

Quantity texel_at(const Image& image, Vector uv) {
    std::vector<double> colors;
    colors.reserve(image.pixels.size());
    for (const Color pixel : image.pixels) colors.push_back(packed(pixel));
    // It repeats, but 1 is still its far edge.
    const auto cell = [](Scalar share, double cells) {
        return min(floor(select(equal(share, 1), 1, modulo(share, 1)) * cells), cells - 1);
    };
    return unpacked(read_table(
        Op::Fetch, cell(uv.y, image.height) * image.width + cell(uv.x, image.width), colors));
}

// Reads the fields of one of a mesh's pieces.
class PieceReader {
public:
    PieceReader(std::span<const MeshPiece> pieces, Scalar index) : pieces_(pieces), index_(index) {}

    template <int Size>
    Vector operator()(glm::vec<Size, double> MeshPiece::*field) const {
        return Vector::generate(Size, [&](std::uint32_t axis) {
            std::vector<double> entries;
            entries.reserve(pieces_.size());
            for (const MeshPiece& piece : pieces_)
                entries.push_back((piece.*field)[static_cast<int>(axis)]);
            const bool is_same =
                std::ranges::count(entries, entries.front()) == std::ssize(entries);
            return is_same ? constant(index_.arena(), entries.front())
                           : read_table(Op::Fetch, index_, entries);
        });
    }

private:
    std::span<const MeshPiece> pieces_;
    Scalar index_;
};

Scalar pick_by_measure(std::span<const MeshPiece> pieces, Scalar share) {
    std::vector<double> starts{0};
    for (const MeshPiece& piece : pieces) starts.push_back(starts.back() + piece.measure);
    for (double& start : starts) start /= starts.back();
    return read_table(Op::Search, share, std::span(starts).first(pieces.size())) - 1;
}

}  // namespace

std::optional<ShapePoint> lower_picture_shape(const EmitterLowering& lowering,
                                              const TermContext& birth, const Picker& picker) {
    const Element& emitter = lowering.emitter;
    const bool is_text = emitter.kind() == lang::Kind::TextEmitter;
    const lang::Setting* setting = emitter.find(is_text ? Property::Text : Property::Source);
    const auto* source = setting != nullptr ? std::get_if<lang::Text>(&setting->datum) : nullptr;
    if (source == nullptr) return std::nullopt;
    const auto* font =
        emitter.given(Property::Font) ? &emitter.get<lang::Text>(Property::Font) : nullptr;
    const Image* image = small_enough(
        is_text ? lowering.texts.picture(*source, font) : lowering.assets.image(*source),
        source->span, lowering);
    if (image == nullptr) return std::nullopt;
    std::vector<double> places;
    std::vector<double> colors;
    for (std::size_t i = 0; i < image->pixels.size(); ++i) {
        if (!is_opaque(image->pixels[i])) continue;
        places.push_back(static_cast<double>(i));
        colors.push_back(packed(image->pixels[i]));
    }
    if (places.empty()) {
        lowering.diagnostics.report(lang::Code::EmptyShape, source->span,
                                    is_text
                                        ? "this text has no ink"
                                        : "this image has no pixel that is at least half opaque");
        return std::nullopt;
    }

    const auto count = static_cast<double>(places.size());
    const Scalar index = picker.pick(count);
    const Scalar place = read_table(Op::Fetch, index, places);
    const Scalar column = modulo(place, image->width);
    const auto within = [&](std::size_t axis) {
        return picker.is_even ? birth.number(0.5) : birth.draw("shape", 1 + axis);
    };
    const Vector size = constant(lowering.arena(), image->width, image->height);
    const Vector share{(column + within(0)) / size.x - 0.5,
                       ((place - column) / size.x + within(1)) / size.y - 0.5};
    Vector sides = size;
    if (is_text)
        sides =
            size * (lower_number(emitter, Property::FontSize, lowering.context()) / Font::capital);
    if (emitter.given(Property::Extent)) {
        const Vector extent = lower_vector(emitter, Property::Extent, lowering.context());
        sides = {extent.x, extent[extent.size() - 1]};
    }
    return ShapePoint{
        share * sides, share * sides,
        is_text ? std::nullopt : std::optional(unpacked(read_table(Op::Fetch, index, colors))),
        false, picker.is_even ? std::optional(count) : std::nullopt};
}

std::optional<double> count_places(const EmitterLowering& lowering, const Element& emitter) {
    const auto& source = emitter.get<lang::Text>(Property::Source);
    if (emitter.kind() == lang::Kind::ImageEmitter) {
        const Image* image = small_enough(lowering.assets.image(source), source.span, lowering);
        if (image == nullptr) return std::nullopt;
        return static_cast<double>(std::ranges::count_if(image->pixels, is_opaque));
    }
    const Mesh* mesh = lowering.assets.read_only_mesh(source, true);
    if (mesh == nullptr ||
        emitter.keyword<lang::Region>(Property::Region) != lang::Region::Vertices)
        return std::nullopt;
    const auto pieces = cut_mesh(*mesh, lang::Region::Vertices, lowering.scope.effort->fill_steps);
    return pieces ? std::optional(static_cast<double>(pieces->size())) : std::nullopt;
}

std::optional<ShapePoint> lower_mesh_shape(const EmitterLowering& lowering,
                                           const TermContext& birth, const Picker& picker) {
    const Element& emitter = lowering.emitter;
    const auto& source = emitter.get<lang::Text>(Property::Source);
    const Mesh* mesh = lowering.assets.read_only_mesh(source, true);
    if (mesh == nullptr) return std::nullopt;
    const auto region = emitter.keyword<lang::Region>(Property::Region);
    const Result<std::vector<MeshPiece>> pieces =
        cut_mesh(*mesh, region, lowering.scope.effort->fill_steps);
    if (!pieces) {
        lowering.diagnostics.report(lang::Code::EmptyShape, source.span, pieces.error().message,
                                    "emit from its Surface");
        return std::nullopt;
    }

    const auto draw = [&birth](std::size_t which) { return birth.draw("shape", which); };
    const auto count = static_cast<double>(pieces->size());
    const PieceReader read(*pieces, region == lang::Region::Vertices
                                        ? picker.pick(count)
                                        : pick_by_measure(*pieces, draw(0)));
    // On a face, a point beyond the parallelogram's diagonal is mirrored into the triangle.
    const Scalar beyond =
        region == lang::Region::Surface ? less(1, draw(1) + draw(2)) : birth.number(0);
    const Scalar first = abs(beyond - draw(1));
    const Scalar second = abs(beyond - draw(2));
    Vector point = read(&MeshPiece::corner) + read(&MeshPiece::first) * first +
                   read(&MeshPiece::second) * second;
    if (region == lang::Region::Volume) point = point + read(&MeshPiece::normal) * draw(3);
    const Vector normal = region == lang::Region::Volume ? point : read(&MeshPiece::normal);

    const Vector extent = lower_vector(emitter, Property::Extent, lowering.context());
    const auto seen = [&lowering](Vector v) {
        return lowering.arena().axes() == 3 ? v : Vector{v.x, -v.y};
    };
    const bool is_normal = region != lang::Region::Volume;
    ShapePoint shape{seen(point) * extent,
                     is_normal ? seen(normal).each([&, v = seen(normal)](std::uint32_t i) {
                         return v[i] / extent[i];
                     })
                               : seen(point) * extent,
                     std::nullopt, is_normal, picker.is_even ? std::optional(count) : std::nullopt};
    if (!emitter.given(Property::SourceTexture)) return shape;
    const auto& name = emitter.get<lang::Text>(Property::SourceTexture);
    if (const Image* image =
            small_enough(lowering.assets.image(built_in_or_file(name)), name.span, lowering))
        shape.tint = texel_at(*image, read(&MeshPiece::uv) + read(&MeshPiece::first_uv) * first +
                                          read(&MeshPiece::second_uv) * second);
    return shape;
}

}  // namespace mote::compiler
