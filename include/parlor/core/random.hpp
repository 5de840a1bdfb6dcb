// Seeded randomness that gives the same numbers with every compiler and standard library.
#pragma once

#include <cstdint>

namespace parlor {

/// What a stream is drawn for. Each use has its own, so that one never disturbs another.
enum class Stream : std::uint8_t { setup, dice, cards, bot, games, roll_off };

/// SplitMix64 (Steele, Lea and Flood, 2014).
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    /// The generator for the `counter`th use of a stream. It needs no history, so loading never rerolls.
    constexpr Random(std::uint64_t seed, Stream stream, std::uint64_t counter)
        : state_(mix(key_of(seed, stream) + counter)) {}

    constexpr std::uint64_t next() { return mix(state_ += step); }

    /// Uniform on [0, bound), without bias (Lemire, 2019). `bound` must be positive.
    constexpr int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t product = (next() >> 32U) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= (0U - range) % range) return static_cast<int>(product >> 32U);
        }
    }

    /// Uniform on [low, high].
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    /// Uniform on [low, high).
    constexpr float real(float low = 0, float high = 1) {
        return low + (high - low) * static_cast<float>(next() >> 40U) * 0x1p-24F;
    }

private:
    friend class SeededStream;

    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31U);
    }

    static constexpr std::uint64_t key_of(std::uint64_t seed, Stream stream) {
        return mix(mix(seed + step) + static_cast<std::uint64_t>(stream));
    }

    std::uint64_t state_;
};

/// One stream of one seed. `at(counter)` is `Random(seed, stream, counter)`, for a third of the work.
class SeededStream {
public:
    constexpr SeededStream(std::uint64_t seed, Stream stream) : key_(Random::key_of(seed, stream)) {}

    constexpr Random at(std::uint64_t counter) const { return Random(Random::mix(key_ + counter)); }

private:
    std::uint64_t key_;
};

}  // namespace parlor
