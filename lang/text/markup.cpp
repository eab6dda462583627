#include "lang/text/markup.hpp"

#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <pugixml.hpp>
#include <set>
#include <utility>

#include "lang/text/characters.hpp"
#include "lang/text/diagnostics.hpp"
#include "lang/text/xml_errors.hpp"

namespace mote::lang {
namespace {

constexpr std::size_t most_tags_and_attributes = 500'000;
constexpr std::size_t most_attributes = 2048;  // of an element

bool is_blank(std::string_view text) { return std::ranges::all_of(text, is_space); }

// Once here, since a resource's text is read again at every use.
void trim_ends(Text& text) {
    const Slice kept = Slice(text).trimmed();
    if (kept.empty() || kept.size() == text.chars.size()) return;
    Text trimmed{std::string(kept.view()), kept.span()};
    if (!text.offsets.empty()) {
        const auto first = text.offsets.begin() + (kept.view().data() - text.chars.data());
        trimmed.offsets.assign(first, first + static_cast<std::ptrdiff_t>(kept.size()) + 1);
    }
    text = std::move(trimmed);
}

std::optional<char32_t> entity_value(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, char32_t>, 5> named{
        {{"lt", '<'}, {"gt", '>'}, {"amp", '&'}, {"quot", '"'}, {"apos", '\''}}};
    for (const auto& [known, character] : named) {
        if (name == known) return character;
    }
    if (!name.starts_with('#')) return std::nullopt;
    const bool hex = name.starts_with("#x");
    name.remove_prefix(hex ? 2 : 1);
    std::uint32_t code = 0;
    const auto [end, failure] =
        std::from_chars(name.data(), name.data() + name.size(), code, hex ? 16 : 10);
    const bool valid = failure == std::errc() && end == name.data() + name.size() &&
                       code <= 0x10FFFF && (code >= ' ' || is_space(static_cast<char>(code))) &&
                       (code < 0xD800 || code > 0xDFFF);
    return valid ? std::optional<char32_t>(code) : std::nullopt;
}

// pugixml parses a copy in place and converts nothing, so its pointers give exact offsets.
class MarkupBuilder {
public:
    MarkupBuilder(const Sources& sources, FileId file, Diagnostics& diagnostics)
        : source_(sources[file].text),
          buffer_(source_ + '\n'),
          file_(file),
          diagnostics_(diagnostics) {}

    std::optional<Markup> parse(bool (*forgives_tail)(const Markup& root)) {
        pugi::xml_document document;
        const unsigned options = pugi::parse_cdata | pugi::parse_fragment | pugi::parse_ws_pcdata;
        const pugi::xml_parse_result result = document.load_buffer_inplace(
            buffer_.data(), buffer_.size(), options, pugi::encoding_utf8);
        if (!result) {
            report_xml_error(source_, file_, result, diagnostics_);
            return std::nullopt;
        }
        std::optional<Markup> root;
        for (const pugi::xml_node node : document.children()) {
            if (node.type() != pugi::node_element) {
                if (is_blank(node.value())) continue;
                const Text stray = verbatim(node.value());
                if (root && forgives_tail != nullptr && forgives_tail(*root)) {
                    root->stray_tail = Slice(stray).trimmed().span();
                    break;
                }
                diagnostics_.report(
                    Code::Xml, Slice(stray).trimmed().span(),
                    "there is text outside the root element",
                    "an effect is XML, such as <ParticleSystem>...</ParticleSystem>");
                return std::nullopt;
            }
            if (root) {
                diagnostics_.report(Code::Xml, span_of(node.name()),
                                    "the file has a second root element",
                                    "put both inside one <Effect>");
            } else {
                root = convert(node, 0);
            }
        }
        if (!root)
            diagnostics_.report(Code::Xml, {file_, 0, 0},
                                "the file is empty: it has no XML element");
        return gave_up_ ? std::nullopt : std::move(root);
    }

private:
    Span span_of(std::string_view chars) const {
        const auto begin = static_cast<std::uint32_t>(chars.data() - buffer_.data());
        return {file_, begin, begin + static_cast<std::uint32_t>(chars.size())};
    }

    Text verbatim(std::string_view chars) const { return {std::string(chars), span_of(chars)}; }

    Text local_name(std::string_view name) {
        // pugixml takes any character beyond ASCII for a letter.
        if (const auto space = find_false_space(name)) {
            diagnostics_.report(Code::Xml, span_of(*space), false_space_message, false_space_fix);
            gave_up_ = true;
        }
        return verbatim(name.substr(name.find(':') + 1));
    }

    bool stays_within(std::size_t count, std::size_t most, Span place, std::string_view message) {
        if (count > most && !std::exchange(gave_up_, true))
            diagnostics_.report(Code::Limit, place, fmt::format(fmt::runtime(message), most));
        return count <= most;
    }

