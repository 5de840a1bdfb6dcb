#pragma once

#include <map>

#include "parlor/catan/game.hpp"
#include "parlor/match/match.hpp"

namespace parlor::catan {

inline constexpr Refusal no_fresh_deal{
    "no_deal", phrase("The hidden cards could not be dealt afresh here. Try another move.")};

/// All that is hidden about the resource cards of a match.
struct ResourceSecrets {
    PerSeat<Cards> first_hands;
    std::map<std::size_t, Resource> stolen;  ///< By step of the log, for the thefts that went unseen.
};

/// Secrets that would explain all that the `knowing` seats have seen of the match. The true ones have no
/// part in the choice. Throws an Error if it finds none.
ResourceSecrets fresh_resources(const Match<Game>& match, SeatSet knowing, Random& random);

}  // namespace parlor::catan
