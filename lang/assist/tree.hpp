// The elements of any text, with their places. Unlike Markup it is there for broken XML too.
#pragma once

#include <deque>
#include <mote/assist.hpp>

#include "lang/vocabulary/vocabulary.hpp"

namespace mote::assist {

struct Attribute {
    Range name;  // without its prefix
    Range whole;
    std::optional<Range> value{};  // within its quotes
    bool is_plumbing = false;      // xmlns and the like
};

struct Node {
    Range name;  // without its prefix
    Range written_name;
    Range tag, whole;  // its start tag; and up to the end of its end tag
    const Node* parent = nullptr;
    const lang::ElementInfo* info = nullptr;  // null if it is unknown, or a property element
    std::optional<Range> property{};          // of a property element: what follows the dot
    std::vector<Attribute> attributes{};
    std::vector<const Node*> children{};
    std::vector<Range> texts{};
    std::optional<Range> end_tag{};
    bool is_tag_closed = false;
    bool has_content = false;  // its tag ends in '>', and not in "/>"

    bool is(lang::Family family) const { return info != nullptr && info->family == family; }
    bool is(lang::Kind kind) const { return info != nullptr && info->kind == kind; }
    // The nearest element around it that is no property element.
    const Node* owner() const;
    // Itself, or the nearest around it.
    const Node* within(lang::Family family) const;
};

class Tree {
public:
    explicit Tree(std::string text);
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;

    std::string_view text() const { return text_; }
    std::string_view operator[](Range range) const { return range.in(text_); }
    Range trimmed(Range range) const;
    const std::deque<Node>& nodes() const { return nodes_; }  // in order
    const Node* root() const { return nodes_.empty() ? nullptr : &nodes_.front(); }

    const Attribute* find(const Node& node, std::string_view attribute) const;
    // Of an attribute or a property element, trimmed. Empty if it has none.
    std::string_view text_of(const Node& node, std::string_view property) const;
    // The one whose start tag the place is in, after its '<'.
    const Node* tag_at(std::size_t place) const;
    // The innermost that the place is between the tags of.
    const Node* around(std::size_t place) const;
    // 0 for a library, which may serve either.
    std::size_t dimensions() const;

private:
    class Builder;

    std::string text_;
    std::deque<Node> nodes_;
};

}  // namespace mote::assist
