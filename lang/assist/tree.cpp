#include "lang/assist/tree.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"
#include "lang/text/markup.hpp"
#include "lang/text/scanner.hpp"

namespace mote::assist {

using lang::TokenKind;

class Tree::Builder {
public:
    explicit Builder(Tree& tree) : tree_(tree) {}

    void build() {
        lang::Scanner scanner(tree_.text_);
        while (const std::optional<lang::Token> token = scanner.next()) {
            if (token->kind <= TokenKind::EndTag) in_tag_ = ending_ = nullptr;
            if (token->kind == TokenKind::StartTag) begin_element(*token);
            if (token->kind == TokenKind::EndTag) end_element(*token);
            if (token->kind == TokenKind::Text && !open_.empty())
                open_.back()->texts.push_back(range_of(token->text));
            if (token->kind == TokenKind::CData && token->is_whole && !open_.empty())
                open_.back()->texts.push_back(
                    range_of(token->text.substr(9, token->text.size() - 12)));
            if (token->kind >= TokenKind::Space && in_tag_ != nullptr) add_to_tag(*token);
            if (token->kind == TokenKind::Close && ending_ != nullptr)
                ending_->whole.end = ending_->end_tag->end = range_of(token->text).end;
        }
        for (Node* left_open : open_) left_open->whole.end = tree_.text_.size();
    }

private:
    Range range_of(std::string_view part) const {
        const auto begin = static_cast<std::size_t>(part.data() - tree_.text_.data());
        return {begin, begin + part.size()};
    }
    Range without_prefix(std::string_view name) const {
        return range_of(name.substr(name.find(':') + 1));
    }

    void begin_element(const lang::Token& token) {
        Node* const parent = open_.empty() ? nullptr : open_.back();
        const Range tag = range_of(token.text);
        Node& node = tree_.nodes_.emplace_back(
            Node{without_prefix(token.content()), range_of(token.content()), tag, tag, parent});
        if (parent != nullptr) parent->children.push_back(&node);
        const std::string_view name = tree_[node.name];
        if (const std::size_t dot = name.find('.'); dot != lang::npos) {
            node.property = range_of(name.substr(dot + 1));
        } else {
            node.info = lang::find_element(name);
        }
        if (parent == nullptr && node.is(lang::Family::System)) node.info = &lang::root_system();
        in_tag_ = &node;
    }

    void add_to_tag(const lang::Token& token) {
        Node& node = *in_tag_;
        const Range range = range_of(token.text);
        node.tag.end = node.whole.end = range.end;
        if (token.kind == TokenKind::Name)
            node.attributes.push_back(
                {without_prefix(token.text), range, {}, lang::is_plumbing(token.text)});
        if (token.kind == TokenKind::Value && !node.attributes.empty() &&
            !node.attributes.back().value) {
            node.attributes.back().value = range_of(token.content());
            node.attributes.back().whole.end = range.end;
        }
        if (token.kind < TokenKind::Close) return;
        node.is_tag_closed = true;
        node.has_content = token.kind == TokenKind::Close && open_.size() <= lang::deepest_markup;
        if (node.has_content) open_.push_back(&node);
        in_tag_ = nullptr;
    }

    // It closes those that were left open within its own. One that matches no start tag closes
    // nothing.
    void end_element(const lang::Token& token) {
        const auto own = std::find_if(open_.rbegin(), open_.rend(), [&](const Node* node) {
            return tree_[node->written_name] == token.content();
        });
        if (own == open_.rend()) return;
        const Range tag = range_of(token.text);
        for (auto inner = open_.rbegin(); inner != own; ++inner) (*inner)->whole.end = tag.begin;
        ending_ = *own;
        ending_->end_tag = tag;
        ending_->whole.end = tag.end;
        open_.erase(own.base() - 1, open_.end());
    }

    Tree& tree_;
    std::vector<Node*> open_;
    Node *in_tag_ = nullptr, *ending_ = nullptr;
};

const Node* Node::owner() const {
    const Node* around = parent;
    while (around != nullptr && around->property) around = around->parent;
    return around;
}

const Node* Node::within(lang::Family family) const {
    const Node* around = this;
    while (around != nullptr && !around->is(family)) around = around->parent;
    return around;
}

Tree::Tree(std::string text) : text_(std::move(text)) { Builder(*this).build(); }

Range Tree::trimmed(Range range) const {
    while (range.begin < range.end && lang::is_space(text_[range.begin])) ++range.begin;
    while (range.begin < range.end && lang::is_space(text_[range.end - 1])) --range.end;
    return range;
}

const Attribute* Tree::find(const Node& node, std::string_view attribute) const {
    const auto found = std::ranges::find_if(node.attributes, [&](const Attribute& own) {
        return lang::same_word((*this)[own.name], attribute);
    });
    return found != node.attributes.end() ? &*found : nullptr;
}

std::string_view Tree::text_of(const Node& node, std::string_view property) const {
    if (const Attribute* own = find(node, property); own != nullptr && own->value)
        return (*this)[trimmed(*own->value)];
    for (const Node* child : node.children) {
        if (child->property && lang::same_word((*this)[*child->property], property) &&
            !child->texts.empty())
            return (*this)[trimmed(child->texts.front())];
    }
    return {};
}

const Node* Tree::tag_at(std::size_t place) const {
    const auto next = std::ranges::lower_bound(nodes_, place, {},
                                               [](const Node& node) { return node.tag.begin; });
    if (next == nodes_.begin()) return nullptr;
    const Node& last = next[-1];
    return place < last.tag.end || (place == last.tag.end && !last.is_tag_closed) ? &last : nullptr;
}

const Node* Tree::around(std::size_t place) const {
    const auto next = std::ranges::lower_bound(nodes_, place, {},
                                               [](const Node& node) { return node.tag.begin; });
    const Node* node = next == nodes_.begin() ? nullptr : &next[-1];
    while (node != nullptr && !(node->has_content && place >= node->tag.end &&
                                place <= (node->end_tag ? node->end_tag->begin : node->whole.end)))
        node = node->parent;
    return node;
}

std::size_t Tree::dimensions() const {
    if (root() == nullptr || root()->is(lang::Family::Dictionary)) return 0;
    return text_of(*root(), "Dimensions").starts_with('3') ? 3 : 2;
}

bool is_mote_source(std::string_view text) {
    lang::Scanner scanner(text);
    std::optional<lang::Token> token;
    while ((token = scanner.next()) && token->kind != TokenKind::StartTag) {
    }
    if (!token) return true;
    const std::string_view name = token->content().substr(token->content().find(':') + 1);
    lang::Suggester suggester(name);
    return std::ranges::any_of(
        std::array<std::string_view, 3>{"Effect", "ParticleSystem", "ResourceDictionary"},
        [&](std::string_view root) { return root.starts_with(name) || suggester.consider(root); });
}

}  // namespace mote::assist
