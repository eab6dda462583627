#include "lang/values/forms.hpp"

#include <algorithm>
#include <utility>

#include "lang/text/characters.hpp"
#include "lang/values/easing.hpp"
#include "lang/values/literals.hpp"
#include "lang/vocabulary/synonyms.hpp"

namespace mote::lang {
namespace {

constexpr std::size_t most_items = 4096;

std::vector<Slice> split_items(Slice text) {
    std::vector<Slice> items;
    for (std::size_t comma = 0; comma != npos && items.size() <= most_items;
         text = text.from(comma + 1)) {
        comma = find_outside(text.view(), ",");
        items.push_back(text.first(comma).trimmed());
    }
    return items;
}

// Reads items into a list's operands, all of the first one's type.
class Items {
public:
    Items(Term& list, Type wanted, Request& request)
        : list_(list), type_(wanted), request_(request) {}

    std::vector<Slice> split(Slice text) {
        std::vector<Slice> items = split_items(text);
        if (items.size() > most_items)
            fail(Code::Limit, items.back(),
                 fmt::format("a curve or choice may have at most {} items", most_items));
        return items;
    }

    void add(Slice item) {
        if ((type_ == Type::Vector || type_ == Type::Pair) && scan_number(item.view())) {
            if (!std::exchange(told_to_quote_, true)) {
                request_.fail(Code::Syntax, item.span(),
                              "commas part the items here, so a vector must be quoted",
                              request_.property.fills_axes
                                  ? "write each item as 'x,y', or as '2' for both axes"
                                  : "write each item as 'x,y'");
            }
            sound_ = false;
            return;
        }
        add(read_term(unquoted(item), type_, request_));
    }

    void add(Term read) {
        const Term& term = list_.operands.emplace_back(std::move(read));
        if (term.valid()) type_ = term.type;
        sound_ = sound_ && term.valid();
    }

    void fail(Code code, Slice place, std::string message, std::string fix = {}) {
        request_.fail(code, place.span(), std::move(message), std::move(fix));
        sound_ = false;
    }

    Type type() const { return sound_ ? type_ : Type::Invalid; }

private:
    Term& list_;
    Type type_;
    Request& request_;
    bool sound_ = true;
    bool told_to_quote_ = false;
};

// So that the curve keeps to one of the many between its low and its high outline.
void share_draw(Term& term, std::uint32_t draw) {
    if (term.as<Term::Range>() != nullptr) term.draw = draw;
}

class CurveReader {
public:
    CurveReader(Slice inside, Type wanted, Request& request)
        : inside_(inside), request_(request), items_(curve_, wanted, request) {}

    Term read() && {
        const std::uint32_t draw = request_.next_draw();
        for (const Slice item : items_.split(inside_)) {
            const std::size_t equals = find_outside(item.view(), "=");
            if (equals == npos) {
                read_key(item);
            } else {
                read_option(item.first(equals).trimmed(),
                            unquoted(item.from(equals + 1).trimmed()));
            }
        }
        if (shares_.empty()) items_.fail(Code::Syntax, inside_, "a curve needs at least one value");
        if (items_.type() == Type::Bool)
            items_.fail(Code::TypeMismatch, inside_, "bools cannot be blended by a curve");
        if (items_.type() == Type::Invalid || (over_ && !over_->valid())) return {};
        if (!over_ && request_.property.stage < Stage::Live && !request_.names.has_duration &&
            !request_.names.lenient) {
            return request_.fail(
                Code::Stage, inside_.span(),
                fmt::format("a curve in {} runs over the emitter's Duration, and there is none",
                            request_.property.name),
                fix_for_change_over_life(request_.property)
                    .value_or("give the curve an input, such as Over='time / 2', or an emitter a "
                              "Duration"));
        }
        if (!draws_each_) {
            for (Term& value : curve_.operands) share_draw(value, draw);
        }
        if (over_) curve_.operands.push_back(*std::move(over_));
        curve_.form = Term::Curve{place_keys(std::move(shares_), easing_)};
        curve_.type = items_.type();
        curve_.span = inside_.span();
        return std::move(curve_);
    }

private:
    void read_key(Slice item) {
        std::optional<double>& share = shares_.emplace_back();
        if (!item.view().ends_with('%')) return add_unplaced(item);
        const std::size_t gap = item.view().find_last_of(" \t\r\n'}");
        const Slice position = item.from(gap + 1);
        const auto percent = parse_number(position.view().substr(0, position.size() - 1));
        if (gap == npos || !percent) {
            return items_.fail(Code::Syntax, item,
                               "a curve's item is a value and then its position, as in '1 30%'",
                               gap == npos ? "put no comma between the two" : "");
        }
        if (*percent < 0 || *percent > 100) {
            items_.fail(Code::OutOfRange, position, "a position must be from 0% to 100%");
        } else if (*percent < furthest_) {
            items_.fail(Code::OutOfRange, position,
                        fmt::format("positions must not go back, and this follows {}%", furthest_));
        } else {
            furthest_ = *percent;
        }
        share = *percent / 100;
        items_.add(item.first(gap + 1).trimmed());
    }

