#include "lang/text/characters.hpp"

#include <utf8.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace mote::lang {
namespace {

// Reads a word in its canonical spelling.
class Spelling {
public:
    explicit Spelling(std::string_view word) : word_(word) {}

    bool done() const { return at_ == word_.size(); }
    char take() {
        if (to_lower(word_[at_]) == 'u' && (inside("colour", 4) || inside("neighbour", 7))) ++at_;
        const char c =
            to_lower(word_[at_]) == 'e' && inside("grey", 2) ? 'a' : to_lower(word_[at_]);
        ++at_;
        return c;
    }

private:
    bool inside(std::string_view british, std::size_t place) const {
        return at_ >= place &&
               std::ranges::equal(word_.substr(at_ - place, british.size()), british, {}, to_lower);
    }

    std::string_view word_;
    std::size_t at_ = 0;
};

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

bool is_name(std::string_view text) {
    return !text.empty() && starts_name(text.front()) && std::ranges::all_of(text, continues_name);
}

std::u32string to_code_points(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string to_utf8(char32_t character) { return utf8::utf32to8(std::u32string(1, character)); }

std::size_t count_characters(std::string_view utf8) {
    return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, is_continuation));
}

std::size_t bytes_of_characters(std::string_view utf8, std::size_t characters) {
    for (std::size_t i = 0; i < utf8.size(); ++i) {
        if (!is_continuation(utf8[i]) && characters-- == 0) return i;
    }
    return utf8.size();
}

bool same_word(std::string_view a, std::string_view b) {
    Spelling left(a);
    Spelling right(b);
    while (!left.done() && !right.done()) {
        if (left.take() != right.take()) return false;
    }
    return left.done() && right.done();
}

std::string canonical(std::string_view word) {
    std::string result;
    for (Spelling spelling(word); !spelling.done();) result += spelling.take();
    return result;
}

bool Suggester::consider(std::string_view candidate) {
    // The distance between two words costs the product of their lengths.
    constexpr std::size_t longest = 100;
    if (candidate.size() > longest || written_.size() > longest) return false;
    const std::string word = canonical(candidate);
    const auto [shorter, longer] = std::minmax({word.size(), written_.size()});
    const std::size_t tolerated = std::min<std::size_t>(longer / 3, 3);
    std::size_t distance = longer - shorter > tolerated ? longer : edit_distance(written_, word);
    if (distance > tolerated) {
        // A word's first part, such as Life for LifeSpan, is worth less than a slip of the finger.
        if (written_.size() < 4 || !word.starts_with(written_)) return false;
        distance = 4 + longer - shorter;
    }
    if (distance >= best_distance_) return false;
    best_distance_ = distance;
    best_ = candidate;
    return true;
}

std::string Suggester::fix(std::string_view otherwise) const {
    return best_.empty() ? std::string(otherwise) : "did you mean '" + best_ + "'?";
}

std::string list_alternatives(std::span<const std::string_view> words) {
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) list += i + 1 == words.size() ? " or " : ", ";
        list += words[i];
    }
    return list;
}

}  // namespace mote::lang
