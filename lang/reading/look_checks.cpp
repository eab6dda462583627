#include "lang/reading/look_checks.hpp"

#include <algorithm>
#include <cmath>

#include "lang/look.hpp"
#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

class LookChecker {
public:
    LookChecker(Written look, Written emitter, Reading& reading)
        : look_(look),
          emitter_(emitter),
          diagnostics_(reading.diagnostics),
          is_3d_(reading.dimensions == 3),
          is_top_down_(reading.is_top_down) {}

    void check() const {
        check_pixels();
        if (look_.element.family() == Family::Strip) return check_strip();
        check_frames();
        check_outline();
        check_stance();
        check_ribbon();
        check_text();
    }

private:
    const Written& source_of(Property property) const {
        const auto gives = [this](Property own) { return look_.gathered.find(own) != nullptr; };
        return gives(property) || !inherits(look_.element.kind(), property, gives) ? look_
                                                                                   : emitter_;
    }
    bool has(Property property) const {
        return source_of(property).gathered.find(property) != nullptr;
    }

    // Null if it is of another form, or could not be read.
    template <class T>
    const T* find(Property property) const {
        const Setting* setting = source_of(property).element.find(property);
        return setting != nullptr && setting->given == has(property)
                   ? std::get_if<T>(&setting->datum)
                   : nullptr;
    }
    template <class Enum>
    bool is(Property property, Enum value) const {
        const auto* keyword = find<Keyword>(property);
        return keyword != nullptr && static_cast<Enum>(keyword->index) == value;
    }

    // A style may set what only some of its users have a use for.
    void report(Code code, Property property, std::string_view complaint, std::string fix) const {
        const RawSetting* setting = look_.gathered.find(property);
        if (setting == nullptr || setting->from_style || setting->value.broken) return;
        diagnostics_.report(code, setting->value.name,
                            fmt::format("{} {}", setting->property->name, complaint),
                            std::move(fix));
    }
    void require(Property property, bool met, std::string_view needed, std::string fix = {}) const {
        if (!met) report(Code::Conflict, property, fmt::format("needs {}", needed), std::move(fix));
    }
    void is_idle(Property property, bool holds, std::string_view why, std::string fix = {}) const {
        if (holds)
            report(Code::NoEffect, property, fmt::format("does nothing {}", why), std::move(fix));
    }

    bool has_flipbook() const {
        if (has(Property::Frames)) return true;
        if (has(Property::Texture)) return false;
        const auto plays = [](const ImageName& image) {
            return is_flipbook(static_cast<Sprite>(std::get<Keyword>(image).index));
        };
        if (const auto* choice = find<ImageChoice>(Property::Sprite))
            return std::ranges::any_of(choice->images, plays);
        const auto* sprite = find<Keyword>(Property::Sprite);
        return sprite == nullptr || plays(*sprite);
    }

    void check_pixels() const {
        using enum Property;
        for (const lang::Property part : {DissolveMask, DissolveSoftness, EdgeWidth, EdgeColor})
            is_idle(part, !has(Dissolve), "without Dissolve",
                    "add one, such as Dissolve=\"{Curve 0, 1}\"");
        const auto* pivot = find<Term>(Pivot);
        const auto* shares = pivot != nullptr ? pivot->as<Term::Literal>() : nullptr;
        if (shares != nullptr &&
            std::min(std::fabs(shares->numbers[0]), std::fabs(shares->numbers[1])) >= 4)
            report(Code::NoEffect, Pivot, "is in shares of the image, so this lies far outside it",
                   "its left edge is -0.5,0, and its bottom 0,0.5");
        is_idle(Soft, !is_3d_ || is_top_down_, "in 2D, where nothing has a depth");
        is_idle(NearFade, !is_3d_ || is_top_down_, "in 2D, where there is no camera");
        const auto* blend = find<Keyword>(Blend);
        is_idle(Additive, has(BlendFactors) || (blend != nullptr && blend->index != 0),
                "unless the blend is Alpha", "write Blend=\"Alpha\"");
    }

    void check_strip() const {
        is_idle(Property::Merge, true, "on a strip, which is one surface already");
        is_idle(Property::Pivot, true, "on a strip, which runs through its points");
        is_idle(Property::FrameBlend, true, "on a strip, which has no frames");
        is_idle(Property::KeepAspect, has(Property::Tile),
                "beside Tile, which gives the image's length");
        for (const Property image : {Property::Sprite, Property::Texture})
            require(image, find<ImageChoice>(image) == nullptr, "to be one image on a strip",
                    "write an emitter for each");
    }

    // A TextEmitter's is its shape.
    bool shows_text() const {
        return has(Property::Text) && source_of(Property::Text).element.kind() != Kind::TextEmitter;
    }

