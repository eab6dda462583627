#include "lang/assist/hover.hpp"

#include <fmt/format.h>

#include <cmath>

#include "lang/assist/meaning.hpp"
#include "lang/help/phrases.hpp"
#include "lang/text/characters.hpp"

namespace mote::assist {
namespace {

std::string entry_of_element(const lang::ElementInfo& element) {
    return fmt::format("**{}**\n\n{}", element.name, element.help);
}

Hover show_declaration(const Use& use) {
    constexpr std::size_t most_characters = 1200;
    const Declaration& declaration = *use.declaration;
    const Node& node = *declaration.node;
    const std::string_view source =
        declaration.source->tree[declaration.kind == Kind::Emitter ? node.tag : node.whole];
    const std::string_view shown =
        source.substr(0, lang::bytes_of_characters(source, most_characters));
    return {use.range, std::string(shown) + (shown.size() < source.size() ? "..." : ""),
            std::string(node.info->help)};
}

std::string explain_word(const Source& source, const Value& value, const Word& word) {
    const std::string_view text = source.tree[word.range];
    const std::optional<Kind> kind = kind_of(source, value, word);
    const Node* style = value.element->within(lang::Family::Style);
    const lang::ElementInfo* target =
        style != nullptr ? target_of(source.tree, *style) : value.element->info;
    if (const auto color = color_of(source, word)) {
        const auto level = [&color](std::size_t channel) {
            return std::lround((*color)[channel] * 255);
        };
        return fmt::format("Alpha {}, red {}, green {}, blue {}.", level(3), level(0), level(1),
                           level(2));
    }
    if (const lang::FunctionInfo* function = find_function(text);
        function != nullptr && kind == Kind::Function)
        return entry_of(*function);
    if (word.slot == Slot::OfParent) return entry_of_syntax("parent");
    if (const lang::BuiltinInfo* builtin = find_builtin(text);
        builtin != nullptr && kind == Kind::Builtin)
        return entry_of(*builtin);
    if (kind == Kind::Form || kind == Kind::Builtin) return entry_of_syntax(text);
    if (word.kind == WordKind::Option || word.kind == WordKind::Position)
        return entry_of_syntax("Curve");
    if (text == "..") return entry_of_syntax("Range");
    if (target == nullptr) return {};
    if (word.slot == Slot::TargetType) return entry_of_element(*target);
    const lang::PropertyInfo* property = word.slot == Slot::SetterProperty ? target->find(text)
                                         : kind == Kind::Keyword           ? value.rules
                                                                           : nullptr;
    return property != nullptr ? entry_of(*property, *target) : "";
}

std::optional<Hover> explain_tag(const Tree& tree, const Node& node, std::size_t place) {
    const lang::ElementInfo* element =
        node.property && node.parent != nullptr ? node.parent->info : node.info;
    if (element == nullptr) return std::nullopt;
    if (!node.property && node.name.touches(place))
        return Hover{node.name, {}, entry_of_element(*element)};
    std::optional<Range> name =
        node.property && node.name.touches(place) ? node.property : std::nullopt;
    for (const Attribute& attribute : node.attributes)
        name = attribute.name.touches(place) ? attribute.name : name;
    const lang::PropertyInfo* property = name ? element->find(tree[*name]) : nullptr;
    return property != nullptr ? std::optional(Hover{*name, {}, entry_of(*property, *element)})
                               : std::nullopt;
}

}  // namespace

std::string entry_of(const lang::PropertyInfo& property, const lang::ElementInfo& element) {
    return fmt::format("**{}**\n\n{}\n\n{}", property.name, meaning_of(property, element),
                       facts_of(property));
}

std::string entry_of(const lang::BuiltinInfo& builtin) {
    return fmt::format("**{}**\n\n{} It is {}, known from the {} stage on.", builtin.name,
                       builtin.help, describe(builtin.type), describe(builtin.stage));
}

std::string entry_of(const lang::FunctionInfo& function) {
    return fmt::format("**{}**\n\n{}\n\nTakes: {}.", function.name, function.help,
                       describe_signatures(function));
}

std::string entry_of_syntax(std::string_view name) {
    for (const lang::SyntaxNote& note : lang::syntax_notes()) {
        if (!lang::same_word(note.name, name)) continue;
        std::string text = fmt::format("**{}**\n\n", note.name);
        for (const char c : note.help) text += c == '*' ? "\\*" : std::string(1, c);
        return text;
    }
    return lang::same_word(name, "Binding")
               ? "**Binding**\n\n`{Binding Name}` is the value of that parameter."
           : lang::same_word(name, "StaticResource")
               ? "**StaticResource**\n\n`{StaticResource Key}` is the resource with that key."
           : lang::same_word(name, "other") ? "**other**\n\nIn the `Force` of a `Neighbors` "
                                              "element: the neighbour, as in `other.position`."
                                            : "";
}

std::optional<Hover> hover(const Project& project, std::size_t place) {
    const Source& source = project.state().own();
    if (const Use* use = source.use_at(place)) return show_declaration(*use);
    if (const Value* value = source.value_at(place)) {
        for (const Word& word : words_of(source.tree, *value)) {
            if (!word.range.touches(place)) continue;
            if (std::string help = explain_word(source, *value, word); !help.empty())
                return Hover{word.range, {}, std::move(help)};
        }
        return std::nullopt;
    }
    const Node* node = source.tree.tag_at(place);
    return node != nullptr ? explain_tag(source.tree, *node, place) : std::nullopt;
}

std::optional<Call> call_around(const Project& project, std::size_t place) {
    const Source& source = project.state().own();
    const Value* value = source.value_at(place);
    if (value == nullptr) return std::nullopt;
    Lexer lexer(source.tree, *value, place);
    while (lexer.next()) {
    }
    const std::optional<Lexer::OpenCall> open = lexer.open_call();
    const lang::FunctionInfo* function =
        open ? find_function(source.tree[open->function]) : nullptr;
    if (function == nullptr) return std::nullopt;
    Call call{{}, std::string(function->help), open->argument};
    for (const lang::Signature& signature : function->signatures) {
        if (signature.dimensions != 0 && source.tree.dimensions() != 0 &&
            signature.dimensions != source.tree.dimensions())
            continue;
        auto& [label, arguments] =
            call.signatures.emplace_back(Call::Signature{std::string(function->name) + '(', {}});
        for (const lang::Type type : signature.arguments) {
            if (!arguments.empty()) label += ", ";
            const std::size_t begin = label.size();
            arguments.push_back({begin, label.append(lang::noun(type)).size()});
        }
        label.append("): ").append(lang::noun(signature.result));
    }
    return call.signatures.empty() ? std::nullopt : std::optional(std::move(call));
}

}  // namespace mote::assist
