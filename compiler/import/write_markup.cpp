#include "compiler/import/write_markup.hpp"

#include "lang/text/characters.hpp"

namespace mote::compiler {
namespace {

constexpr std::size_t line_width = 100;

std::string with_entities(const lang::Text& text) {
    std::string written;
    for (const char c : lang::Slice(text).trimmed().view()) {
        switch (c) {
            case '&': written += "&amp;"; break;
            case '<': written += "&lt;"; break;
            case '>': written += "&gt;"; break;
            case '"': written += "&quot;"; break;
            default: written += c;
        }
    }
    return written;
}

// Attributes that do not fit go on further lines, under the first.
void append_start_tag(std::string& xml, const lang::Markup& element, std::size_t indent) {
    xml.append(indent, ' ').append('<' + element.name.chars);
    const std::size_t margin = indent + 1 + lang::count_characters(element.name.chars);
    std::size_t column = margin;
    for (const lang::Attribute& attribute : element.attributes) {
        const std::string written =
            ' ' + attribute.name.chars + "=\"" + with_entities(attribute.value) + '"';
        const std::size_t width = lang::count_characters(written);
        if (column > margin && column + width + 2 > line_width) {
            xml.append("\n").append(margin, ' ');
            column = margin;
        }
        xml += written;
        column += width;
    }
}

void append_element(std::string& xml, const lang::Markup& element, std::size_t indent) {
    append_start_tag(xml, element, indent);
    const std::string text = with_entities(element.text);
    if (text.empty() && element.children.empty()) {
        xml += "/>\n";
        return;
    }
    xml += '>' + text;
    if (!element.children.empty()) {
        xml += '\n';
        for (const lang::Markup& child : element.children) append_element(xml, child, indent + 2);
        xml.append(indent, ' ');
    }
    xml += "</" + element.name.chars + ">\n";
}

}  // namespace

std::string write_markup(const lang::Markup& root) {
    std::string xml;
    append_element(xml, root, 0);
    return xml;
}

}  // namespace mote::compiler