    void add_unplaced(Slice item) {
        const std::size_t gap = item.view().find_last_of(' ');
        if (items_.type() == Type::Number && gap != npos && parse_numbers(item.first(gap).view()) &&
            parse_seconds(item.from(gap + 1).view())) {
            return items_.fail(
                Code::Syntax, item, "a curve's item is one value, and perhaps a position",
                "part values by commas, and write a position as a percentage: {Curve 0, 1 30%, 0}");
        }
        items_.add(item);
    }

    void read_option(Slice name, Slice value) {
        if (same_word(name.view(), "Draw")) return read_draw(name, value);
        const bool is_over = same_word(name.view(), "Over");
        if (is_over || same_word(name.view(), "Ease")) {
            if (is_over ? over_.has_value() : std::exchange(eased_, true)) {
                return items_.fail(Code::SetTwice, name,
                                   fmt::format("the curve's {} is set twice", name.view()));
            }
            if (is_over) {
                over_ = request_.convert(read_expression(value, request_), Type::Number);
            } else {
                easing_ = read_easing_name(value, request_.diagnostics).value_or(Easing{});
            }
            return;
        }
        over_ = Term{};
        if (name.view().find_first_of(" \t\r\n") != npos) {
            return items_.fail(Code::Syntax, name, "a curve's option must follow a comma",
                               "write {Curve 0, 1, Ease=CubicOut}");
        }
        Suggester suggester(name.view());
        for (const char* known : {"Ease", "Over", "Draw"}) suggester.consider(known);
        items_.fail(Code::UnknownProperty, name,
                    fmt::format("a curve has no option {}", quoted(name.view())),
                    suggester.fix("its options are Ease, Over and Draw"));
    }

    void read_draw(Slice name, Slice value) {
        if (std::exchange(has_draw_, true))
            return items_.fail(Code::SetTwice, name, "the curve's Draw is set twice");
        draws_each_ = same_word(value.view(), "Each");
        if (draws_each_ || same_word(value.view(), "Once")) return;
        items_.fail(Code::BadValue, value,
                    fmt::format("Draw must be Once or Each, not {}", quoted(value.view())));
    }

    Slice inside_;
    Request& request_;
    Term curve_;
    Items items_;
    std::vector<std::optional<double>> shares_;
    double furthest_ = 0;
    Easing easing_;
    bool eased_ = false;
    bool has_draw_ = false;
    bool draws_each_ = false;
    std::optional<Term> over_;
};

}  // namespace

std::vector<CurveKey> place_keys(std::vector<std::optional<double>> shares, const Easing& easing) {
    shares.front() = shares.front().value_or(0);
    shares.back() = shares.back().value_or(1);
    std::vector<CurveKey> keys;
    std::size_t next = 0;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        while (next < i || !shares[next]) ++next;
        const double last = i > 0 ? keys.back().share : 0;
        const double target = shares[next].value_or(1);
        keys.push_back(
            {next == i ? target : last + (target - last) / static_cast<double>(next - i + 1), 0,
             easing});
    }
    return keys;
}

Term read_curve(Slice inside, Type wanted, Request& request) {
    return CurveReader(inside, wanted, request).read();
}

Term read_choice(Slice inside, Type wanted, Request& request,
                 const std::function<Term(Slice)>& read_item) {
    Term choice{{}, Type::Invalid, inside.span(), {}, request.next_draw()};
    Items items(choice, wanted, request);
    std::vector<double> weights;
    for (const Slice item : items.split(inside)) {
        const std::size_t star = find_outside(item.view(), "*");
        const Slice written = item.from(star + 1).trimmed();
        const double weight = star == npos ? 1 : parse_number(written.view()).value_or(-1);
        if (weight < 0 || weight > 1e30)
            items.fail(Code::BadValue, written, "a weight must be a number that is not negative");
        weights.push_back(weight);
        if (read_item) {
            items.add(read_item(unquoted(item.first(star).trimmed())));
        } else {
            items.add(item.first(star).trimmed());
        }
    }
    if (std::ranges::all_of(weights, [](double weight) { return weight == 0; })) {
        items.fail(Code::OutOfRange, inside, "at least one weight must be above 0");
    }
    choice.form = Term::Choice{std::move(weights)};
    choice.type = items.type();
    return choice;
}

}  // namespace mote::lang
