#pragma once

#include <cstdint>

namespace parlor::catan::bots {

/// The work that one decision may spend on searching for wins, which can grow exponentially with the rivals
/// who discard and with the size of a hand. Once it is spent, every search fails at once, so a win may be
/// missed but none is made up. It counts steps and not time, so that the same inputs give the same move.
class Effort {
public:
    /// A step along a path is the unit. The others are roughly in proportion to their time.
    enum Step : std::uint8_t { path = 1, payment = 10, layout = 10, state = 30 };

    /// Returns false if the step may not be taken.
    bool spend(Step step) {
        if (!is_spent()) left_ -= step;
        return !is_spent();
    }
    bool is_spent() const { return left_ < 0; }

private:
    int left_ = 1'000'000;
};

}  // namespace parlor::catan::bots
