#pragma once

#include <array>

#include "parlor/catan/state.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan::bots {

/// The chance of each sum at the next roll, which balanced dice change.
std::array<float, 13> odds_of_sums(const PublicState& state);

/// The dice of one of a series of playouts. Each playout's rolls are fair. Over the series, each turn's sums
/// are spread more evenly than chance would spread them, so a mean settles sooner.
class SpreadDice {
public:
    SpreadDice(std::uint64_t series, int number) : shifts_(series, Stream::dice, 0), number_(number) {}

    /// The dice must be due.
    Roll next(const PublicState& state);

private:
    Random shifts_;
    std::uint32_t number_;
    std::size_t rolled_ = 0;
};

}  // namespace parlor::catan::bots
