#include "lang/reading/fixed_values.hpp"

#include <algorithm>
#include <cmath>

#include "lang/text/characters.hpp"
#include "lang/values/easing.hpp"
#include "lang/values/literals.hpp"
#include "lang/values/path_syntax.hpp"
#include "lang/vocabulary/synonyms.hpp"

namespace mote::lang {
namespace {

class FixedReader {
public:
    FixedReader(const PropertyInfo& property, Diagnostics& diagnostics)
        : property_(property), diagnostics_(diagnostics) {}

    std::optional<Datum> read(Slice text) {
        if (text.view().starts_with("{}")) {
            text = text.from(2);
        } else if (text[0] == '{') {
            return fail(Code::Stage, text,
                        fmt::format("{} is fixed when the effect is compiled", property_.name),
                        property_.id == Property::Mesh ? "write an emitter for each mesh"
                                                       : "write a literal value");
        }
        switch (property_.type) {
            case Type::Keyword: return keyword(text);
            case Type::Points: return points(text);
            case Type::Path: return read_path(text, diagnostics_);
            case Type::Grid: return grid(text);
            case Type::Factors: return factors(text);
            case Type::KeyTime: return key_time(text);
            case Type::Easing: return read_easing_name(text, diagnostics_);
            default: break;
        }
        if (text.empty())
            return fail(Code::BadValue, text, fmt::format("{} is empty", property_.name));
        return Text{std::string(text.view()), text.span()};
    }

private:
    std::optional<Keyword> keyword(Slice text) {
        Suggester suggester(text.view());
        for (std::size_t i = 0; i < property_.keywords.size(); ++i) {
            const std::string_view known = property_.keywords[i];
            if (same_word(known, text.view())) return Keyword{static_cast<std::uint8_t>(i)};
            suggester.consider(known);
        }
        const bool is_file = property_.id == Property::Sprite && text.view().find('.') != npos;
        return fail(Code::BadValue, text,
                    fmt::format("{} must be {}, not {}", property_.name,
                                list_alternatives(property_.keywords), quoted(text.view())),
                    is_file ? fmt::format("for an image file, write Texture=\"{}\"", text.view())
                            : translate_keyword(text.view(), property_).value_or(suggester.fix()));
    }

    std::optional<Datum> points(Slice text) {
        const auto numbers = parse_numbers(text.view());
        const auto usable = [](double number) { return std::fabs(number) <= 1e9; };
        if (!numbers || numbers->size() % 2 != 0 || !std::ranges::all_of(*numbers, usable)) {
            return fail(Code::BadValue, text,
                        fmt::format("{} needs pairs of numbers", property_.name),
                        fix_for_lookalike(text.view()).value_or("write them as x,y x,y"));
        }
        Figure figure{{}, true};
        for (std::size_t i = 0; i < numbers->size(); i += 2)
            figure.points.emplace_back((*numbers)[i], (*numbers)[i + 1]);
        return Path{{std::move(figure)}};
    }

    std::optional<Datum> grid(Slice text) {
        if (text.size() > 5 && same_word(text.from(text.size() - 5).view(), ".json"))
            return Text{std::string(text.view()), text.span()};
        const std::size_t cross = text.view().find_first_of("xX");
        const auto side = [](Slice written) {
            const double cells = parse_number(written.trimmed().view()).value_or(0);
            return static_cast<std::uint16_t>(
                cells >= 1 && cells <= 256 && cells == std::floor(cells) ? cells : 0);
        };
        const Grid result{side(text.first(cross)), side(text.from(cross + 1))};
        if (cross != npos && result.columns > 0 && result.rows > 0) return result;
        return fail(Code::BadValue, text,
                    fmt::format("{} needs columns and rows, each from 1 to 256", property_.name),
                    "write them as 4x2, or name an atlas that ends in .json");
    }

    std::optional<Datum> factors(Slice text) {
        const std::size_t gap = text.view().find_first_of(" \t\r\n,");
        if (gap == npos) {
            return fail(Code::BadValue, text,
                        fmt::format("{} needs a source and a destination factor", property_.name),
                        "write them as SrcAlpha One");
        }
        const auto source = keyword(text.first(gap));
        const auto destination = keyword(text.from(gap + 1).trimmed());
        if (!source || !destination) return std::nullopt;
        return Factors{*source, *destination};
    }

    std::optional<Datum> key_time(Slice text) {
        const std::string_view view = text.view();
        if (same_word(view, "Uniform")) return KeyTime{KeyTime::Uniform};
        if (same_word(view, "Paced")) return KeyTime{KeyTime::Paced};
        if (const auto bare = parse_number(view); bare && *bare != 0) {
            return fail(
                Code::BadValue, text,
                fmt::format("the key time {} could be a share of the life or a time", quoted(view)),
                fmt::format("write {:g}% or {}s", *bare <= 1 ? *bare * 100 : *bare, view));
        }
        const bool is_share = view.ends_with('%');
        const auto value = is_share ? parse_number(text.first(view.size() - 1).trimmed().view())
                                    : parse_seconds(view);
        if (!value)
            return fail(Code::BadValue, text, fmt::format("{} is not a key time", quoted(view)),
                        "write 30%, 0.5s, 0:0:0.5, Uniform or Paced");
        if (*value < 0 || *value > (is_share ? 100 : 1e9)) {
            return fail(Code::OutOfRange, text,
                        is_share ? "a key time must be from 0% to 100%"
                                 : "a key time must be from 0 to 1000000000 seconds");
        }
        return is_share ? KeyTime{KeyTime::Share, *value / 100} : KeyTime{KeyTime::Seconds, *value};
    }

    std::nullopt_t fail(Code code, Slice text, std::string message, std::string fix = {}) {
        diagnostics_.report(code, text.span(), std::move(message), std::move(fix));
        return std::nullopt;
    }

    const PropertyInfo& property_;
    Diagnostics& diagnostics_;
};

}  // namespace

std::optional<Datum> read_fixed(Slice text, const PropertyInfo& property,
                                Diagnostics& diagnostics) {
    return FixedReader(property, diagnostics).read(text.trimmed());
}

}  // namespace mote::lang
