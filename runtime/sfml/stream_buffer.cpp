#include "runtime/sfml/stream_buffer.hpp"

#include <algorithm>
#include <utility>

namespace mote::sfml {

StreamBuffer::~StreamBuffer() {
    const TransientContextLock context;
    for (const Part& part : parts_) {
        if (part.last_read != nullptr) gl_.delete_fence(part.last_read);
    }
}

StreamBuffer::Room StreamBuffer::open(std::size_t bytes) {
    if (reader_ != sf::Context::getActiveContextId()) reader_ = 0;
    if (used_ + bytes > parts_[current_].size) turn_to_next(bytes);
    if (parts_[current_].size == 0) return {nullptr, 0};

    gl_.bind_buffer(GL_ARRAY_BUFFER, parts_[current_].buffer.getNativeHandle());
    void* memory = gl_.map_buffer(GL_ARRAY_BUFFER, static_cast<GLintptr>(used_),
                                  static_cast<GLsizeiptr>(bytes),
                                  GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    return {static_cast<std::byte*>(memory), std::exchange(used_, used_ + bytes)};
}

void StreamBuffer::turn_to_next(std::size_t bytes) {
    // A fence speaks only for the commands of its own context.
    if (reader_ != 0) parts_[current_].last_read = gl_.fence(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    current_ = (current_ + 1) % parts_.size();
    used_ = 0;
    reader_ = sf::Context::getActiveContextId();

    Part& part = parts_[current_];
    bool is_free = false;
    if (GLsync fence = std::exchange(part.last_read, nullptr)) {
        const GLenum state = gl_.wait_for_fence(fence, 0, 0);
        is_free = state == GL_ALREADY_SIGNALED || state == GL_CONDITION_SATISFIED;
        gl_.delete_fence(fence);
    }
    if (is_free && bytes <= part.size) return;
    if (part.size == 0 && !part.buffer.create(1)) return;

    constexpr std::size_t least_size = std::size_t{1} << 20;
    if (bytes > part.size) part.size = std::max(least_size, bytes + bytes / 4);
    gl_.bind_buffer(GL_ARRAY_BUFFER, part.buffer.getNativeHandle());
    gl_.buffer_data(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(part.size), nullptr, GL_STREAM_DRAW);
}

}  // namespace mote::sfml
