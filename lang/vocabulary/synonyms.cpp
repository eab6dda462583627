#include "lang/vocabulary/synonyms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

struct Synonym {
    std::string_view foreign;
    std::string_view own;  // a word, or for elements and functions the whole fix
};

// clang-format off
constexpr auto element_synonyms = std::to_array<Synonym>({
    {"ConeEmitter", "give any emitter a Spread, the cone's full angle"},
    {"OnCollision", "did you mean 'OnCollide'?"},
    {"OnHit", "did you mean 'OnCollide'?"},
    {"OnSpawn", "did you mean 'OnBirth'?"},
    {"Spring", "MeatballEmitter and BranchEmitter link their particles with springs"},
    {"SubEmitter", "name another emitter in an event, as in <OnDeath Emit=\"...\"/>"},
});

constexpr auto property_synonyms = std::to_array<Synonym>({
    {"Acceleration", "Gravity"},
    {"Alpha", "Opacity"},
    {"AngularVelocity", "Spin"},
    {"BlendMode", "Blend"},
    {"Bounce", "Restitution"},
    {"Center", "Position"},
    {"Count", "Burst"},
    {"Damping", "Drag"},
    {"EmissionRate", "Rate"},
    {"Friction", "Drag"},
    {"Height", "Extent"},
    {"Image", "Texture"},
    {"Length", "Time"},
    {"Lifetime", "LifeSpan"},
    {"SpawnRate", "Rate"},
    {"Stiffness", "SpringConstant"},
    {"Tint", "Color"},
    {"Value", "Default"},
    {"Width", "Extent"},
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
    {"if", "write 'condition ? a : b'"},
    {"lerp", "write 'mix'"},
    {"random", "write 'rand'"},
});
// clang-format on

std::optional<std::string> fix_among(std::span<const Synonym> synonyms, std::string_view word) {
    for (const auto& [foreign, fix] : synonyms) {
        if (same_word(foreign, word)) return std::string(fix);
    }
    return std::nullopt;
}

template <class Fits>
std::optional<std::string> word_among(std::span<const Synonym> synonyms, std::string_view word,
                                      Fits fits) {
    for (const auto& [foreign, own] : synonyms) {
        if (same_word(foreign, word) && fits(own)) return fmt::format("did you mean '{}'?", own);
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> translate_element(std::string_view name) {
    return fix_among(element_synonyms, name);
}

std::optional<std::string> translate_property(std::string_view name, const ElementInfo& element) {
    if (element.kind == Kind::Ribbon && (same_word(name, "Width") || same_word(name, "Size")))
        return "a ribbon is as wide as its emitter's Size";
    return word_among(property_synonyms, name,
                      [&](std::string_view own) { return element.find(own) != nullptr; });
}

std::optional<std::string> translate_keyword(std::string_view word, const PropertyInfo& property) {
    return word_among(keyword_synonyms, word, [&](std::string_view own) {
        return std::ranges::find(property.keywords, own) != property.keywords.end();
    });
}

std::optional<std::string> translate_function(std::string_view name) {
    return fix_among(function_synonyms, name);
}

}  // namespace mote::lang
