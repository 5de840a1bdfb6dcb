#include "catan/table/sea/field.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numeric>

#include "parlor/core/random.hpp"

namespace parlor::catan {
namespace {

/// Where there is no land at all.
constexpr float far_offshore = 100;

struct Stretch {
    glm::vec2 from;
    glm::vec2 along;

    float squared_distance(glm::vec2 point) const {
        const glm::vec2 to = point - from;
        const glm::vec2 aside =
            to - along * std::clamp(glm::dot(to, along) / glm::dot(along, along), 0.0F, 1.0F);
        return glm::dot(aside, aside);
    }
};

/// Finds each point's nearest stretch: exactly beside the waterline, and beyond by asking its neighbours.
class Sounding {
public:
    explicit Sounding(Lattice& squares) : squares_(squares), nearest_(squares.values.size()) {
        std::ranges::fill(squares.values, far_offshore * far_offshore);
    }

    void add(const Stretch& stretch) {
        const glm::ivec2 middle{(stretch.from + stretch.along / 2.0F - squares_.origin) / squares_.pitch};
        const int reach = 2 + static_cast<int>(0.3F / squares_.pitch);
        for (int row = middle.y - reach; row <= middle.y + reach; ++row) {
            for (int column = middle.x - reach; column <= middle.x + reach; ++column) {
                if (has(column, row)) offer(column, row, &stretch);
            }
        }
    }

    /// Hands stretches on in one sweep: from the first point to the last, or with -1 the other way.
    void sweep(int way) {
        const auto count = static_cast<int>(nearest_.size());
        for (int step = 0; step < count; ++step) {
            const int index = way > 0 ? step : count - 1 - step;
            const int column = index % squares_.columns;
            const int row = index / squares_.columns;
            for (const glm::ivec2 back : {glm::ivec2{1, 0}, {1, 1}, {0, 1}, {-1, 1}}) {
                const glm::ivec2 from = glm::ivec2{column, row} - way * back;
                if (has(from.x, from.y)) offer(column, row, nearest_[from.y * squares_.columns + from.x]);
            }
        }
    }

private:
    bool has(int column, int row) const {
        return column >= 0 && row >= 0 && column < squares_.columns && row < squares_.rows;
    }

    void offer(int column, int row, const Stretch* stretch) {
        const Stretch*& known = nearest_[row * squares_.columns + column];
        if (stretch == nullptr || stretch == known) return;
        const float square = stretch->squared_distance(squares_.place(column, row));
        if (square >= squares_.at(column, row)) return;
        squares_.at(column, row) = square;
        known = stretch;
    }

    Lattice& squares_;
    std::vector<const Stretch*> nearest_;
};

/// Where a line from west to east crosses the waterline, in order.
std::vector<float> crossings_at(const Coast& coast, float y) {
    std::vector<float> crossings;
    for (const Shore& shore : coast) {
        glm::vec2 from = shore.points.back().water;
        for (const CoastPoint& point : shore.points) {
            const glm::vec2 to = point.water;
            if ((from.y <= y) != (to.y <= y))
                crossings.push_back(std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y)));
            from = to;
        }
    }
    std::ranges::sort(crossings);
    return crossings;
}

/// Blurs `count` values that lie `stride` apart.
void blur_line(float* first, int count, std::ptrdiff_t stride, int reach, bool repeats) {
    std::vector<float> sums{0};
    sums.reserve(count + 2 * reach + 1);
    for (int at = -reach; at < count + reach; ++at)
        sums.push_back(sums.back() +
                       first[stride * (repeats ? (at + count) % count : std::clamp(at, 0, count - 1))]);
    for (int at = 0; at < count; ++at)
        first[stride * at] = (sums[at + 2 * reach + 1] - sums[at]) / static_cast<float>(2 * reach + 1);
}

}  // namespace

void measure_offshore(Lattice& lattice, const Coast& coast) {
    std::vector<Stretch> stretches;
    for (const Shore& shore : coast) {
        for (int index = 0; index < shore.size(); ++index)
            stretches.push_back({shore[index].water, shore[index + 1].water - shore[index].water});
    }
    Sounding sounding(lattice);
    for (const Stretch& stretch : stretches) sounding.add(stretch);
    for (const int way : {1, -1, 1}) sounding.sweep(way);
    for (int row = 0; row < lattice.rows; ++row) {
        const std::vector<float> crossings = crossings_at(coast, lattice.place(0, row).y);
        std::size_t passed = 0;
        for (int column = 0; column < lattice.columns; ++column) {
            while (passed < crossings.size() && crossings[passed] < lattice.place(column, row).x) ++passed;
            lattice.at(column, row) = (passed % 2 == 0 ? 1.0F : -1.0F) * std::sqrt(lattice.at(column, row));
        }
    }
}

void blur(Lattice& lattice, int reach, bool repeats) {
    for (int row = 0; row < lattice.rows; ++row)
        blur_line(&lattice.at(0, row), lattice.columns, 1, reach, repeats);
    for (int column = 0; column < lattice.columns; ++column)
        blur_line(&lattice.at(column, 0), lattice.rows, lattice.columns, reach, repeats);
}

const Noise& Noise::shared() {
    static const Noise noise;
    return noise;
}

Noise::Noise() {
    Lattice lattice{.columns = side, .rows = side};
    Random random(5);
    for (float& value : lattice.values) value = random.real(-1, 1);
    // Three box blurs come close to a Gaussian one.
    for (int pass = 0; pass < 3; ++pass) blur(lattice, 2, true);
    values_ = std::move(lattice.values);
    const float spread =
        std::sqrt(std::inner_product(values_.begin(), values_.end(), values_.begin(), 0.0F) / (side * side));
    for (float& value : values_) value /= spread;
}

}  // namespace parlor::catan
