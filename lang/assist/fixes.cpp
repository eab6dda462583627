// Reads a diagnostic's advice for the edit that it spells out. Advice is written for people, in a
// few set phrases: "did you mean 'x'?", "write x", "add Name=\"x\"", "add one, such as <X/>",
// "remove X".
#include <algorithm>

#include "lang/assist/project.hpp"
#include "lang/text/characters.hpp"

namespace mote::assist {
namespace {

using lang::npos;

std::optional<std::string_view> after(std::string_view text, std::string_view phrase) {
    const std::size_t at = text.find(phrase);
    return at != npos ? std::optional(text.substr(at + phrase.size())) : std::nullopt;
}

class FixFinder {
public:
    FixFinder(const Tree& tree, const Diagnostic& diagnostic)
        : tree_(tree), range_(range_of(tree.text(), diagnostic.location)) {
        node_ = tree.tag_at(range_.begin + 1);
        if (node_ == nullptr) node_ = tree.around(range_.begin);
        if (node_ == nullptr) return;
        for (const Attribute& own : node_->attributes) {
            if (own.whole.touches(range_.begin)) attribute_ = &own;
        }
    }

    std::vector<Fix> find(std::string_view advice) && {
        for (std::string_view rest = advice; !rest.empty();) {
            const std::string_view clause = rest.substr(0, rest.find("; "));
            read_replacement(clause);
            read_attributes(clause);
            read_element(clause);
            read_removal(clause);
            rest.remove_prefix(std::min(clause.size() + 2, rest.size()));
        }
        return std::move(fixes_);
    }

private:
    void replace(Range range, std::string_view text) {
        if (!text.empty())
            fixes_.push_back({"Write " + std::string(text), {{range, std::string(text)}}});
    }

    void read_replacement(std::string_view clause) {
        if (const auto end_tag = after(clause, "write </"))
            return replace(range_, end_tag->substr(0, end_tag->find('>')));
        if (clause.starts_with("end its tag with '/>'") && node_ != nullptr && node_->has_content)
            return replace({node_->tag.end - 1, node_->tag.end}, "/>");
        if (clause == "add '}'" && attribute_ != nullptr && attribute_->value)
            return replace({attribute_->value->end, attribute_->value->end}, "}");
        if (clause.starts_with("use straight quotes")) return straighten_quotes();
        for (const std::string_view phrase :
             {"did you mean ", "write a decimal point: ", "write "}) {
            const auto rest = after(clause, phrase);
            if (!rest || rest->empty()) continue;
            if (rest->starts_with('\''))
                return replace_with_quoted(rest->substr(1, rest->find('\'', 1) - 1));
            if (rest->starts_with('{'))
                return replace(whole_value_or_place(), rest->substr(0, rest->rfind('}') + 1));
            const std::string_view word =
                rest->substr(0, std::min(rest->find(", "), rest->find(' ')));
            const bool is_code =
                lang::is_digit(word.front()) || word.front() == '-' || word.find('.') != npos;
            if (is_code && word.find('=') == npos && node_ != nullptr && node_->property &&
                node_->name.touches(range_.begin))
                return rename_element(word);
            if (is_code && word.find('=') == npos) return replace(range_, word);
        }
    }

    Range whole_value_or_place() const {
        if (attribute_ == nullptr || !attribute_->value) return range_;
        const Range value = tree_.trimmed(*attribute_->value);
        const std::string_view before = tree_[{value.begin, std::max(value.begin, range_.begin)}];
        // "{Binding x}" is replaced whole, but a name within an expression by itself.
        return before == "{Binding " || range_ == value || tree_[range_] == tree_[value] ? value
                                                                                         : range_;
    }

    void replace_with_quoted(std::string_view word) {
        if (node_ != nullptr && range_ == node_->name) return rename_element(word);
        replace(range_, word);
        // Of a path, only the last part may be wrong.
        if (const std::size_t slash = tree_[range_].find_last_of("/\\"); slash != npos)
            replace({range_.begin + slash + 1, range_.end}, word);
        if (node_ != nullptr && node_->property == range_ && node_->end_tag && !fixes_.empty()) {
            const std::size_t begin =
                node_->end_tag->begin + 2 + (range_.begin - node_->written_name.begin);
            fixes_.back().edits.push_back(
                {{begin, begin + tree_[range_].size()}, std::string(word)});
        }
    }

    void rename_element(std::string_view name) {
        replace(node_->written_name, name);
        if (!node_->end_tag || name.empty()) return;
        const std::size_t begin = node_->end_tag->begin + 2;
        fixes_.back().edits.push_back(
            {{begin, begin + tree_[node_->written_name].size()}, std::string(name)});
    }