    // Each takes fifty times the memory of its text.
    bool count_part(Span place) {
        return stays_within(++parts_, most_tags_and_attributes, place,
                            "the file has more than {} tags and attributes");
    }

    Markup convert(pugi::xml_node node, std::size_t depth) {
        const std::string_view name = node.name();
        Markup markup{local_name(name), name.find(':') != std::string_view::npos};
        if (!stays_within(depth, deepest_markup, markup.name.span,
                          "elements nest more than {} deep") ||
            !count_part(markup.name.span))
            return markup;
        std::set<std::string_view> seen;
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::string_view written = attribute.name();
            if (!stays_within(seen.size() + 1, most_attributes, span_of(written),
                              "an element may have at most {} attributes") ||
                !count_part(span_of(written)))
                break;
            if (!seen.insert(written).second) {
                diagnostics_.report(Code::SetTwice, span_of(written),
                                    fmt::format("the attribute {} is a duplicate", quoted(written)),
                                    "keep one of the two");
            } else if (!is_plumbing(written)) {
                Attribute& added =
                    markup.attributes.emplace_back(Attribute{local_name(written), {}});
                added.broken = !append_unescaped(added.value, attribute.value());
                trim_ends(added.value);
            }
        }
        for (const pugi::xml_node child : node.children()) {
            if (parts_ > most_tags_and_attributes) break;
            if (child.type() == pugi::node_element) {
                markup.children.push_back(convert(child, depth + 1));
            } else if (!markup.text.chars.empty() || !is_blank(child.value())) {
                // White space between two comments still parts the words around them.
                append_unescaped(markup.text, child.value(), child.type() == pugi::node_cdata);
            }
        }
        trim_ends(markup.text);
        return markup;
    }

    bool append_unescaped(Text& text, std::string_view raw, bool is_cdata = false) {
        if (text.chars.empty() && (is_cdata || raw.find_first_of("&<") == std::string_view::npos)) {
            text = verbatim(raw);
            return true;
        }
        const Span span = span_of(raw);
        if (text.chars.empty()) text.span = span;
        for (auto i = static_cast<std::uint32_t>(text.offsets.size()); i < text.chars.size(); ++i) {
            text.offsets.push_back(text.span.begin + i);
        }
        text.offsets.resize(text.chars.size());
        bool sound = true;
        for (std::size_t i = 0; i < raw.size();) {
            const std::uint32_t offset = span.begin + static_cast<std::uint32_t>(i);
            const std::size_t length =
                raw[i] == '&' && !is_cdata ? raw.substr(i, 12).find(';') + 1 : 0;
            if (const auto character =
                    length > 0 ? entity_value(raw.substr(i + 1, length - 2)) : std::nullopt) {
                utf8::append(*character, std::back_inserter(text.chars));
                i += length;
            } else {
                if (!is_cdata && (raw[i] == '&' || raw[i] == '<') && std::exchange(sound, false)) {
                    report_bare_symbol(raw.substr(i), {file_, offset, offset + 1}, diagnostics_);
                }
                text.chars += raw[i++];
            }
            text.offsets.resize(text.chars.size(), offset);
        }
        text.offsets.push_back(text.span.end = span.end);
        return sound;
    }

    const std::string& source_;
    std::string buffer_;
    FileId file_;
    Diagnostics& diagnostics_;
    std::size_t parts_ = 0;
    bool gave_up_ = false;
};

}  // namespace

bool is_plumbing(std::string_view name) {
    // XAML's notes to its own compiler and loader, under whichever prefix.
    for (const std::string_view directive : {":FieldModifier", ":Freeze", ":Shared", ":Uid"}) {
        if (name.ends_with(directive)) return true;
    }
    return name == "xmlns" || name.starts_with("xmlns:") || name.starts_with("xsi:") ||
           name.starts_with("xml:") || name.starts_with("mc:") || name.starts_with("d:");
}

const Attribute* Markup::find(std::string_view attribute) const {
    const auto found = std::ranges::find_if(
        attributes, [&](const Attribute& a) { return same_word(a.name.chars, attribute); });
    return found == attributes.end() ? nullptr : &*found;
}

std::optional<Slice> Markup::text_of(std::string_view property) const {
    if (const Attribute* attribute = find(property)) return Slice(attribute->value).trimmed();
    for (const Markup& child : children) {
        const auto own = child.property_name();
        if (own && same_word(own->view(), property)) return Slice(child.text).trimmed();
    }
    return std::nullopt;
}

std::optional<Slice> Markup::property_name() const {
    const std::size_t dot = name.chars.find('.');
    if (dot == std::string::npos) return std::nullopt;
    return Slice(name).from(dot + 1);
}

std::optional<Markup> parse_markup(const Sources& sources, FileId file, Diagnostics& diagnostics,
                                   bool (*forgives_tail)(const Markup& root)) {
    return MarkupBuilder(sources, file, diagnostics).parse(forgives_tail);
}

}  // namespace mote::lang
