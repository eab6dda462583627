#include "runtime/gl/ring.hpp"

#include <algorithm>

#include "runtime/gl/ring_set.hpp"

namespace mote::gl {
namespace {

// Draws nothing but into buffers, and at its end puts back what it found. Even that needs a
// complete framebuffer, which the game may not have bound.
class FeedbackGuard {
public:
    FeedbackGuard(const Api& gl, Name texel)
        : gl_(gl),
          generic_(gl, code::feedback_buffer, code::feedback_buffer_binding, 0),
          saved_framebuffer_(static_cast<Name>(gl.integer(code::draw_framebuffer_binding))) {
        gl.get_indexed(code::feedback_buffer_binding, 0, &buffer_);
        gl.get_indexed(code::feedback_buffer_start, 0, &start_);
        gl.get_indexed(code::feedback_buffer_size, 0, &size_);
        gl.make_framebuffers(1, &framebuffer_);
        gl.bind_framebuffer(code::draw_framebuffer, framebuffer_);
        gl.attach_texture(code::draw_framebuffer, code::color_attachment0, code::texture_2d, texel,
                          0);
        gl.enable(code::rasterizer_discard);
    }
    ~FeedbackGuard() {
        gl_.bind_framebuffer(code::draw_framebuffer, saved_framebuffer_);
        gl_.delete_framebuffers(1, &framebuffer_);
        const auto buffer = static_cast<Name>(buffer_);
        size_ > 0 ? gl_.bind_buffer_range(code::feedback_buffer, 0, buffer, start_, size_)
                  : gl_.bind_buffer_base(code::feedback_buffer, 0, buffer);
    }
    FeedbackGuard(const FeedbackGuard&) = delete;
    FeedbackGuard& operator=(const FeedbackGuard&) = delete;

private:
    const Api& gl_;
    BoundBuffer generic_;
    Name saved_framebuffer_, framebuffer_ = 0;
    int buffer_ = 0, start_ = 0, size_ = 0;
};

}  // namespace

Ring::Ring(std::shared_ptr<RingSet> set, const GpuEmitter& emitter)
    : set_(std::move(set)), words_(emitter.words), has_updates_(!emitter.updates.empty()) {
    set_->rings[this] = this;
    if (emitter.tables.empty()) return;
    const Api& gl = *set_->gl();
    gl.make_textures(1, &tables_);
    gl.active_texture(code::texture0 + Unit::tables);
    gl.bind_texture(code::texture_2d, tables_);
    gl.image_2d(code::texture_2d, 0, code::r32ui, GpuEmitter::table_width,
                static_cast<int>(emitter.tables.size() / GpuEmitter::table_width), 0,
                code::red_integer, code::unsigned_int, emitter.tables.data());
    for (const Enum filter : {code::min_filter, code::mag_filter})
        gl.set_texture_parameter(code::texture_2d, filter, code::nearest);
}

Ring::~Ring() {
    release();
    set_->rings.erase(this);
}

void Ring::release() {
    set_->unused_buffers.insert(
        set_->unused_buffers.end(),
        {std::exchange(records_, 0), std::exchange(spare_, 0), std::exchange(newborns_, 0)});
    set_->unused_textures.push_back(std::exchange(tables_, 0));
}

std::array<Ring::Piece, 2> Ring::pieces_of(std::size_t first, std::size_t count) const {
    const std::size_t place = capacity_ > 0 ? (start_ + first) % capacity_ : 0;
    const std::size_t before_end = std::min(count, capacity_ - place);
    return {{{place, before_end}, {0, count - before_end}}};
}

Result<Name> Ring::make_buffer(std::size_t records) const {
    const Api& gl = *set_->gl();
    Name name = 0;
    int size = 0;
    if (records <= INT32_MAX / sizeof(std::uint32_t) / words_) {
        gl.make_buffers(1, &name);
        const BoundBuffer bound(gl, code::copy_write_buffer, code::copy_write_buffer, name);
        gl.buffer_data(code::copy_write_buffer, bytes_of(records), nullptr, code::dynamic_copy);
        gl.get_buffer(code::copy_write_buffer, code::buffer_size, &size);
    }
    if (size > 0 && size == bytes_of(records)) return name;
    set_->unused_buffers.push_back(name);
    return set_->fail(
        failure("the graphics card has no room for " + std::to_string(records) + " particles"));
}

Status Ring::make_room(std::size_t more_records) {
    if (Status works = set_->status(); !works || size_ + more_records <= capacity_) return works;
    const std::size_t capacity =
        std::max({size_ + more_records, capacity_ + capacity_ / 2, std::size_t{1024}});
    const Result<Name> larger = make_buffer(capacity);
    if (!larger) return larger.error();
    const Result<Name> spare = has_updates_ ? make_buffer(capacity) : Name{0};
    if (!spare) {
        set_->unused_buffers.push_back(*larger);
        return spare.error();
    }
    const Api& gl = *set_->gl();
    {
        const BoundBuffer from(gl, code::copy_read_buffer, code::copy_read_buffer, records_);
        const BoundBuffer to(gl, code::copy_write_buffer, code::copy_write_buffer, *larger);
        for (std::size_t done = 0; const Piece piece : pieces_of(0, size_)) {
            if (piece.count > 0)
                gl.copy_buffer(code::copy_read_buffer, code::copy_write_buffer,
                               bytes_of(piece.first), bytes_of(done), bytes_of(piece.count));
            done += piece.count;
        }
    }
    const std::array old{std::exchange(records_, *larger), std::exchange(spare_, *spare)};
    gl.delete_buffers(old.size(), old.data());
    capacity_ = capacity;
    start_ = 0;
    return {};
}

// By way of fresh storage, since writing into the ring would wait for the draws that still read it.
void Ring::add(std::span<const std::uint32_t> records) {
    if (records.empty()) return;
    const Api& gl = *set_->gl();
    if (newborns_ == 0) gl.make_buffers(1, &newborns_);
    const BoundBuffer from(gl, code::copy_read_buffer, code::copy_read_buffer, newborns_);
    const BoundBuffer to(gl, code::copy_write_buffer, code::copy_write_buffer, records_);
    const std::size_t count = records.size() / words_;
    gl.buffer_data(code::copy_read_buffer, bytes_of(count), records.data(), code::stream_draw);
    for (std::size_t done = 0; const Piece piece : pieces_of(size_, count)) {
        if (piece.count > 0)
            gl.copy_buffer(code::copy_read_buffer, code::copy_write_buffer, bytes_of(done),
                           bytes_of(piece.first), bytes_of(piece.count));
        done += piece.count;
    }
    size_ += count;
    set_->traffic().bytes += records.size_bytes();
}

void Ring::drop_oldest(std::size_t records) {
    start_ = pieces_of(records, 0).front().first;
    size_ -= records;
}

template <class Draw>
void Ring::for_each_piece(unsigned divisor, Draw draw) const {
    const Api& gl = *set_->gl();
    const BoundBuffer bound(gl, code::array_buffer, code::array_buffer_binding, records_);
    gl.active_texture(code::texture0 + Unit::tables);
    gl.bind_texture(code::texture_2d, tables_);
    for (const Piece piece : pieces_of(0, size_)) {
        if (piece.count == 0) continue;
        for (unsigned i = 0; i < words_ / 4; ++i) {
            gl.enable_attribute(i);
            gl.attribute_place(i, 4, code::unsigned_int, static_cast<int>(bytes_of(1)),
                               bytes_of(piece.first) + static_cast<std::ptrdiff_t>(i) * 16);
            gl.attribute_divisor(i, divisor);
        }
        draw(piece);
        ++set_->traffic().calls;
    }
    for (unsigned i = 0; i < words_ / 4; ++i) gl.disable_attribute(i);
}

void Ring::draw(Enum mode, int vertices) const {
    for_each_piece(1, [&](Piece piece) {
        set_->gl()->draw_instances(mode, 0, vertices, static_cast<int>(piece.count));
    });
}

void Ring::update(const GpuProgram& program, std::span<const std::uint32_t> given) {
    if (set_->gl() == nullptr) return;
    const Api& gl = *set_->gl();
    const StateGuard guard(gl);
    const Result<Program> made = set_->programs().for_update(program, words_);
    if (!made) return;  // make_ring would have failed
    const FeedbackGuard feedback(gl, set_->texel());
    gl.use_program(made->name);
    gl.set_word_vectors(made->given, static_cast<int>(given.size() / 4), given.data());
    for_each_piece(0, [&](Piece piece) {
        gl.bind_buffer_range(code::feedback_buffer, 0, spare_, bytes_of(piece.first),
                             bytes_of(piece.count));
        gl.begin_feedback(code::points);
        gl.draw_arrays(code::points, 0, static_cast<int>(piece.count));
        gl.end_feedback();
    });
    std::swap(records_, spare_);
}

// From the buffer that is bound.
bool Ring::read_piece(Piece piece, std::uint32_t* to) const {
    const Api& gl = *set_->gl();
    const std::ptrdiff_t first = bytes_of(piece.first), bytes = bytes_of(piece.count);
    if (!gl.map_buffer || !gl.unmap_buffer) {
        if (gl.read_buffer) gl.read_buffer(code::copy_read_buffer, first, bytes, to);
        return static_cast<bool>(gl.read_buffer);
    }
    const std::uint32_t* const mapped =
        gl.map_buffer(code::copy_read_buffer, first, bytes, code::map_read_bit);
    if (mapped == nullptr) return false;
    std::copy_n(mapped, piece.count * words_, to);
    return gl.unmap_buffer(code::copy_read_buffer) != 0;
}

Status Ring::read(std::size_t first, std::span<std::uint32_t> records) const {
    if (set_->gl() == nullptr) return set_->status();
    const Api& gl = *set_->gl();
    const BoundBuffer bound(gl, code::copy_read_buffer, code::copy_read_buffer, records_);
    set_->traffic().bytes_read += records.size_bytes();
    for (const Piece piece : pieces_of(first, records.size() / words_)) {
        if (piece.count == 0) continue;
        if (!read_piece(piece, records.data()))
            return set_->fail(failure("the graphics card would not give its particles back"));
        records = records.subspan(piece.count * words_);
    }
    return {};
}

}  // namespace mote::gl
