// Pieces of text that remember where they were written.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mote::lang {

using FileId = std::uint32_t;

// Bytes of a file's UTF-8 text.
struct Span {
    static constexpr std::uint32_t whole_file = 0xFFFFFFFF;

    FileId file = 0;
    std::uint32_t begin = whole_file, end = whole_file;

    Span to(Span last) const { return {file, begin, last.file == file ? last.end : end}; }
    auto operator<=>(const Span&) const = default;
};

// A name or value with its XML escapes undone.
struct Text {
    std::string chars;
    Span span;
    // Where each char, and the end, lies in the file. Empty if they follow span.begin one by one,
    // or if the text was made up and the span only says on whose behalf.
    std::vector<std::uint32_t> offsets{};
};

// A part of a Text, which must outlive it.
class Slice {
public:
    Slice(const Text& text) : text_(&text), view_(text.chars) {}

    std::string_view view() const { return view_; }
    std::size_t size() const { return view_.size(); }
    bool empty() const { return view_.empty(); }
    // 0 beyond the end.
    char operator[](std::size_t i) const { return i < view_.size() ? view_[i] : '\0'; }

    Slice first(std::size_t count) const { return {text_, view_.substr(0, count)}; }
    Slice from(std::size_t start) const {
        return {text_, view_.substr(start < size() ? start : size())};
    }
    Slice part(std::size_t start, std::size_t end) const { return first(end).from(start); }
    Slice trimmed() const;
    Span span() const;

private:
    Slice(const Text* text, std::string_view view) : text_(text), view_(view) {}

    const Text* text_;
    std::string_view view_;
};

}  // namespace mote::lang
