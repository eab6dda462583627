// What the C API's opaque pointers point to.
#pragma once

#include "runtime/c/lent.hpp"

// NOLINTBEGIN(readability-identifier-naming): the names are the C API's

struct mote_effect {
    mote::Effect effect;
};

struct mote_world {
    explicit mote_world(const mote_world_options& options);

    // Notes a refusal for mote_world_error.
    mote_status note(const mote::Status& status) {
        return status ? mote_status{MOTE_OK} : mote::c::report(status, &error);
    }

    mote::c::LentMemory memory;
    mote::c::LentTasks tasks;
    mote::c::LentCollisions collisions;
    mote::c::LentProfiler profiler;
    mote::World world;

    mote_error error{};
    // Kept between calls, so that those stop allocating.
    mote::SpawnOptions spawning;
    std::vector<mote::NamedShape> shapes;  // of those
    std::vector<std::string> spare_names;
    std::vector<std::byte> snapshot;
    std::vector<mote::Effect> restoring;
};

struct mote_draw_list {
    explicit mote_draw_list(const mote_allocator& allocator)
        : memory(allocator), list(memory.if_lent()) {}

    mote::c::LentMemory memory;
    mote::DrawList list;
    mote::DrawCursor cursor{list};
    std::size_t next_batch = 0, next_item = 0;  // where the cursor stands
};

// NOLINTEND(readability-identifier-naming)

namespace mote::c {

// Its source must not be null.
inline Batch from_c(const mote_batch& batch) {
    const Batch& source = *static_cast<const Batch*>(batch.source);
    const std::size_t start = std::min(batch.source_first, source.size);
    return source.slice(start, std::min(batch.size, source.size - start));
}

// Calls `call(World&)`, which returns a Status.
template <class Call>
mote_status on(mote_world* world, Call call) {
    return world != nullptr ? world->note(call(world->world)) : mote_status{MOTE_INVALID_ARGUMENT};
}

}  // namespace mote::c
