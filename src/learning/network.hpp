// A small neural network that gives one player's position a strength. A softmax over the players' strengths
// gives their chances of winning, so one network serves any number of seats.
#pragma once

#include <new>
#include <vector>

#include "learning/inputs.hpp"
#include "parlor/core/seat.hpp"

namespace parlor::learning {

inline constexpr int narrow = 32;
inline constexpr int wide = 64;

/// There are two hidden layers of rectified units. The second is half as wide as the first.
struct Shape {
    int inputs = 0;
    int width = wide;  ///< Of the first layer: `narrow` or `wide`.

    // The weights are a row for each input and one of biases, the same for the second layer, and the
    // output's.
    int second_at() const { return (inputs + 1) * width; }
    int last_at() const { return second_at() + (width + 1) * width / 2; }
    int weight_count() const { return last_at() + width / 2; }
    bool operator==(const Shape&) const = default;
};

/// Starts the weights on a cache line, so that no vector instruction reads from two.
template <class T>
struct LineAllocator {
    using value_type = T;  // NOLINT(readability-identifier-naming)
    static constexpr std::align_val_t line{64};

    T* allocate(std::size_t count) { return static_cast<T*>(operator new(count * sizeof(T), line)); }
    void deallocate(T* block, std::size_t /*count*/) { operator delete(block, line); }
    bool operator==(const LineAllocator&) const = default;
};

using Weights = std::vector<float, LineAllocator<float>>;

/// The first layer's sums over some of the inputs. Inputs that seldom change need be added only once.
struct alignas(64) Sums {
    std::array<float, wide> units;
};

/// Its results are the same, to the bit, with and without the processor's wider vector instructions.
class Network {
public:
    /// Every weight is 0.
    explicit Network(Shape shape);

    Shape shape() const { return shape_; }
    std::span<const float> weights() const { return weights_; }
    std::span<float> weights() { return weights_; }

    float strength(Inputs inputs) const;
    Sums sums_of(Inputs inputs) const;
    float strength(const Sums& sums, Inputs other_inputs) const;

    /// The outputs of the hidden layers, which training needs.
    struct Activations {
        std::array<float, wide> first;
        std::array<float, wide / 2> second;
    };
    float strength(Inputs inputs, Activations& activations) const;
    /// Adds `error` times the strength's derivative by each weight.
    void add_gradient(Inputs inputs, const Activations& activations, float error, Weights& gradient) const;

    bool operator==(const Network&) const = default;

private:
    const float* biases() const { return &weights_[shape_.second_at() - shape_.width]; }
    float strength(const float* sums, Inputs inputs, Activations& activations) const;

    Shape shape_;
    Weights weights_;
};

/// Turns the strengths of `seats` into chances. `unassigned` is a weight that goes to no seat, where the
/// strongest has 1.
PerSeat<float> softmax(const PerSeat<float>& strengths, SeatSet seats, float unassigned = 0);

}  // namespace parlor::learning
