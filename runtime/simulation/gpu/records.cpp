#include "runtime/simulation/gpu/records.hpp"

namespace mote::simulation {
namespace {

using graph::to_seconds;
using shading::RecordLayout;

void put_vector(glm::vec3 value, std::uint32_t axes, Word* to) {
    for (std::uint32_t axis = 0; axis < axes; ++axis)
        to[axis] = std::bit_cast<Word>(value[static_cast<int>(axis)]);
}

glm::vec3 vector_in(const Word* from, std::uint32_t axes) {
    return {std::bit_cast<float>(from[0]), std::bit_cast<float>(from[1]),
            axes == 3 ? std::bit_cast<float>(from[2]) : 0};
}

}  // namespace

void RecordFormat::pack(const EmitterState& from, std::span<const std::uint32_t> lanes,
                        Word* records) const {
    const std::size_t words = layout.words;
    for (std::uint32_t word = 0; word < words; ++word) {
        Word* const to = records + word;
        if (word < plan.layout.columns) {
            const Word* const column = from.particles.column(word, 0);
            for (std::size_t i = 0; i < lanes.size(); ++i) to[i * words] = column[lanes[i]];
        } else {
            const Word bits = word == layout.ends ? std::bit_cast<Word>(RecordLayout::never) : 0;
            for (std::size_t i = 0; i < lanes.size(); ++i) to[i * words] = bits;
        }
    }
    if (!lanes.empty()) pack_schedule(from, lanes, records);
}

void RecordFormat::pack_schedule(const EmitterState& from, std::span<const std::uint32_t> lanes,
                                 Word* records) const {
    const auto record_of = [&](std::uint32_t lane) {
        const auto found = std::ranges::lower_bound(lanes, lane);
        return found != lanes.end() && *found == lane
                   ? records + static_cast<std::size_t>(found - lanes.begin()) * layout.words
                   : nullptr;
    };
    // A lane's last piece has the last word.
    const Array<PathPiece>& pieces = from.schedule.pieces;
    for (const PathPiece& piece :
         std::span(std::ranges::lower_bound(pieces, lanes.front(), {}, &PathPiece::lane),
                   std::ranges::upper_bound(pieces, lanes.back(), {}, &PathPiece::lane))) {
        Word* const record = record_of(piece.lane);
        if (record == nullptr || !layout.drift || piece.end <= now.time) continue;
        const glm::vec3 drift =
            (piece.to - from.particles.vector(layout.body.position, layout.axes, piece.lane)) /
            static_cast<float>(to_seconds(piece.end - now.time));
        put_vector(piece.to + drift * static_cast<float>(to_seconds(step_end() - piece.end)),
                   layout.axes, record + layout.body.position);
        put_vector(piece.last_velocity, layout.axes, record + layout.body.velocity);
        put_vector(drift, layout.axes, record + *layout.drift);
        record[layout.body.contact] = std::bit_cast<Word>(piece.contact);
    }
    for (const Occurrence& planned : from.schedule.occurrences) {
        Word* const record = record_of(planned.lane);
        if (record != nullptr && layout.ends && planned.kind == Occurrence::Kind::Kill)
            record[*layout.ends] =
                std::bit_cast<Word>(machine::lane_seconds(planned.time - step_begin()));
    }
}

void RecordFormat::unpack(const Word* record, EmitterState& to, Workspace& workspace) const {
    const float ends =
        layout.ends ? std::bit_cast<float>(record[*layout.ends]) : RecordLayout::never;
    if (!(machine::lane_seconds(now.step_elapsed) < ends)) return;
    const auto lane = static_cast<std::uint32_t>(to.particles.append(1, workspace));
    to.particles.bring_to_life(lane);
    for (std::uint32_t column = 0; column < plan.layout.columns; ++column)
        *to.particles.column(column, lane) = record[column];
    if (now.time == step_end() || !layout.drift) return;

    if (ends < RecordLayout::never)
        to.schedule.occurrences.push_back(
            {std::clamp(step_begin() + graph::to_flicks(ends), now.time + 1, step_end()), lane,
             Occurrence::Kind::Kill});
    const glm::vec3 drift = vector_in(record + *layout.drift, layout.axes);
    if (drift == glm::vec3(0)) return;
    const glm::vec3 goal = vector_in(record + layout.body.position, layout.axes);
    const glm::vec3 velocity = vector_in(record + layout.body.velocity, layout.axes);
    const glm::vec3 place = goal - drift * static_cast<float>(to_seconds(step_end() - now.time));
    to.particles.set_vector(layout.body.position, layout.axes, lane, place);
    to.schedule.pieces.push_back({now.time, step_end(), lane,
                                  std::bit_cast<float>(record[layout.body.contact]), place, goal,
                                  velocity, velocity});
}

}  // namespace mote::simulation