    void straighten_quotes() {
        Fix fix{"Use straight quotes", {}};
        const std::string_view line =
            tree_.text().substr(0, tree_.text().find_first_of("\r\n", range_.begin));
        constexpr std::size_t curly_bytes = 3;
        const auto is_curly = [line](std::size_t at) {
            return std::ranges::any_of(std::array{"“", "”", "„", "‘", "’"}, [&](const char* mark) {
                return line.substr(at).starts_with(mark);
            });
        };
        // Only those around values: within one they are the author's text.
        for (std::size_t at = range_.begin; at < line.size(); ++at) {
            if (line[at] == '"' || line[at] == '\'')
                at = std::min(line.find(line[at], at + 1), line.size());
            if (!is_curly(at)) continue;
            fix.edits.push_back({{at, at + curly_bytes}, "\""});
            for (++at; at < line.size() && line[at] != '"'; ++at) {
                if (!is_curly(at) ||
                    line.substr(at + curly_bytes, 1).find_first_not_of(" \t/>") != npos)
                    continue;
                fix.edits.push_back({{at, at + curly_bytes}, "\""});
                break;
            }
        }
        fixes_.push_back(std::move(fix));
    }

    // The first run of Name="value".
    void read_attributes(std::string_view clause) {
        const std::size_t equals = clause.find("=\"");
        if (equals == npos || node_ == nullptr || clause.find('<') != npos) return;
        const std::size_t begin = clause.find_last_of(' ', equals) + 1;
        const std::string_view written = clause.substr(begin, clause.rfind('"') + 1 - begin);
        if (written.find("...") != npos) return;
        const bool is_for_root = clause.ends_with("to the root");
        const Node& node = is_for_root ? *tree_.root() : *node_;
        if (const Attribute* same = tree_.find(node, clause.substr(begin, equals - begin)))
            return replace(same->whole, written);
        if (!is_for_root && attribute_ != nullptr && after(clause, "write ")) {
            // Advice on a part of a value would lose the rest.
            const Range value = tree_.trimmed(attribute_->value.value_or(range_));
            if (!value.touches(range_.begin) || range_ == value)
                replace(attribute_->whole, written);
            return;
        }
        const std::size_t end =
            node.attributes.empty() ? node.written_name.end : node.attributes.back().whole.end;
        fixes_.push_back(
            {"Add " + std::string(written), {{{end, end}, ' ' + std::string(written)}}});
    }

    void read_element(std::string_view clause) {
        const std::size_t begin = clause.find('<'), end = clause.rfind('>');
        if (begin == npos || end == npos || end < begin || node_ == nullptr ||
            !(clause.starts_with("add ") || clause.starts_with("declare it:")))
            return;
        std::string element(clause.substr(begin, end + 1 - begin));
        const Node* home = element.starts_with("<Parameter") ? tree_.root()
                           : node_->is(lang::Family::Event)  ? node_->owner()
                                                             : node_;
        if (const std::size_t open = element.find(" Default=\"...\""); open != npos)
            element.replace(open + 10, 3, default_here());
        if (home == nullptr || !home->is_tag_closed || element.find("...") != npos) return;
        const std::string_view text = tree_.text();
        const std::size_t line = text.substr(0, home->tag.begin).find_last_of("\r\n") + 1;
        const std::string indent = std::string(text.find("\r\n") != npos ? "\r\n" : "\n")
                                       .append(tree_[{line, text.find_first_not_of(" \t", line)}]);
        const std::size_t close = home->tag.end;
        fixes_.push_back(
            {"Add " + element,
             {home->has_content ? Edit{{close, close}, indent + "  " + element}
                                : Edit{{close - 2, close},
                                       '>' + indent + "  " + element + indent + "</" +
                                           std::string(tree_[home->written_name]) + '>'}}});
    }

    // For a parameter that is bound to the property at the place.
    std::string default_here() const {
        const lang::PropertyInfo* property = attribute_ != nullptr && node_->info != nullptr
                                                 ? node_->info->find(tree_[attribute_->name])
                                                 : nullptr;
        const lang::Type type = property != nullptr ? property->type : lang::Type::Number;
        return type == lang::Type::Color    ? "White"
               : type == lang::Type::Bool   ? "False"
               : type != lang::Type::Vector ? "1"
               : tree_.dimensions() == 3    ? "0,0,0"
                                            : "0,0";
    }

    void read_removal(std::string_view clause) {
        const auto name = clause.starts_with("remove ") ? after(clause, "remove ") : std::nullopt;
        if (!name && !clause.starts_with("keep one of the two")) return;
        if (tree_.text().substr(0, range_.begin).ends_with("</") &&
            tree_.text().substr(range_.end).starts_with('>'))
            return fixes_.push_back({"Remove it", {{{range_.begin - 2, range_.end + 1}, {}}}});
        const Attribute* gone =
            node_ != nullptr && name && *name != "it" ? tree_.find(*node_, *name) : attribute_;
        if (gone == nullptr) return;
        const std::size_t begin =
            tree_.text().substr(0, gone->whole.begin).find_last_not_of(" \t\r\n") + 1;
        fixes_.push_back(
            {"Remove " + std::string(tree_[gone->name]), {{{begin, gone->whole.end}, {}}}});
    }

    const Tree& tree_;
    Range range_;
    const Node* node_;
    const Attribute* attribute_ = nullptr;
    std::vector<Fix> fixes_;
};

}  // namespace

std::vector<Fix> fixes_for(const Project& project, const Diagnostic& diagnostic) {
    return FixFinder(project.state().own().tree, diagnostic).find(diagnostic.fix);
}

}  // namespace mote::assist
