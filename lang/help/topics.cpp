// The language explained a name at a time, for a terminal.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <mote/help.hpp>
#include <set>

#include "lang/help/phrases.hpp"
#include "lang/text/characters.hpp"
#include "lang/text/codes.hpp"
#include "lang/vocabulary/colors.hpp"
#include "lang/vocabulary/functions.hpp"
#include "lang/vocabulary/groupings.hpp"
#include "lang/vocabulary/synonyms.hpp"

namespace mote::lang {
namespace {

constexpr std::size_t terminal_width = 80;

using Words = std::vector<std::string_view>;

// Wraps the text after `lead`, with the later lines indented as far. Backquotes are left out.
std::string paragraph(std::string lead, std::string text) {
    std::erase(text, '`');
    const std::size_t indent = lead.size();
    std::string lines = std::move(lead);
    std::size_t column = indent;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find(' ', start), text.size());
        if (start > 0) {
            const bool fits = column + 1 + end - start <= terminal_width;
            lines += fits ? " " : '\n' + std::string(indent, ' ');
            column = fits ? column + 1 : indent;
        }
        lines.append(text, start, end - start);
        column += end - start;
    }
    return lines + '\n';
}

std::string indented(std::string text) { return paragraph("  ", std::move(text)); }

// Nothing for an empty list.
std::string listed(std::string_view title, const Words& words) {
    return words.empty() ? "" : indented(fmt::format("{}: {}.", title, fmt::join(words, ", ")));
}

template <class Predicate>
Words elements_where(Predicate holds) {
    Words names;
    for (const ElementInfo& element : all_elements()) {
        if (holds(element)) names.push_back(element.name);
    }
    return names;
}

template <class Table>
Words names_in(const Table& table) {
    Words names;
    for (const auto& row : table) names.push_back(row.name);
    return names;
}

// Operators have no help of their own.
Words function_names() {
    Words names;
    for (const FunctionInfo& function : all_functions()) {
        if (!function.help.empty()) names.push_back(function.name);
    }
    return names;
}

std::string explain_element(const ElementInfo& element) {
    std::string text = fmt::format("{}: an element\n", element.name);
    text += indented(std::string(element.help));
    text += listed("Also called", element.aliases);
    text += listed("Stands in", elements_where([&](const ElementInfo& parent) {
                       return parent.holds(element.family);
                   }));
    text += listed("Holds", elements_where([&](const ElementInfo& child) {
                       return element.holds(child.family);
                   }));
    std::size_t widest = 0;
    for (const PropertyInfo& property : element.own)
        widest = std::max(widest, property.name.size());
    for (const PropertyInfo& property : element.own) {
        text += (&property == &element.own.front() ? "\n" : "") +
                paragraph(fmt::format("  {:{}}  ", property.name, widest),
                          meaning_of(property, element) + ' ' + facts_of(property));
    }
    if (!element.groups.empty()) text += '\n';
    for (const PropertyGroup* group : element.groups)
        text += listed(group->title, names_in(group->properties));
    return text;
}

// Elements whose properties of one name are explained alike share an entry.
class PropertyEntries {
public:
    void add(const PropertyInfo& property, const ElementInfo& owner) {
        Words parts;
        for (const PropertyInfo* other : owner.properties) {
            if (other->part && other->part->whole == property.id) parts.push_back(other->name);
        }
        const std::string body = indented(meaning_of(property, owner)) +
                                 indented(facts_of(property)) + listed("Also set by", parts);
        auto entry = std::ranges::find_if(
            entries_, [&](const Entry& e) { return e.name == property.name && e.body == body; });
        if (entry == entries_.end()) entry = entries_.insert(entry, {property.name, body, {}});
        entry->owners.push_back(owner.name);
    }

    void append_to(std::vector<std::string>& articles) const {
        for (const Entry& entry : entries_) {
            articles.push_back(paragraph(fmt::format("{}: ", entry.name),
                                         "a property of " + describe_owners(entry.owners)) +
                               entry.body);
        }
    }

private:
    struct Entry {
        std::string_view name;
        std::string body;
        Words owners;
    };

    static std::string describe_owners(Words owners) {
        const Words emitters =
            elements_where([](const ElementInfo& e) { return e.family == Family::Emitter; });
        const auto is_emitter = [&emitters](std::string_view name) {
            return std::ranges::find(emitters, name) != emitters.end();
        };
        if (std::ranges::count_if(owners, is_emitter) == std::ssize(emitters)) {
            std::erase_if(owners, is_emitter);
            owners.insert(owners.begin(), "every emitter");
        }
        return fmt::format("{}", fmt::join(owners, ", "));
    }

    std::vector<Entry> entries_;
};

template <class Predicate>
void explain_properties(Predicate is_wanted, std::vector<std::string>& articles) {
    PropertyEntries entries;
    for (const ElementInfo& element : all_elements()) {
        for (const PropertyInfo* property : element.properties) {
            if (is_wanted(*property)) entries.add(*property, element);
        }
    }
    entries.append_to(articles);
}

void explain_expression_words(std::string_view name, std::vector<std::string>& articles) {
    for (const BuiltinInfo& builtin : all_builtins()) {
        if (!same_word(builtin.name, name)) continue;
        articles.push_back(
            fmt::format("{}: a name in expressions\n", builtin.name) +
            indented(fmt::format("{} It is {}, known from the {} stage on.", builtin.help,
                                 describe(builtin.type), describe(builtin.stage))));
    }
    for (const FunctionInfo& function : all_functions()) {
        if (!same_word(function.name, name)) continue;
        const bool is_operator = function.help.empty();
        articles.push_back(fmt::format("{}: {} in expressions\n", function.name,
                                       is_operator ? "an operator" : "a function") +
                           (is_operator ? "" : indented(std::string(function.help))) +
                           indented(fmt::format("Takes: {}.", describe_signatures(function))));
    }
    for (const NamedColor& named : named_colors()) {
        if (same_word(named.name, name))
            articles.push_back(fmt::format("{}: the colour #{:08X}\n", named.name, named.argb));
    }
}

