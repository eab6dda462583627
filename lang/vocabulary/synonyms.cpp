#include "lang/vocabulary/synonyms.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

// clang-format off
constexpr auto element_synonyms = std::to_array<Synonym>({
    {"ConeEmitter", "Spread", "give any emitter a Spread, the cone's full angle"},
    {"CurlNoise", "Turbulence"},
    {"Noise", "Turbulence"},
    {"OnCollision", "OnCollide"},
    {"OnHit", "OnCollide"},
    {"OnSpawn", "OnBirth"},
    {"Repeller", "Attractor", "write an Attractor with a negative Strength"},
    {"Spring", "", "MeatballEmitter and BranchEmitter link their particles with springs"},
    {"SubEmitter", "Emit", "name another emitter in an event, as in <OnDeath Emit=\"...\"/>"},
    {"Swirl", "Vortex"},
});

constexpr auto property_synonyms = std::to_array<Synonym>({
    {"Acceleration", "Gravity"},
    {"Alpha", "Opacity"},
    {"AngularVelocity", "Spin"},
    {"BlendMode", "Blend"},
    {"Bounce", "Restitution"},
    {"Center", "Position"},
    {"Count", "Burst"},
    {"Bloom", "Intensity"},
    {"Emission", "Intensity"},
    {"Emissive", "Intensity"},
    {"Erosion", "Dissolve"},
    {"Glow", "Intensity"},
    {"Fresnel", "Rim"},
    {"Refraction", "Distort"},
    {"Damping", "Drag"},
    {"EmissionRate", "Rate"},
    {"Flipbook", "Frames"},
    {"Friction", "Drag"},
    {"Height", "Extent"},
    {"Height", "ParticleHeight"},
    {"Image", "Texture"},
    {"Length", "Time"},
    {"Lifetime", "LifeSpan"},
    {"Model", "Mesh"},
    {"Outline", "Stroke"},
    {"SpawnRate", "Rate"},
    {"SpriteSheet", "Frames"},
    {"Stiffness", "SpringConstant"},
    {"Tint", "Color"},
    {"Value", "Default"},
    {"Warmup", "Prewarm"},
    {"Width", "Extent"},
    {"Width", "ParticleWidth"},
    {"X", "Position"},
    {"Y", "Position"},
    {"Z", "Position"},
});

constexpr auto keyword_synonyms = std::to_array<Synonym>({
    {"Additive", "Add"},
    {"Circle", "Ellipse"},
    {"Infinite", "Forever"},
    {"Infinity", "Forever"},
    {"Normal", "Alpha"},
    {"Rectangle", "Square"},
});

constexpr auto function_synonyms = std::to_array<Synonym>({
    {"if", "Expr", "write 'condition ? a : b'"},
    {"lerp", "mix", "write 'mix'"},
    {"random", "rand", "write 'rand'"},
});
// clang-format on

// Of each entry for the word whose own name fits the place.
template <class Fits>
std::optional<std::string> fix_among(std::span<const Synonym> synonyms, std::string_view word,
                                     Fits fits) {
    std::vector<std::string> meant;
    for (const auto& [foreign, own, fix] : synonyms) {
        if (!same_word(foreign, word) || !fits(own)) continue;
        if (!fix.empty()) return std::string(fix);
        meant.push_back(fmt::format("'{}'", own));
    }
    if (meant.empty()) return std::nullopt;
    return fmt::format("did you mean {}?", fmt::join(meant, " or "));
}

bool fits_anywhere(std::string_view /*own*/) { return true; }

}  // namespace

std::optional<std::string> translate_element(std::string_view name) {
    return fix_among(element_synonyms, name, fits_anywhere);
}

std::optional<std::string> translate_property(std::string_view name, const ElementInfo& element) {
    if (element.kind == Kind::Ribbon && (same_word(name, "Width") || same_word(name, "Size")))
        return "a ribbon is as wide as its emitter's Size";
    return fix_among(property_synonyms, name,
                     [&](std::string_view own) { return element.find(own) != nullptr; });
}

std::optional<std::string> translate_keyword(std::string_view word, const PropertyInfo& property) {
    return fix_among(keyword_synonyms, word, [&](std::string_view own) {
        return std::ranges::find(property.keywords, own) != property.keywords.end();
    });
}

std::optional<std::string> translate_function(std::string_view name) {
    return fix_among(function_synonyms, name, fits_anywhere);
}

std::optional<std::string> fix_for_change_over_life(const PropertyInfo& property) {
    if (property.stage != Stage::Birth) return std::nullopt;
    switch (property.part ? property.part->whole : property.id) {
        case Property::Spin:
            return "Spin is steady from birth on; to change the turn over a particle's life, give "
                   "the angle itself: Rotation=\"{Curve 0, 360, Ease=CubicOut}\"";
        case Property::Speed:
        case Property::Velocity:
        case Property::Direction:
            return "this is only the launch; to change the motion over a particle's life, use "
                   "Drag, Gravity or a Force";
        case Property::PositionOffset: return "to shift a particle over its life, use Offset";
        default: return std::nullopt;
    }
}

std::vector<Synonym> synonyms_of(std::string_view word) {
    std::vector<Synonym> found;
    using Table = std::span<const Synonym>;
    for (const Table table : {Table(element_synonyms), Table(property_synonyms),
                              Table(keyword_synonyms), Table(function_synonyms)}) {
        std::ranges::copy_if(table, std::back_inserter(found), [word](const Synonym& synonym) {
            return same_word(synonym.foreign, word);
        });
    }
    return found;
}

}  // namespace mote::lang
