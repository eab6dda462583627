#include "lang/text/span.hpp"

#include "lang/text/characters.hpp"

namespace mote::lang {

Slice Slice::trimmed() const {
    std::string_view view = view_;
    while (!view.empty() && is_space(view.front())) view.remove_prefix(1);
    while (!view.empty() && is_space(view.back())) view.remove_suffix(1);
    return {text_, view};
}

Span Slice::span() const {
    const Span whole = text_->span;
    const auto begin = static_cast<std::uint32_t>(view_.data() - text_->chars.data());
    const auto end = begin + static_cast<std::uint32_t>(view_.size());
    if (!text_->offsets.empty()) return {whole.file, text_->offsets[begin], text_->offsets[end]};
    if (whole.end - whole.begin != text_->chars.size() || whole.begin == Span::whole_file)
        return whole;
    return {whole.file, whole.begin + begin, whole.begin + end};
}

}  // namespace mote::lang
