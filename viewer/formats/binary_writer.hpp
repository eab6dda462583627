#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "viewer/formats/output.hpp"

namespace mote::viewer {

// Gathers numbers in a file's byte order, and hands them to the output in large pieces.
template <std::endian Order>
class BinaryWriter {
public:
    explicit BinaryWriter(Output& output) : output_(output) {}
    ~BinaryWriter() { flush(); }
    BinaryWriter(const BinaryWriter&) = delete;
    BinaryWriter& operator=(const BinaryWriter&) = delete;

    // Each takes as many bytes as its type has.
    template <class... Numbers>
    void put(Numbers... numbers) {
        constexpr std::size_t size = (sizeof(Numbers) + ...);
        if (used_ + size > buffer_.size()) flush();
        std::byte* next = buffer_.data() + used_;
        ((next = store(numbers, next)), ...);
        used_ += size;
    }

    void put_text(std::string_view text) {
        for (const char c : text) put(c);
    }

private:
    template <class Number>
    static std::byte* store(Number number, std::byte* place) {
        static_assert(std::is_arithmetic_v<Number>);
        const auto bytes = std::bit_cast<std::array<std::byte, sizeof(Number)>>(number);
        return Order == std::endian::native ? std::copy(bytes.begin(), bytes.end(), place)
                                            : std::reverse_copy(bytes.begin(), bytes.end(), place);
    }

    void flush() {
        output_.write(std::span(buffer_).first(used_));
        used_ = 0;
    }

    Output& output_;
    std::vector<std::byte> buffer_ = std::vector<std::byte>(std::size_t{1} << 18);
    std::size_t used_ = 0;
};

}  // namespace mote::viewer
