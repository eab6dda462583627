#include <algorithm>
#include <cmath>
#include <mote/fields.hpp>
#include <set>

#include "lang/assist/meaning.hpp"
#include "lang/text/characters.hpp"
#include "lang/values/forms.hpp"
#include "lang/values/literals.hpp"
#include "lang/vocabulary/colors.hpp"

namespace mote::assist {
namespace {

using Shares = std::vector<std::optional<double>>;

// As the language spreads the keys that have no position.
std::vector<double> spread(Shares shares) {
    std::vector<double> all;
    for (const lang::CurveKey& key : lang::place_keys(std::move(shares), {}))
        all.push_back(key.share);
    return all;
}

class FieldReader {
public:
    FieldReader(const Source& source, const Value& value)
        : source_(source), value_(value), words_(words_of(source.tree, value)) {}

    Field read(std::string owner) && {
        const Tree& tree = source_.tree;
        const bool is_setter = value_.element->is(lang::Family::Setter) && value_.rules != nullptr;
        field_ = {std::move(owner),
                  std::string(is_setter ? value_.rules->name : tree[value_.name]),
                  {source_.file, value_.range},
                  std::string(tree[value_.range])};
        for (std::size_t i = 0; i < words_.size(); ++i) {
            field_.is_formula = field_.is_formula || words_[i].slot == Slot::Operand;
            if (const std::optional<Rgba> color = color_of(source_, words_[i]))
                field_.literals.push_back({own(words_[i].range), *color});
            if (words_[i].kind == WordKind::Number) read_number(i);
        }
        read_keys();
        std::string_view blending;
        for (const Node* node = value_.element; node != nullptr && blending.empty();
             node = node->parent)
            blending = tree.text_of(*node, "ColorInterpolation");
        field_.blends_in_srgb = lang::same_word(blending, "SRgb");
        return std::move(field_);
    }

private:
    std::string_view unit_of(std::size_t word) const {
        const std::size_t next =
            word + 1 < words_.size() ? words_[word + 1].range.begin : value_.range.end;
        return source_.tree[source_.tree.trimmed({words_[word].range.end, next})];
    }

    // The property's limits do not hold in a formula, or for the weight of a choice.
    void read_number(std::size_t word) {
        const std::optional<double> number = lang::parse_seconds(text_of(word));
        if (!number || !std::isfinite(*number)) return;
        const bool is_weight = !field_.is_formula && word > 0 && text_of(word - 1) == "*";
        Literal literal{own(words_[word].range), *number, is_weight ? 0 : -lang::unlimited,
                        lang::unlimited};
        literal.is_milliseconds = lang::same_word(unit_of(word), "ms");
        if (value_.rules != nullptr && !field_.is_formula && !is_weight) {
            literal.least = value_.rules->min * (literal.is_milliseconds ? 1000 : 1);
            literal.most = value_.rules->max * (literal.is_milliseconds ? 1000 : 1);
            literal.is_whole = value_.rules->unit == lang::Unit::Whole;
        }
        field_.literals.push_back(literal);
    }

    Range own(Range range) const {
        return {range.begin - value_.range.begin, range.end - value_.range.begin};
    }
    std::string_view text_of(std::size_t word) const {
        return word < words_.size() ? source_.tree[words_[word].range] : "";
    }

