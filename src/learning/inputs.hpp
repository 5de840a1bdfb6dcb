// One player's position as numbers, for a Network.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace parlor::learning {

struct Input {
    std::uint32_t number;
    float value;  ///< It should seldom be much larger than 1.
};

/// Most of a position's inputs are 0, so only the others are listed.
using Inputs = std::span<const Input>;

/// Numbers the inputs in the order in which they are given, from `first` and for at most `Count`.
template <int Count>
class InputWriter {
public:
    using Room = std::array<Input, Count>;

    /// The room is apart from the writer so that its counters can stay in registers.
    explicit InputWriter(Room& room, int first = 0) : room_(room), next_(first) {}

    void amount(float value) { put(0, value, 1); }
    void flag(bool set) { amount(set ? 1 : 0); }
    /// Writes a one-hot encoding of `value`, clamped to the range.
    void one_of(int value, int lowest, int highest) {
        put(std::clamp(value, lowest, highest) - lowest, 1, highest - lowest + 1);
    }

    /// The number that the next input would have.
    int next() const { return next_; }
    Inputs written() const { return {room_.data(), size_}; }

private:
    void put(int offset, float value, int width) {
        room_[size_] = {static_cast<std::uint32_t>(next_ + offset), value};
        size_ += value != 0 ? 1 : 0;
        next_ += width;
    }

    Room& room_;
    std::size_t size_ = 0;
    int next_;
};

}  // namespace parlor::learning
