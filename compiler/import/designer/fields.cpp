#include "compiler/import/designer/fields.hpp"

#include <algorithm>
#include <cmath>

#include "lang/text/characters.hpp"
#include "lang/values/literals.hpp"

namespace mote::compiler::designer {
namespace {

using lang::Code;
using lang::Markup;
using lang::same_word;
using lang::Text;

// A value and its variance together stay within what Mote's properties take.
constexpr double largest_magnitude = 1e8;

Text trimmed(const Text& text) {
    const lang::Slice slice = lang::Slice(text).trimmed();
    return {std::string(slice.view()), slice.span()};
}

std::optional<double> as_number(std::string_view text) {
    if (same_word(text, "true")) return 1;
    if (same_word(text, "false")) return 0;
    return lang::parse_number(text);
}

// <gravity x=""/> is the plist's gravityx.
std::string plist_key(const std::string& element, const std::string& attribute) {
    if (same_word(attribute, "value")) return element;
    if (same_word(element + attribute, "textureName")) return "textureFileName";
    if (same_word(element + attribute, "textureData")) return "textureImageData";
    return element + attribute;
}

}  // namespace

Fields::Fields(const Markup& root, lang::Diagnostics& diagnostics)
    : format_(format_of(root)), root_(root.name.span), diagnostics_(diagnostics) {
    for (const Markup& child : root.children) {
        if (format_ == Format::Pex) {
            add_pex_element(child);
        } else {
            add_plist_entries(child);
        }
    }
}

void Fields::add_pex_element(const Markup& element) {
    // No key is this long, and a copy for each attribute would cost their product.
    const std::string name = element.name.chars.substr(0, 100);
    if (element.attributes.empty()) add(name, element.name, element.text);
    for (const lang::Attribute& attribute : element.attributes) {
        const std::string& part = attribute.name.chars;
        const std::string shown =
            same_word(part, "value") ? name : fmt::format("{} {}", name, part);
        add(plist_key(name, part), {shown, element.name.span}, attribute.value);
    }
}

void Fields::add_plist_entries(const Markup& dict) {
    const auto is_key = [&dict](std::size_t i) {
        return same_word(dict.children[i].name.chars, "key");
    };
    for (std::size_t i = 0; i < dict.children.size(); ++i) {
        const Markup& key = dict.children[i];
        if (!is_key(i) || i + 1 == dict.children.size() || is_key(i + 1)) {
            report_at(Code::Misplaced, key.name.span,
                      is_key(i)
                          ? fmt::format("the key {} has no value", lang::quoted(key.text.chars))
                          : "this value has no key");
            continue;
        }
        const Markup& value = dict.children[++i];
        const bool is_its_name = same_word(value.name.chars, "true") ||
                                 same_word(value.name.chars, "false") || !value.children.empty();
        const Text name = key.text.chars.empty() ? Text{"", key.name.span} : trimmed(key.text);
        add(name.chars, name, is_its_name ? value.name : value.text);
    }
}

// Of two values, a plist's readers take the last and a pex's the first.
void Fields::add(std::string_view key, Text name, const Text& value) {
    Field field{std::move(name), trimmed(value)};
    const auto [entry, is_new] = fields_.try_emplace(lang::canonical(key), field);
    if (is_new || entry->second.value.chars == field.value.chars) return;
    if (format_ == Format::Plist) std::swap(entry->second, field);
    report_at(Code::NotImported, field.name.span,
              fmt::format("{} is given twice, and this value is ignored",
                          lang::quoted(field.name.chars)));
}

const Field* Fields::find(std::string_view key) {
    const auto entry = fields_.find(lang::canonical(key));
    if (entry == fields_.end()) return nullptr;
    entry->second.was_read = true;
    return entry->second.value.chars.empty() ? nullptr : &entry->second;
}

std::optional<double> Fields::number(std::string_view key) {
    const Field* field = find(key);
    if (field == nullptr) return std::nullopt;
    const std::string& text = field->value.chars;
    const std::optional<double> value = as_number(text);
    if (value && std::fabs(*value) <= largest_magnitude) return value;

    std::string dotted = text;
    std::ranges::replace(dotted, ',', '.');
    if (value) {
        report(Code::OutOfRange, key,
               fmt::format("{} is too large for {}", lang::quoted(text), field->name.chars));
    } else if (as_number(dotted)) {
        report(Code::DecimalComma, key, fmt::format("{} has a decimal comma", lang::quoted(text)),
               "write a decimal point: " + dotted);
    } else {
        report(Code::BadValue, key,
               fmt::format("{} is not a number, which {} needs", lang::quoted(text),
                           field->name.chars),
               lang::fix_for_lookalike(text).value_or(""));
    }
    return std::nullopt;
}

double Fields::idle_number(std::string_view key) {
    const Field* field = find(key);
    if (field == nullptr) return 0;
    const std::optional<double> value = as_number(field->value.chars);
    if (!value) {
        report(Code::NotImported, key,
               fmt::format("{} is not a number, but this effect does not use {}",
                           lang::quoted(field->value.chars), field->name.chars));
    }
    return value.value_or(0);
}

void Fields::report(Code code, std::string_view key, std::string message, std::string fix) {
    const Field* field = find(key);
    report_at(code, field != nullptr ? field->value.span : root_, std::move(message),
              std::move(fix));
}

void Fields::report_at(Code code, lang::Span place, std::string message, std::string fix) {
    has_errors_ = has_errors_ || lang::info(code).severity == Severity::Error;
    diagnostics_.report(code, place, std::move(message), std::move(fix));
}

void Fields::warn_of_unread(std::string_view player) {
    for (const auto& [key, field] : fields_) {
        if (field.was_read) continue;
        report_at(Code::NotImported, field.name.span,
                  fmt::format("{} is not carried over", lang::quoted(field.name.chars)),
                  fmt::format("{} does not read it either", player));
    }
}

}  // namespace mote::compiler::designer