void explain_syntax(std::string_view name, std::vector<std::string>& articles) {
    for (const SyntaxNote& note : syntax_notes()) {
        if (same_word(note.name, name))
            articles.push_back(fmt::format("{}: in values\n", note.name) +
                               indented(std::string(note.help)));
    }
    std::optional<Grouping> found;
    const Words owners = elements_where([&](const ElementInfo& element) {
        for (const Grouping& grouping : groupings_of(element)) {
            if (!same_word(grouping.name, name)) continue;
            found = grouping;
            return true;
        }
        return false;
    });
    if (!found) return;
    const Words members =
        elements_where([&](const ElementInfo& e) { return can_group(*found, e); });
    articles.push_back(fmt::format("{0}: a property element that groups children, as <{1}.{0}>\n",
                                   found->name, owners.front()) +
                       listed("Stands in", owners) + listed("Holds", members));
}

std::string explain_emitters() {
    std::string text =
        "Emitter: any shape that gives birth to particles\n" +
        listed("Shapes",
               elements_where([](const ElementInfo& e) { return e.family == Family::Emitter; }));
    for (const PropertyGroup* group : any_emitter().groups)
        text += listed(group->title, names_in(group->properties));
    return text;
}

std::vector<std::string> articles_on(std::string_view name) {
    std::vector<std::string> articles;
    if (same_word(name, any_emitter().name)) articles.push_back(explain_emitters());
    if (const ElementInfo* element = find_element(name))
        articles.push_back(explain_element(*element));
    explain_properties([name](const PropertyInfo& p) { return same_word(p.name, name); }, articles);
    explain_expression_words(name, articles);
    explain_syntax(name, articles);
    for (const CodeInfo& code : all_codes()) {
        if (!same_word(code.name, name)) continue;
        articles.push_back(
            fmt::format("{}: a diagnostic ({})\n", code.name, to_string(code.severity)) +
            indented(std::string(code.help)));
    }
    const auto takes_the_word = [name](const PropertyInfo& property) {
        return std::ranges::any_of(property.keywords,
                                   [name](std::string_view word) { return same_word(word, name); });
    };
    if (articles.empty()) explain_properties(takes_the_word, articles);
    return articles;
}

// For a word from another engine.
std::vector<std::string> articles_on_synonyms(std::string_view word) {
    std::vector<std::string> articles;
    for (const auto& [foreign, own, fix] : synonyms_of(word)) {
        articles.push_back(
            paragraph(fmt::format("{}: ", foreign),
                      fix.empty() ? fmt::format("Mote calls it {}", own) : std::string(fix)));
        std::ranges::move(articles_on(own), std::back_inserter(articles));
    }
    return articles;
}

Help help_on_member(const ElementInfo& owner, std::string_view name) {
    if (const PropertyInfo* property = owner.find(name)) {
        PropertyEntries entries;
        entries.add(*property, owner);
        std::vector<std::string> articles;
        entries.append_to(articles);
        return {articles.front(), {}};
    }
    Suggester suggester(name);
    for (const PropertyInfo* property : owner.properties) suggester.consider(property->name);
    return {{}, suggester.fix()};
}

const ElementInfo* find_owner(std::string_view name) {
    if (same_word(name, any_emitter().name)) return &any_emitter();
    return same_word(name, root_system().name) ? &root_system() : find_element(name);
}

}  // namespace
}  // namespace mote::lang

namespace mote {

Help help_on(std::string_view name) {
    if (const std::size_t dot = name.find('.'); dot != std::string_view::npos) {
        if (const lang::ElementInfo* owner = lang::find_owner(name.substr(0, dot)))
            return lang::help_on_member(*owner, name.substr(dot + 1));
        const Help whole = help_on(name.substr(0, dot));
        return lang::same_word(name.substr(0, dot), "parent") ? whole : Help{{}, whole.fix};
    }
    std::vector<std::string> articles = lang::articles_on(name);
    if (articles.empty()) articles = lang::articles_on_synonyms(name);
    if (!articles.empty()) return {fmt::format("{}", fmt::join(articles, "\n")), {}};
    lang::Suggester suggester(name);
    for (const std::string& topic : help_topics()) suggester.consider(topic);
    return {{}, suggester.fix()};
}

std::string help_index() {
    using namespace lang;
    const auto section = [](std::string_view title, const Words& names) {
        return fmt::format("{}\n{}\n", title, indented(fmt::format("{}", fmt::join(names, " "))));
    };
    return section("Elements", names_in(all_elements())) +
           section("Values", names_in(syntax_notes())) +
           section("Names in expressions", names_in(all_builtins())) +
           section("Functions", function_names()) + section("Diagnostics", names_in(all_codes()));
}

std::vector<std::string> help_topics() {
    using namespace lang;
    std::set<std::string_view> topics;
    for (const Words& names : {names_in(all_elements()), names_in(syntax_notes()),
                               names_in(all_builtins()), function_names(), names_in(all_codes())})
        topics.insert(names.begin(), names.end());
    for (const ElementInfo& element : all_elements()) {
        for (const PropertyInfo* property : element.properties) topics.insert(property->name);
    }
    return {topics.begin(), topics.end()};
}

}  // namespace mote
