#include "runtime/memory/pool.hpp"

#include <bit>
#include <utility>

// AddressSanitizer cannot see into a pool unless it is told which bytes are in use.
#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size)
#define ASAN_UNPOISON_MEMORY_REGION(start, size)
#endif

namespace mote::memory {
namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t largest_kept = std::size_t{1} << 18;

// Classes count cache lines: 1 to 8, and then 10, 12, 14, 16, 20, 24, ...
std::size_t class_of(std::size_t bytes) {
    const std::size_t lines = bytes == 0 ? 0 : (bytes - 1) / cache_line;
    const auto shift = static_cast<std::size_t>(std::bit_width(lines >> 3));
    return 4 * shift + (lines >> shift);
}

std::size_t size_of(std::size_t size_class) {
    const std::size_t shift = size_class < 8 ? 0 : size_class / 4 - 1;
    return ((size_class - 4 * shift + 1) << shift) * cache_line;
}

}  // namespace

Pool::Pool(std::pmr::memory_resource* host, Use use)
    : host_(host != nullptr ? host : std::pmr::new_delete_resource()), use_(use) {}

Pool::~Pool() {
    for (std::size_t size_class = 0; size_class < free_.size(); ++size_class) {
        for (FreeBlock* block = free_[size_class]; block != nullptr;) {
            ASAN_UNPOISON_MEMORY_REGION(block, size_of(size_class));
            FreeBlock* freed = std::exchange(block, block->next);
            if (!is_reserved(freed)) host_->deallocate(freed, size_of(size_class), cache_line);
        }
    }
    while (reserves_ != nullptr) {
        Reserve* freed = std::exchange(reserves_, reserves_->next);
        ASAN_UNPOISON_MEMORY_REGION(freed, freed->size);
        host_->deallocate(freed, freed->size, cache_line);
    }
}

void Pool::reserve(std::size_t bytes) {
    const auto held = lock();
    const std::size_t size = bytes + cache_line;
    reserves_ = new (host_->allocate(size, cache_line)) Reserve{reserves_, size, cache_line};
}

void* Pool::do_allocate(std::size_t bytes, std::size_t /*alignment*/) {
    const auto held = lock();
    const std::size_t size_class = class_of(bytes);
    const std::size_t size = size_of(size_class);
    const auto hand_out = [&](void* block) {
        ASAN_POISON_MEMORY_REGION(block, size);
        ASAN_UNPOISON_MEMORY_REGION(block, bytes);
        return block;
    };
    if (FreeBlock*& first = free_[size_class]; first != nullptr) {
        ASAN_UNPOISON_MEMORY_REGION(first, sizeof(FreeBlock));
        return hand_out(std::exchange(first, first->next));
    }
    for (Reserve* reserve = reserves_; reserve != nullptr; reserve = reserve->next) {
        if (reserve->size - reserve->used < size) continue;
        return hand_out(reinterpret_cast<std::byte*>(reserve) +
                        std::exchange(reserve->used, reserve->used + size));
    }
    return keeps(bytes) ? hand_out(host_->allocate(size, cache_line))
                        : host_->allocate(bytes, cache_line);
}

void Pool::do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) {
    const auto held = lock();
    if (!keeps(bytes) && !is_reserved(static_cast<FreeBlock*>(block))) {
        return host_->deallocate(block, bytes, cache_line);
    }
    FreeBlock*& first = free_[class_of(bytes)];
    ASAN_UNPOISON_MEMORY_REGION(block, sizeof(FreeBlock));
    first = new (block) FreeBlock{first};
    ASAN_POISON_MEMORY_REGION(block, size_of(class_of(bytes)));
}

std::unique_lock<std::mutex> Pool::lock() {
    return use_ == Use::Shared ? std::unique_lock(mutex_) : std::unique_lock<std::mutex>();
}

bool Pool::keeps(std::size_t bytes) const { return bytes <= largest_kept || use_ == Use::Scratch; }

bool Pool::is_reserved(const FreeBlock* block) const {
    for (const Reserve* reserve = reserves_; reserve != nullptr; reserve = reserve->next) {
        const auto offset =
            reinterpret_cast<std::uintptr_t>(block) - reinterpret_cast<std::uintptr_t>(reserve);
        if (offset < reserve->size) return true;
    }
    return false;
}

}  // namespace mote::memory
