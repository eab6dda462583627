#include "lang/assist/words.hpp"

#include <algorithm>
#include <utility>

#include "lang/text/characters.hpp"
#include "lang/values/forms.hpp"
#include "lang/values/literals.hpp"

namespace mote::assist {
namespace {

using lang::same_word;

std::size_t length_of_name(std::string_view text, std::size_t from) {
    while (from < text.size() && lang::continues_name(text[from])) ++from;
    return from;
}

// Those that are one word, whatever characters they have.
bool takes_phrase(Slot slot) {
    return slot <= Slot::Declaration || slot == Slot::Resource || slot == Slot::Parameter;
}

}  // namespace

Lexer::Lexer(const Tree& tree, const Value& value, std::size_t end)
    : text_(tree.text()),
      at_(value.range.begin),
      end_(end),
      value_end_(value.range.end),
      outermost_(value.slot),
      frames_{{value.is_curve ? Within::Curve : Within::Value}} {}

Slot Lexer::slot() const {
    const Frame& frame = frames_.back();
    if (last_ && last_->range.in(text_) == "." && last_->kind == WordKind::Mark && before_last_) {
        return same_word(owner(), "parent")  ? Slot::OfParent
               : same_word(owner(), "other") ? Slot::OfOther
                                             : Slot::Component;
    }
    const std::string_view name = frame.name.in(text_);
    switch (frame.within) {
        case Within::Value:
        case Within::Choice: return frames_.size() > 2 ? Slot::Term : outermost_;
        case Within::Braces: return Slot::Form;
        case Within::Resource: return Slot::Resource;
        case Within::Binding: return Slot::Parameter;
        case Within::OtherForm:
            return outermost_ == Slot::TargetType ? Slot::TargetType : Slot::Text;
        case Within::Curve:
            return name.empty()              ? Slot::Term
                   : same_word(name, "Ease") ? Slot::Easing
                   : same_word(name, "Draw") ? Slot::DrawMode
                                             : Slot::Operand;
        default:
            return same_word(name, "sample") && frame.argument == 0 ? Slot::Image : Slot::Operand;
    }
}

bool Lexer::takes_option() const {
    return frames_.back().within == Within::Curve && !frames_.back().is_quoted && last_ &&
           last_->range.in(text_) == ",";
}

std::optional<Lexer::OpenCall> Lexer::open_call() const {
    for (auto frame = frames_.rbegin();
         frame != frames_.rend() && frame->within == Within::Brackets; ++frame) {
        if (frame->name.end > frame->name.begin) return OpenCall{frame->name, frame->argument};
    }
    return std::nullopt;
}

std::optional<Word> Lexer::next() {
    while (at_ < end_ && lang::is_space(text_[at_])) ++at_;
    if (at_ >= end_) return std::nullopt;
    const std::string_view text = rest();
    const Within within = frames_.back().within;
    if (text.starts_with("{}") && !last_) {
        const Word escape = take(2, WordKind::Mark);
        return outermost_ == Slot::Term ? escape : take(rest().size(), WordKind::Mark);
    }
    if (takes_phrase(slot())) {
        const std::string_view marks = within == Within::Value    ? "{"
                                       : within == Within::Choice ? "{},'\"*"
                                                                  : "{}'\"";
        const bool is_weight = within == Within::Choice && last_ && last_->range.in(text_) == "*";
        if (marks.find(text.front()) == lang::npos && !is_weight) return take_phrase();
    }
    if (same_word(text.substr(0, 3), "sc#")) {
        const std::size_t length =
            text.substr(0, std::min(text.find_first_not_of("0123456789.,+- ", 3), text.find("..")))
                .find_last_not_of(", ") +
            1;
        return take(length, WordKind::Color);
    }
    if (text.front() == '#') return take(length_of_name(text, 1), WordKind::Color);
    if (lang::starts_name(text.front())) return take_name();
    if (const std::optional<Word> number = take_number()) return number;
    return take_mark();
}

Word Lexer::take(std::size_t length, WordKind kind) {
    const Word word{{at_, at_ + length}, kind, slot(), frames_.size() - 1};
    at_ += length;
    before_last_ = std::exchange(last_, word);
    return word;
}

bool Lexer::is_followed_by(std::size_t length, char mark) const {
    std::size_t next = at_ + length;
    while (next < value_end_ && lang::is_space(text_[next])) ++next;
    return next < value_end_ && text_[next] == mark;
}

Word Lexer::take_phrase() {
    const Within within = frames_.back().within;
    std::string_view text = rest();
    // As in {Binding Path=Heat}.
    if ((within == Within::Resource || within == Within::Binding) &&
        is_followed_by(length_of_name(text, 0), '=') && text.find('=') != lang::npos)
        return take(text.find('=') + 1, WordKind::Mark);
    const bool is_list = within == Within::Choice && !frames_.back().is_quoted;
    if (within != Within::Value)
        text = text.substr(0, text.find_first_of(is_list ? "},*" : "}'\""));
    return take(std::max<std::size_t>(text.find_last_not_of(" \t\r\n") + 1, 1), WordKind::Name);
}

Word Lexer::take_name() {
    std::size_t length = length_of_name(rest(), 0);
    const Slot here = slot();
    if (here == Slot::Form) {
        if (rest().substr(length).starts_with(':')) length = length_of_name(rest(), length + 1);
        const Word word = take(length, WordKind::Name);
        const std::string_view form = word.range.in(text_);
        frames_.back().within = same_word(form, "Expr")             ? Within::Expression
                                : same_word(form, "Curve")          ? Within::Curve
                                : same_word(form, "Choice")         ? Within::Choice
                                : same_word(form, "StaticResource") ? Within::Resource
                                : same_word(form, "Binding")        ? Within::Binding
                                                                    : Within::OtherForm;
        return word;
    }
    if (here == Slot::Term && frames_.back().within == Within::Curve &&
        is_followed_by(length, '=')) {
        const Word option = take(length, WordKind::Option);
        frames_.back().name = option.range;
        return option;
    }
    if (here == Slot::Operand && lang::is_operator(rest().substr(0, length)))
        return take(length, WordKind::Operator);
    return take(length, here == Slot::Operand && is_followed_by(length, '(') ? WordKind::Function
                                                                             : WordKind::Name);
}

std::optional<Word> Lexer::take_number() {
    const std::string_view text = rest();
    const bool follows_value =
        last_ && (last_->kind == WordKind::Number || last_->kind == WordKind::Color ||
                  last_->range.in(text_) == ")" || last_->range.in(text_) == "}" ||
                  (last_->kind == WordKind::Name && last_->slot != Slot::Form));
    const auto number = lang::scan_number(text);
    if (!number || (!lang::is_digit(text.front()) && text.front() != '.' && follows_value &&
                    slot() == Slot::Operand))
        return std::nullopt;
    // The dot of "1..2" is the range's.
    const std::size_t length =
        number->length - (text.substr(number->length - 1).starts_with("..") ? 1 : 0);
    if (slot() == Slot::Term && frames_.back().within == Within::Curve &&
        text.substr(length).starts_with('%'))
        return take(length + 1, WordKind::Position);
    if (slot() == Slot::Term && text.substr(length).starts_with(':'))  // as in 0:0:1.5
        return take(std::min({text.find_first_not_of("0123456789:.", length), text.find(".."),
                              text.size()}),
                    WordKind::Number);
    const Word word = take(length, WordKind::Number);
    if (word.slot != Slot::Term) return word;
    const std::size_t gap = std::min(rest().find_first_not_of(' '), rest().size());
    const std::string_view unit = rest().substr(gap, length_of_name(rest(), gap) - gap);
    if (gap == 0 || same_word(unit, "s") || same_word(unit, "ms")) at_ += gap + unit.size();
    return word;
}

Word Lexer::take_mark() {
    const std::string_view text = rest();
    const std::size_t entity = text.front() == '&' ? text.substr(0, 8).find(';') + 1 : 0;
    const std::size_t length = entity > 0 ? entity
                               : text.starts_with("..")
                                   ? 2
                                   : std::max<std::size_t>(lang::bytes_of_characters(text, 1), 1);
    const std::string_view mark = text.substr(0, length);
    const bool is_quote = mark == "'" || mark == "\"" || mark == "&apos;" || mark == "&quot;";
    const Range function = last_ && last_->kind == WordKind::Function ? last_->range : Range();
    const bool is_mark =
        is_quote || (length == 1 && std::string_view("{}(),.").find(mark) != lang::npos);
    const Word word = take(length, is_mark ? WordKind::Mark : WordKind::Operator);

    Frame& frame = frames_.back();
    if (is_quote) frame.is_quoted = !frame.is_quoted;
    if (mark == ",") ++frame.argument;
    if (mark == "," && frame.within == Within::Curve && !frame.is_quoted) frame.name = {};
    if (mark == ")" && frame.within == Within::Brackets) frames_.pop_back();
    if (mark == "{") frames_.push_back({Within::Braces});
    if (mark == "(") frames_.push_back({Within::Brackets, function});
    if (mark == "}") {
        while (frames_.size() > 1 && frames_.back().within == Within::Brackets) frames_.pop_back();
        if (frames_.size() > 1) frames_.pop_back();
    }
    return word;
}

std::vector<Word> words_of(const Tree& tree, const Value& value) {
    std::vector<Word> words;
    Lexer lexer(tree, value, value.range.end);
    while (const std::optional<Word> word = lexer.next()) words.push_back(*word);
    return words;
}

}  // namespace mote::assist