    void check_text() const {
        const auto draws_text = [](const Element& child) { return child.given(Property::Text); };
        is_idle(Property::Font,
                !has(Property::Text) && std::ranges::none_of(look_.element.children, draws_text),
                "without Text");
        if (const auto* text = find<Text>(Property::Text)) {
            const std::string& words = text->chars;
            const bool is_range = words.find("..") != std::string::npos &&
                                  words.find_first_not_of("0123456789.- ") == std::string::npos &&
                                  words.back() != '.';
            if (is_range || words.find("{Expr") != std::string::npos ||
                words.find("{Binding") != std::string::npos)
                report(Code::NoEffect, Property::Text, "is drawn just as it is written here",
                       is_range ? "for a random number, write {Expr 1 + 98 * rand()}"
                                : "give the number alone, and the words to a <Draw> with a Pivot");
        }
        if (!shows_text()) return;
        for (const Property image :
             {Property::Sprite, Property::Texture, Property::Mesh, Property::Frames})
            require(image, false, "a look without Text", "to draw both, put one in a <Draw>");
    }

    void check_ribbon() const {
        const auto holds = [this](Kind kind) {
            return std::ranges::count(look_.element.children, kind, &Element::kind) > 0;
        };
        if (!holds(Kind::Ribbon) || holds(Kind::Draw)) return;
        for (const Property image : {Property::Texture, Property::Mesh, Property::Pivot})
            is_idle(image, true, "where a Ribbon is drawn in place of the sprites",
                    image == Property::Texture ? "give it to the Ribbon" : "");
    }

    void check_frames() const {
        const std::string add_grid = "add the flipbook's grid, such as Frames=\"4x4\"";
        require(Property::Frame, has_flipbook(), "Frames", add_grid);
        require(Property::FrameRate, has_flipbook(), "Frames", add_grid);
        is_idle(Property::FrameBlend, !has_flipbook(), "without Frames", add_grid);
        const auto* grid = find<Grid>(Property::Frames);
        require(Property::Animation, has(Property::Frames) && grid == nullptr, "an atlas",
                "name its .json file in Frames");
        require(Property::Frames,
                grid == nullptr || !has(Property::Mesh) || has(Property::Texture) ||
                    has(Property::Sprite),
                "a Texture to cut up");

        const auto* sprite = find<Keyword>(Property::Sprite);
        const RawSetting* frames = look_.gathered.find(Property::Frames);
        if (frames == nullptr || frames->from_style || grid == nullptr ||
            grid->columns * grid->rows == 1 || sprite == nullptr || has(Property::Texture) ||
            is_flipbook(static_cast<Sprite>(sprite->index)))
            return;
        diagnostics_.report(Code::NoFlipbook, frames->value.name,
                            fmt::format("the built-in sprite {} is a single picture, so each frame "
                                        "shows only a piece of it",
                                        sprite_names()[sprite->index]),
                            "name an image that holds the frames in Texture, or remove Frames");
    }

    void check_outline() const {
        const bool is_unread =
            has(Property::Sprite) && !source_of(Property::Sprite).element.given(Property::Sprite);
        const bool has_edge = (is_unread || is(Property::Sprite, Sprite::Ellipse) ||
                               is(Property::Sprite, Sprite::Square)) &&
                              !has(Property::Texture) && !has(Property::Frames) &&
                              !has(Property::Mesh);
        require(Property::Stroke, has_edge || shows_text() || has(Property::Merge),
                "a Text, a Merge, or the Ellipse or Square sprite with no Frames");
        require(Property::Merge,
                !has(Property::Mesh) && !shows_text() && !has(Property::BlendFactors),
                "sprites, with no Mesh, Text or BlendFactors");
        require(Property::StrokeThickness, has(Property::Stroke), "a Stroke",
                "add one, such as Stroke=\"Black\"");
    }

    void check_stance() const {
        const bool has_mesh = has(Property::Mesh);
        const bool has_both_sides = has(Property::ParticleWidth) && has(Property::ParticleHeight);
        require(Property::Size, !has_both_sides || (has_mesh && !has(Property::ParticleDepth)),
                "a side that ParticleWidth and ParticleHeight leave to it");
        is_idle(Property::ParticleDepth, !has_mesh, "without a Mesh");
        is_idle(Property::KeepAspect, has_mesh, "on a mesh, which keeps its own proportions");
        is_idle(Property::KeepAspect, has_both_sides, "where both sides are given");
        require(Property::Orientation, has_mesh || (is_3d_ && !is_top_down_),
                "a Mesh, or a sprite in 3D", "to turn a sprite in 2D, use Rotation");
        require(Property::Orientation, has_mesh || !has(Property::Align), "a sprite without Align");
        require(Property::Align, !is(Property::Align, Align::Ground) || (is_3d_ && !has_mesh),
                "a sprite in 3D to be Ground");
        require(Property::Align, !is(Property::Align, Align::Upright) || (is_3d_ && !has_mesh),
                "a sprite in 3D to be Upright");
        const auto sort = plain_text(look_.gathered.find(Property::Sort));
        require(Property::Sort, !sort || !same_word(sort->view(), "Depth") || is_3d_,
                "Dimensions=\"3\" to be Depth");
    }

    Written look_, emitter_;
    Diagnostics& diagnostics_;
    bool is_3d_, is_top_down_;
};

}  // namespace

void check_look(Written look, Written emitter, Reading& reading) {
    LookChecker(look, emitter, reading).check();
}

}  // namespace mote::lang
