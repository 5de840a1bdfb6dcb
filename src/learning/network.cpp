#include "learning/network.hpp"

#include <cmath>
#include <cstring>
#include <limits>

#include "parlor/core/assert.hpp"

namespace parlor::learning {
namespace {

/// A layer's values, which the compiler keeps in vector registers of `Bytes` each.
template <int Width, int Bytes>
class Row {
public:
    explicit Row(const float* values) {
#pragma GCC unroll 16
        for (int at = 0; at < count; ++at)
            std::memcpy(&lanes_[at], values + std::ptrdiff_t{at} * step, Bytes);
    }

    void add(const float* values, float scale) {
#pragma GCC unroll 16
        for (int at = 0; at < count; ++at) {
            Lanes more;
            std::memcpy(&more, values + std::ptrdiff_t{at} * step, Bytes);
            lanes_[at] += scale * more;
        }
    }

    void add_rows(const float* rows, Inputs inputs) {
        for (const Input& input : inputs) add(rows + std::size_t{input.number} * Width, input.value);
    }

    void rectify() {
#pragma GCC unroll 16
        for (int at = 0; at < count; ++at) lanes_[at] = lanes_[at] > 0 ? lanes_[at] : Lanes{};
    }

    void store(float* values) const {
#pragma GCC unroll 16
        for (int at = 0; at < count; ++at)
            std::memcpy(values + std::ptrdiff_t{at} * step, &lanes_[at], Bytes);
    }

private:
    using Lanes [[gnu::vector_size(Bytes)]] = float;
    static constexpr int step = Bytes / sizeof(float);
    static constexpr int count = Width / step;

    // A template's argument would lose the vector's size.
    Lanes lanes_[count];  // NOLINT(modernize-avoid-c-arrays)
};

template <int Width, int Bytes>
[[gnu::always_inline]] inline void add_scaled(float* sums, const float* values, float scale) {
    Row<Width, Bytes> row(sums);
    row.add(values, scale);
    row.store(sums);
}

template <int Bytes, class Work>
[[gnu::flatten]] auto for_width(int width, Work& work) {
    return width == wide ? work.template operator()<wide, Bytes>()
                         : work.template operator()<narrow, Bytes>();
}

#ifdef __x86_64__
/// Fused multiplication would round differently, so it is left out.
template <class Work>
[[gnu::target("avx2"), gnu::flatten]] auto with_avx2(int width, Work& work) {
    return for_width<32>(width, work);
}
#endif

/// Calls `work<Width, Bytes>()`, compiled for the widest vectors that this processor has.
template <class Work>
auto vectorised(int width, Work work) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return with_avx2(width, work);
#endif
    return for_width<16>(width, work);
}

}  // namespace

Network::Network(Shape shape) : shape_(shape), weights_(shape.weight_count()) {
    PARLOR_ASSERT(shape.inputs > 0 && (shape.width == narrow || shape.width == wide));
}

float Network::strength(Inputs inputs) const {
    Activations activations;
    return strength(biases(), inputs, activations);
}

float Network::strength(Inputs inputs, Activations& activations) const {
    return strength(biases(), inputs, activations);
}

float Network::strength(const Sums& sums, Inputs other_inputs) const {
    Activations activations;
    return strength(sums.units.data(), other_inputs, activations);
}

Sums Network::sums_of(Inputs inputs) const {
    Sums sums{};
    vectorised(shape_.width, [&]<int Width, int Bytes> {
        Row<Width, Bytes> first(biases());
        first.add_rows(weights_.data(), inputs);
        first.store(sums.units.data());
    });
    return sums;
}

float Network::strength(const float* sums, Inputs inputs, Activations& activations) const {
    return vectorised(shape_.width, [&]<int Width, int Bytes> {
        constexpr std::ptrdiff_t half = Width / 2;
        Row<Width, Bytes> first(sums);
        first.add_rows(weights_.data(), inputs);
        first.rectify();
        first.store(activations.first.data());

        const float* rows = &weights_[shape_.second_at()];
        Row<half, Bytes> second(rows + Width * half);
        for (int unit = 0; unit < Width; ++unit) second.add(rows + unit * half, activations.first[unit]);
        second.rectify();
        second.store(activations.second.data());

        const float* last = &weights_[shape_.last_at()];
        float total = 0;
        for (int unit = 0; unit < half; ++unit) total += last[unit] * activations.second[unit];
        return total;
    });
}

void Network::add_gradient(Inputs inputs, const Activations& activations, float error,
                           Weights& gradient) const {
    vectorised(shape_.width, [&]<int Width, int Bytes> {
        constexpr std::ptrdiff_t half = Width / 2;
        add_scaled<half, Bytes>(&gradient[shape_.last_at()], activations.second.data(), error);

        std::array<float, half> second;
        const float* last = &weights_[shape_.last_at()];
        for (int unit = 0; unit < half; ++unit)
            second[unit] = activations.second[unit] > 0 ? error * last[unit] : 0;
        add_scaled<half, Bytes>(&gradient[shape_.last_at() - half], second.data(), 1);

        std::array<float, Width> first{};
        for (int unit = 0; unit < Width; ++unit) {
            if (activations.first[unit] == 0) continue;
            const std::size_t row = shape_.second_at() + unit * half;
            add_scaled<half, Bytes>(&gradient[row], second.data(), activations.first[unit]);
            // Eight sums side by side make one vector.
            std::array<float, 8> parts{};
            for (int at = 0; at < half; at += 8) {
                for (int lane = 0; lane < 8; ++lane)
                    parts[lane] += second[at + lane] * weights_[row + at + lane];
            }
            for (const float part : parts) first[unit] += part;
        }
        add_scaled<Width, Bytes>(&gradient[shape_.second_at() - Width], first.data(), 1);
        for (const Input& input : inputs)
            add_scaled<Width, Bytes>(&gradient[std::size_t{input.number} * Width], first.data(), input.value);
    });
}

PerSeat<float> softmax(const PerSeat<float>& strengths, SeatSet seats, float unassigned) {
    float most = std::numeric_limits<float>::lowest();
    for (const Seat seat : seats) most = std::max(most, strengths[seat]);
    PerSeat<float> chances;
    float total = unassigned;
    for (const Seat seat : seats) total += chances[seat] = std::exp(strengths[seat] - most);
    for (float& chance : chances.values) chance /= total;
    return chances;
}

}  // namespace parlor::learning
