// One emitter's records, in a buffer that they go round in.
#pragma once

#include "runtime/gl/host.hpp"

namespace mote::gl {

class RingSet;

class Ring final : public GpuRing {
public:
    // It needs a StateGuard.
    Ring(std::shared_ptr<RingSet> set, const GpuEmitter& emitter);
    ~Ring() override;
    Ring(const Ring&) = delete;
    Ring& operator=(const Ring&) = delete;

    Status make_room(std::size_t more_records) override;
    void add(std::span<const std::uint32_t> records) override;
    void drop_oldest(std::size_t records) override;
    void update(const GpuProgram& program, std::span<const std::uint32_t> given) override;
    Status read(std::size_t first, std::span<std::uint32_t> records) const override;

    // That many vertices for each record. It needs a StateGuard, and the program in use.
    void draw(Enum mode, int vertices) const;
    // Leaves its objects to the set, which deletes them.
    void release();

private:
    // In records.
    struct Piece {
        std::size_t first, count;
    };

    // Where those records lie: before the buffer's end, and after its beginning.
    std::array<Piece, 2> pieces_of(std::size_t first, std::size_t count) const;
    std::ptrdiff_t bytes_of(std::size_t records) const {
        return static_cast<std::ptrdiff_t>(records * words_ * sizeof(std::uint32_t));
    }
    Result<Name> make_buffer(std::size_t records) const;
    bool read_piece(Piece piece, std::uint32_t* to) const;
    // Calls `draw(piece)` for each, while the attributes begin at its first record.
    template <class Draw>
    void for_each_piece(unsigned divisor, Draw draw) const;

    std::shared_ptr<RingSet> set_;
    std::size_t words_;
    bool has_updates_;
    Name records_ = 0, spare_ = 0;  // an update writes to the second, and swaps them
    Name newborns_ = 0, tables_ = 0;
    std::size_t capacity_ = 0, start_ = 0, size_ = 0;
};

}  // namespace mote::gl
