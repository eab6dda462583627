#include "compiler/lowering/frames.hpp"

#include <algorithm>
#include <numeric>

#include "compiler/lowering/terms.hpp"

namespace mote::compiler {
namespace {

Scalar entry_of(std::span<const double> entries, Scalar place) {
    if (std::ranges::count(entries, entries.front()) == std::ssize(entries))
        return constant(place.arena(), entries.front());
    return read_table(graph::Op::Fetch, place, entries);
}

// From frames of the mean duration to frames as long as they are.
Scalar by_durations(Scalar position, std::span<const double> seconds) {
    if (seconds.empty() || std::ranges::min(seconds) == std::ranges::max(seconds)) return position;
    const double mean =
        std::accumulate(seconds.begin(), seconds.end(), 0.0) / static_cast<double>(seconds.size());
    std::vector<double> starts{0};
    for (const double each : seconds) starts.push_back(starts.back() + each / mean);
    const Scalar frame =
        read_table(graph::Op::Search, position, std::span(starts).first(seconds.size())) - 1;
    return frame +
           min((position - entry_of(starts, frame)) * mean / entry_of(seconds, frame), 0.999);
}

}  // namespace

FlipbookRequest request_flipbook(const LookValues& look, std::vector<lang::ImageName> images) {
    FlipbookRequest request{.images = std::move(images),
                            .filter = look.keyword<Filter>(Property::Filter),
                            .place = look.element().span};
    if (const auto* grid = look.find<lang::Grid>(Property::Frames)) request.grid = *grid;
    if (const auto* atlas = look.find<lang::Text>(Property::Frames)) request.atlas = *atlas;
    if (const auto* tag = look.find<lang::Text>(Property::Animation)) request.animation = *tag;
    return request;
}

std::optional<ShownFrame> lower_frames(EmitterLowering& lowering, const LookValues& look,
                                       Living& particle) {
    FlipbookRequest request = request_flipbook(look, look.images());
    if (request.atlas && !look.given(Property::Texture)) request.images.clear();
    const Flipbook* book = lowering.flipbooks.make(request);
    if (book == nullptr) return std::nullopt;

    const Scalar zero = constant(lowering.arena(), 0);
    const Property named_by = look.given(Property::Texture) ? Property::Texture : Property::Sprite;
    const auto* choice =
        request.images.size() > 1 ? look.find<lang::ImageChoice>(named_by) : nullptr;
    const Scalar image =
        choice != nullptr ? lower(choice->place, look.context_for(named_by))[0] : zero;
    const Scalar count = entry_of(book->counts, image);
    const Scalar age = particle.builtin(lang::Builtin::Age)[0];

    // One that lives forever has no life to spread its frames over.
    const bool keeps_its_pace =
        !book->seconds.empty() && lowering.draft.emitter.shortest_life == graph::forever;
    const bool loops = look.gives_any({Property::Frame, Property::FrameRate}) || keeps_its_pace;
    Scalar position = look.given(Property::Frame) ? look.number(Property::Frame) : zero;
    if (look.given(Property::FrameRate)) {
        position = position + age * look.number(Property::FrameRate);
    } else if (keeps_its_pace && !look.given(Property::Frame)) {
        position = age * (count / std::accumulate(book->seconds.begin(), book->seconds.end(), 0.0));
    }
    position = loops ? modulo(position, count) : particle.builtin(lang::Builtin::T)[0] * count;
    if (look.given(Property::FrameRate) || !look.given(Property::Frame))
        position = by_durations(position, book->seconds);

    const Scalar within = count.bounds().is(1) ? zero
                          : loops              ? floor(position)
                                               : min(floor(position), count - 1);
    const Scalar frame = choice != nullptr ? entry_of(book->firsts, image) + within : within;
    return ShownFrame{book,
                      frame,
                      within,
                      entry_of(book->aspects, frame),
                      select(less(within, count - 1.5), 1, loops ? 1 - count : zero),
                      position - within};
}

}  // namespace mote::compiler
