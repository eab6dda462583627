// Reads and writes snapshots. A class lists its state once, in
// `template <class Archive> void transfer(Archive&)`, which serves both ways. That list is the
// stored format: a change to it needs a new snapshot version, and a branch for the old one.
#pragma once

#include <cstring>
#include <glm/ext/quaternion_double.hpp>
#include <glm/vec3.hpp>
#include <mote/value.hpp>
#include <optional>
#include <span>

#include "runtime/memory/array.hpp"

namespace mote::memory {

inline constexpr std::uint32_t snapshot_version = 2;

template <class Self>
class Archive {
public:
    template <class... Fields>
    void operator()(Fields&... fields) {
        (field(fields), ...);
    }

    // The number of items in a list, each of which takes at least `least` bytes.
    std::size_t count(std::size_t items, std::size_t least) {
        auto stored = static_cast<std::uint64_t>(items);
        field(stored);
        return self().can_hold(stored, least) ? static_cast<std::size_t>(stored) : 0;
    }

    template <class T>
    void numbers(std::span<T> items) {
        self().transfer_bytes(std::as_writable_bytes(items));
    }

private:
    Self& self() { return static_cast<Self&>(*this); }

    template <class T>
    void field(T& value) {
        if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
            numbers(std::span(&value, 1));
        } else {
            value.transfer(self());
        }
    }

    void field(bool& value) {
        auto byte = static_cast<std::uint8_t>(value);
        field(byte);
        value = byte != 0;
    }

    template <class T>
    void field(glm::vec<3, T>& v) {
        (*this)(v.x, v.y, v.z);
    }

    void field(Color& color) { (*this)(color.r, color.g, color.b, color.a); }

    void field(glm::dquat& q) { (*this)(q.x, q.y, q.z, q.w); }

    template <class T>
    void field(std::optional<T>& value) {
        bool present = value.has_value();
        T content = value.value_or(T{});
        (*this)(present, content);
        value = present ? std::optional(content) : std::nullopt;
    }

    template <class T, class Memory>
    void field(std::vector<T, Memory>& items) {
        items.resize(count(items.size(), (sizeof(T) + 3) / 4));
        for (T& item : items) field(item);
    }
};

class Writer : public Archive<Writer> {
public:
    static constexpr bool reads = false;

    explicit Writer(std::vector<std::byte>& bytes) : bytes_(bytes) {}

    static std::uint32_t version() { return snapshot_version; }
    static bool can_hold(std::uint64_t /*items*/, std::size_t /*each*/) { return true; }
    void require(bool /*holds*/) {}
    void transfer_bytes(std::span<std::byte> from) {
        bytes_.insert(bytes_.end(), from.begin(), from.end());
    }
    // With its length, so that it can be read in place.
    void write_run(std::span<const std::byte> run) {
        count(run.size(), 1);
        bytes_.insert(bytes_.end(), run.begin(), run.end());
    }
    // What `write` adds becomes such a run, which a reader may skip.
    template <class Write>
    void section(Write write) {
        count(0, 1);
        const std::size_t start = bytes_.size();
        write();
        const std::uint64_t size = bytes_.size() - start;
        std::memcpy(&bytes_[start - sizeof size], &size, sizeof size);
    }

private:
    std::vector<std::byte>& bytes_;
};

// Once anything is wrong it reads nothing more, and leaves fields as they were.
class Reader : public Archive<Reader> {
public:
    static constexpr bool reads = true;

    explicit Reader(std::span<const std::byte> bytes, std::uint32_t version = snapshot_version)
        : rest_(bytes), version_(version) {}

    std::uint32_t version() const { return version_; }
    std::span<const std::byte> rest() const { return rest_; }
    bool is_sound() const { return sound_; }
    bool at_end() const { return rest_.empty(); }

    bool can_hold(std::uint64_t items, std::size_t each) {
        require(items <= rest_.size() / each);
        return sound_;
    }
    void require(bool holds) { sound_ = sound_ && holds; }
    void transfer_bytes(std::span<std::byte> to) {
        if (to.empty() || !can_hold(to.size(), 1)) return;
        std::memcpy(to.data(), rest_.data(), to.size());
        skip(to.size());
    }
    void skip(std::size_t bytes) { rest_ = rest_.subspan(bytes); }
    std::span<const std::byte> read_run() {
        const std::size_t size = count(0, 1);
        const std::span<const std::byte> run = rest_.first(size);
        skip(size);
        return run;
    }
    template <class Read>
    void section(Read read) {
        if (version_ == 1) return read();  // which gives no length
        const std::size_t size = count(0, 1);
        const std::size_t left = rest_.size() - size;
        read();
        require(rest_.size() == left);
    }

private:
    std::span<const std::byte> rest_;
    std::uint32_t version_;
    bool sound_ = true;
};

}  // namespace mote::memory
