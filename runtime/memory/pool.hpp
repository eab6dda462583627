// Stands between the runtime and the host's memory, so that a steady game asks the host for
// nothing.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>

#include "runtime/memory/array.hpp"

namespace mote::memory {

// Blocks start on a cache line, and come in four sizes to each doubling. A freed one waits for the
// next request of its size; only large ones that were not reserved go straight back to the host.
class Pool final : public std::pmr::memory_resource {
public:
    enum class Use : std::uint8_t {
        OneThread,
        Shared,   // by several threads at once
        Scratch,  // one thread's temporaries: it keeps large blocks too
    };

    explicit Pool(std::pmr::memory_resource* host, Use use = Use::OneThread);
    ~Pool() override;
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;

    // Takes that much from the host now, for later requests.
    void reserve(std::size_t bytes);

private:
    struct FreeBlock {
        FreeBlock* next;
    };
    // At the start of each reserve.
    struct Reserve {
        Reserve* next;
        std::size_t size, used;
    };

    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    std::unique_lock<std::mutex> lock();
    bool keeps(std::size_t bytes) const;
    bool is_reserved(const FreeBlock* block) const;

    std::pmr::memory_resource* host_;
    Use use_;
    std::mutex mutex_;
    std::array<FreeBlock*, 256> free_{};
    Reserve* reserves_ = nullptr;
};

}  // namespace mote::memory
