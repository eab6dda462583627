#include "compiler/lowering/lettering.hpp"

#include <algorithm>

#include "compiler/lowering/terms.hpp"

namespace mote::compiler {
namespace {

constexpr std::string_view digits_and_sign = "0123456789-";
constexpr double largest_number = 9'999'999;  // a float holds every whole number up to here

// From the last digit. `pivot` is in shares of the whole number.
std::vector<Letters> digits_of(Scalar value, const TextSheet& sheet, Vector pivot) {
    const Scalar whole = clamp(round(as_float(value)), -largest_number, largest_number);
    const Scalar size = abs(whole);
    const Scalar is_negative = less(whole, 0);
    const Scalar one = constant(value.arena(), 1);
    std::vector<double> weights{1};
    Scalar count = one;
    while (10 * weights.back() <= std::min(size.bounds().high, largest_number))
        count = count + less(weights.emplace_back(10 * weights.back()) - 0.5, size);
    const Scalar width = count + is_negative;
    const auto pivot_at = [&](Scalar place) {
        return Vector{(pivot.x * width - (width - 1) / 2 + place) * (sheet.block.x / sheet.cell.x),
                      pivot.y / sheet.cell.y};
    };
    std::vector<Letters> sprites;
    for (const double weight : weights) {
        const Scalar place = one * static_cast<double>(sprites.size());
        const Scalar above = round((size - modulo(size, weight)) / weight);
        sprites.push_back(
            {modulo(above, 10), weight == 1 ? one : less(place, count), pivot_at(place)});
    }
    if (whole.bounds().low < 0) sprites.push_back({one * 10, is_negative, pivot_at(count)});
    return sprites;
}

}  // namespace

std::optional<Lettering> lower_lettering(const EmitterLowering& lowering, const LookValues& look,
                                         double size) {
    const auto* number = look.find<Term>(Property::Text);
    const auto* choice = look.find<lang::ImageChoice>(Property::Text);
    std::vector<lang::Text> texts;
    if (number != nullptr) {
        for (const char character : digits_and_sign)
            texts.push_back({std::string(1, character), number->span});
    } else if (choice != nullptr) {
        for (const lang::ImageName& text : choice->images)
            texts.push_back(std::get<lang::Text>(text));
    } else {
        texts.push_back(*look.find<lang::Text>(Property::Text));
    }
    const double outline =
        look.given(Property::Stroke)
            ? std::clamp(
                  look.number(Property::StrokeThickness).usual().middle(1) / std::max(size, 1e-9),
                  0.01, 0.25)
            : 0;
    const TextSheet* sheet =
        lowering.texts.sheet(texts, look.find<lang::Text>(Property::Font), outline);
    if (sheet == nullptr) return std::nullopt;

    Lettering lettering{
        sheet, {}, outline > 0 ? std::optional(static_cast<double>(texts.size())) : std::nullopt};
    const Vector pivot = look.value(Property::Pivot).vector();
    const TermContext birth = look.context_for(Property::Text);
    if (number != nullptr) {
        lettering.sprites = digits_of(at_birth(lower(*number, birth)[0]), *sheet, pivot);
    } else {
        lettering.sprites.push_back(
            {choice != nullptr ? lower(choice->place, birth)[0] : birth.number(0), birth.number(1),
             pivot * constant(lowering.arena(), sheet->block.x / sheet->cell.x,
                              sheet->block.y / sheet->cell.y)});
    }
    return lettering;
}

}  // namespace mote::compiler