    // Each is a literal or a range of two, and perhaps a position. Options come after them.
    void read_keys() {
        if (!value_.is_curve && (text_of(0) != "{" || !lang::same_word(text_of(1), "Curve")))
            return;
        std::vector<CurveKey> keys;
        Shares shares;
        std::size_t literal = 0;
        const auto take_literal = [&](std::size_t word) {
            const bool is_next =
                word < words_.size() && literal < field_.literals.size() &&
                field_.literals[literal].range == own(words_[word].range) &&
                field_.literals[literal].value.index() == field_.literals.front().value.index();
            literal += is_next ? 1 : 0;
            return is_next;
        };
        for (std::size_t word = value_.is_curve ? 0 : 2;
             word < words_.size() && words_[word].kind != WordKind::Option; ++word) {
            CurveKey& key = keys.emplace_back(CurveKey{literal, 1, 0, own(words_[word].range), {}});
            if (!take_literal(word++)) return;
            if (text_of(word) == "..") {
                if (!take_literal(++word)) return;
                key.count = 2;
                ++word;
            }
            const bool is_placed = word < words_.size() && words_[word].kind == WordKind::Position;
            if (is_placed) key.position = own(words_[word++].range);
            shares.push_back(
                is_placed ? std::optional(lang::scan_number(text_of(word - 1)).value().value / 100)
                          : std::nullopt);
            key.item.end = own(words_[word - 1].range).end;
            if (!unit_of(word - 1).empty()) return;  // which would be left behind
            if (text_of(word) == "}" && word + 1 == words_.size()) break;
            if (word < words_.size() && text_of(word) != ",") return;
        }
        if (keys.empty()) return;
        for (std::size_t i = 0; const double share : spread(std::move(shares)))
            keys[i++].share = std::clamp(share, 0.0, 1.0);
        field_.keys = std::move(keys);
    }

    const Source& source_;
    const Value& value_;
    std::vector<Word> words_;
    Field field_;
};

// "Turbulence", "Variable r", or a resource's key.
std::string title_of(const Source& source, const Node& element) {
    const Node* node = &element;
    while (node->owner() != nullptr && !is_resource(source.tree, *node) &&
           (node->info == nullptr || !is_played(node->info->family)) &&
           !node->is(lang::Family::KeyFrame))
        node = node->owner();
    const std::string_view name =
        source.tree.text_of(*node, is_resource(source.tree, *node) ? "Key" : "Name");
    return std::string(source.tree[node->name]).append(name.empty() ? "" : " ").append(name);
}

std::string spelling_of(const std::variant<double, Rgba>& value) {
    if (const Rgba* color = std::get_if<Rgba>(&value)) return spellings_of(*color).front();
    return fmt::format("{}", std::get<double>(value) + 0.0);  // and so never -0
}

std::string percent_of(double share) { return spelling_of(std::round(share * 1000) / 10) + '%'; }

// Gives a position to each key that would otherwise move. A null key is the one that is added.
void pin_keys(std::span<const CurveKey* const> keys, Shares shares, std::vector<Edit>& edits) {
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (keys[i] == nullptr || shares[i] || std::abs(spread(shares)[i] - keys[i]->share) < 0.001)
            continue;
        shares[i] = keys[i]->share;
        edits.push_back({{keys[i]->item.end, keys[i]->item.end}, ' ' + percent_of(keys[i]->share)});
    }
}

std::pair<std::vector<const CurveKey*>, Shares> keys_and_shares(const Field& field) {
    std::pair<std::vector<const CurveKey*>, Shares> both;
    for (const CurveKey& key : field.keys) {
        both.first.push_back(&key);
        both.second.push_back(key.position ? std::optional(key.share) : std::nullopt);
    }
    return both;
}

}  // namespace

std::vector<Field> fields_at(const Project& project, std::size_t place) {
    const Node* const chosen = project.state().own().tree.tag_at(place);
    std::vector<Field> fields;
    if (chosen == nullptr) return fields;
    std::vector<std::pair<const Source*, const Node*>> parts{{&project.state().own(), chosen}};
    std::set<const Node*> seen{chosen};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto [source, node] = parts[i];
        for (const Value& value : source->values) {
            if (value.slot != Slot::Term || !node->whole.touches(value.range.begin)) continue;
            Field field =
                FieldReader(*source, value)
                    .read(value.element == chosen ? "" : title_of(*source, *value.element));
            if (!field.literals.empty()) fields.push_back(std::move(field));
        }
        for (const Use& use : source->uses) {
            const Declaration& used = *use.declaration;
            const bool is_within = used.source == source && node->whole.touches(used.range.begin);
            if (used.kind == Kind::Resource && !used.source->is_built_in() &&
                node->whole.touches(use.range.begin) && !is_within && seen.insert(used.node).second)
                parts.emplace_back(used.source, used.node);
        }
    }
    return fields;
}

