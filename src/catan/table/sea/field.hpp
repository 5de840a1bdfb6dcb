// Values that vary smoothly over the table, to paint the sea with.
#pragma once

#include <glm/vec2.hpp>

#include <cmath>
#include <vector>

#include "catan/table/sea/coast.hpp"

namespace parlor::catan {

/// Values on a square lattice.
struct Lattice {
    glm::vec2 origin{};
    float pitch = 1;
    int columns = 0;
    int rows = 0;
    std::vector<float> values = std::vector<float>(static_cast<std::size_t>(columns) * rows);

    glm::vec2 place(int column, int row) const { return origin + pitch * glm::vec2{column, row}; }
    float& at(int column, int row) { return values[row * columns + column]; }
    float at(int column, int row) const { return values[row * columns + column]; }
};

/// Fills the lattice with each point's distance from the waterline, which is negative on land.
void measure_offshore(Lattice& lattice, const Coast& coast);
/// Makes each value the mean of those within `reach` steps. What lies beyond an edge is taken from the
/// other side if the lattice `repeats`, and otherwise from the edge.
void blur(Lattice& lattice, int reach, bool repeats);

/// Smooth noise with a mean of 0 and a standard deviation of 1, whose features are about 1 across.
class Noise {
public:
    /// It is made on first use.
    static const Noise& shared();

    float operator()(float x, float y) const {
        // The offset keeps them positive, so that truncation rounds down.
        const float across = x * cells_a_unit + 64 * side;
        const float down = y * cells_a_unit + 64 * side;
        const auto column = static_cast<int>(across);
        const auto row = static_cast<int>(down);
        const float* upper = &values_[static_cast<std::size_t>(row & (side - 1)) * side];
        const float* lower = &values_[static_cast<std::size_t>((row + 1) & (side - 1)) * side];
        const int left = column & (side - 1);
        const int right = (column + 1) & (side - 1);
        const float east = across - static_cast<float>(column);
        const float top = upper[left] + east * (upper[right] - upper[left]);
        const float bottom = lower[left] + east * (lower[right] - lower[left]);
        return top + (down - static_cast<float>(row)) * (bottom - top);
    }

private:
    static constexpr int side = 256;
    static constexpr float cells_a_unit = 2.45F;

    Noise();

    std::vector<float> values_;
};

}  // namespace parlor::catan
