#include "lang/values/easing.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"
#include "lang/values/literals.hpp"

namespace mote::lang {

using Shape = Easing::Shape;

Easing make_easing(Kind kind, EasingMode mode, std::span<const double> numbers) {
    Easing easing{Shape::Power, mode};
    std::ranges::copy(numbers, easing.numbers.begin());
    switch (kind) {
        case Kind::QuadraticEase: easing.numbers[0] = 2; break;
        case Kind::CubicEase: easing.numbers[0] = 3; break;
        case Kind::QuarticEase: easing.numbers[0] = 4; break;
        case Kind::QuinticEase: easing.numbers[0] = 5; break;
        case Kind::SineEase: easing.shape = Shape::Sine; break;
        case Kind::CircleEase: easing.shape = Shape::Circle; break;
        case Kind::ExponentialEase: easing.shape = Shape::Exponential; break;
        case Kind::BackEase: easing.shape = Shape::Back; break;
        case Kind::ElasticEase: easing.shape = Shape::Elastic; break;
        case Kind::BounceEase: easing.shape = Shape::Bounce; break;
        default: break;
    }
    return easing;
}

std::optional<Easing> read_easing_name(Slice name, Diagnostics& diagnostics) {
    if (same_word(name.view(), "Linear")) return Easing{};
    if (same_word(name.view(), "Discrete")) return Easing{Shape::Discrete};

    constexpr std::array<std::pair<std::string_view, EasingMode>, 4> endings{
        {{"In", EasingMode::EaseIn},
         {"Out", EasingMode::EaseOut},
         {"InOut", EasingMode::EaseInOut},
         {"", EasingMode::EaseOut}}};
    std::vector<std::string> known{"Linear", "Discrete"};
    for (const ElementInfo& element : all_elements()) {
        if (element.family != Family::Easing) continue;
        const std::string stem(element.name.substr(0, element.name.rfind("Ease")));
        for (const auto& [ending, mode] : endings) {
            if (!same_word(name.view(), known.emplace_back(stem + std::string(ending)))) continue;
            std::vector<double> defaults;
            for (const PropertyInfo& property : element.own)
                defaults.push_back(parse_number(property.default_text).value_or(0));
            return make_easing(element.kind, mode, defaults);
        }
    }
    Suggester suggester(name.view());
    for (const std::string& candidate : known) suggester.consider(candidate);
    diagnostics.report(Code::BadValue, name.span(),
                       fmt::format("unknown easing {}", quoted(name.view())),
                       suggester.fix("write a name such as CubicIn, SineOut or BackInOut"));
    return std::nullopt;
}

}  // namespace mote::lang
