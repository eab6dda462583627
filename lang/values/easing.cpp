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

std::vector<std::pair<std::string, Easing>> named_easings() {
    constexpr std::array<std::pair<std::string_view, EasingMode>, 4> endings{
        {{"In", EasingMode::EaseIn},
         {"Out", EasingMode::EaseOut},
         {"InOut", EasingMode::EaseInOut},
         {"", EasingMode::EaseOut}}};
    std::vector<std::pair<std::string, Easing>> all{{"Linear", {}},
                                                    {"Discrete", {Shape::Discrete}}};
    for (const ElementInfo& element : all_elements()) {
        if (element.family != Family::Easing) continue;
        std::vector<double> defaults;
        for (const PropertyInfo& property : element.own)
            defaults.push_back(parse_number(property.default_text).value_or(0));
        for (const auto& [ending, mode] : endings)
            all.emplace_back(
                std::string(element.name.substr(0, element.name.rfind("Ease"))).append(ending),
                make_easing(element.kind, mode, defaults));
    }
    return all;
}

std::optional<Easing> read_easing_name(Slice name, Diagnostics& diagnostics) {
    static const std::vector<std::pair<std::string, Easing>> known = named_easings();
    for (const auto& [own, easing] : known) {
        if (same_word(name.view(), own)) return easing;
    }
    Suggester suggester(name.view());
    for (const auto& [own, easing] : known) suggester.consider(own);
    diagnostics.report(Code::BadValue, name.span(),
                       fmt::format("unknown easing {}", quoted(name.view())),
                       suggester.fix("write a name such as CubicIn, SineOut or BackInOut"));
    return std::nullopt;
}

}  // namespace mote::lang
