#include "review/appraisal.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "parlor/core/assert.hpp"

namespace parlor::review {

Chances Appraisal::chances(const Signs& weights) const {
    PARLOR_ASSERT(!playing.empty());
    PerSeat<float> strengths;
    float most = std::numeric_limits<float>::lowest();
    for (const Seat seat : playing) {
        strengths[seat] = std::inner_product(weights.begin(), weights.end(), signs[seat].begin(), 0.F);
        most = std::max(most, strengths[seat]);
    }
    Chances chances;
    float total = 0;
    for (const Seat seat : playing) total += chances[seat] = std::exp(strengths[seat] - most);
    for (const Seat seat : playing) chances[seat] /= total;
    return chances;
}

}  // namespace parlor::review