Rgba color_at(const Field& field, double share, bool along_last) {
    const auto color_of_key = [&](const CurveKey& key) {
        return std::get<Rgba>(
            field.literals.at(key.first + (along_last ? key.count - 1 : 0)).value);
    };
    const auto next = std::ranges::upper_bound(field.keys, share, {}, &CurveKey::share);
    if (next == field.keys.begin()) return color_of_key(field.keys.at(0));
    Rgba mixed = color_of_key(next[-1]);
    if (next == field.keys.end()) return mixed;
    const Rgba to = color_of_key(*next);
    const double part = (share - next[-1].share) / (next->share - next[-1].share);
    for (std::size_t i = 0; i < mixed.size(); ++i)
        mixed[i] =
            i == 3 || field.blends_in_srgb
                ? std::lerp(mixed[i], to[i], part)
                : lang::to_srgb(std::lerp(lang::to_linear(mixed[i]), lang::to_linear(to[i]), part));
    return mixed;
}

std::string with_literal(const Field& field, std::size_t literal,
                         const std::variant<double, Rgba>& value) {
    return with_edits(field.text, {{field.literals.at(literal).range, spelling_of(value)}});
}

std::string with_key_moved(const Field& field, std::size_t key, double share,
                           std::optional<std::pair<std::size_t, double>> number) {
    auto [keys, shares] = keys_and_shares(field);
    const CurveKey& moved = field.keys.at(key);
    share = std::min(std::max(share, key > 0 ? keys[key - 1]->share : 0),
                     key + 1 < keys.size() ? keys[key + 1]->share : 1);
    std::vector<Edit> edits;
    if (number)
        edits.push_back({field.literals.at(number->first).range, spelling_of(number->second)});
    if (percent_of(share) == percent_of(moved.share))
        return with_edits(field.text, std::move(edits));
    edits.push_back(moved.position
                        ? Edit{*moved.position, percent_of(share)}
                        : Edit{{moved.item.end, moved.item.end}, ' ' + percent_of(share)});
    shares[key] = share;
    pin_keys(keys, std::move(shares), edits);
    return with_edits(field.text, std::move(edits));
}

std::string with_key_added(const Field& field, double share,
                           const std::variant<double, Rgba>& value) {
    auto [keys, shares] = keys_and_shares(field);
    share = std::clamp(share, 0.0, 1.0);
    const auto place =
        std::ranges::upper_bound(field.keys, share, {}, &CurveKey::share) - field.keys.begin();
    const std::size_t at = place > 0 ? field.keys[static_cast<std::size_t>(place) - 1].item.end
                                     : field.keys.at(0).item.begin;
    keys.insert(keys.begin() + place, nullptr);
    shares.insert(shares.begin() + place, share);
    std::vector<Edit> edits;
    pin_keys(keys, std::move(shares), edits);
    const std::string item = spelling_of(value) + ' ' + percent_of(share);
    edits.push_back({{at, at}, place > 0 ? ", " + item : item + ", "});
    return with_edits(field.text, std::move(edits));
}

std::string with_key_removed(const Field& field, std::size_t key) {
    if (field.keys.size() < 2) return field.text;
    auto [keys, shares] = keys_and_shares(field);
    const Range item = field.keys.at(key).item;
    std::vector<Edit> edits{{key > 0 ? Range{keys[key - 1]->item.end, item.end}
                                     : Range{item.begin, keys[1]->item.begin},
                             {}}};
    keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(key));
    shares.erase(shares.begin() + static_cast<std::ptrdiff_t>(key));
    pin_keys(keys, std::move(shares), edits);
    return with_edits(field.text, std::move(edits));
}

}  // namespace mote::assist
