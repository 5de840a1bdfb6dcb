// The ways in which people fleece weak bots, as scripts. A trickster tries every offer of its trick on every
// rival, on each of its turns, and makes the deals that a rival would accept.
#pragma once

#include <array>
#include <functional>
#include <string_view>
#include <vector>

#include "parlor/monopoly/bots.hpp"

namespace parlor::monopoly::testing {

enum class Trick : std::uint8_t {
    lowball,    ///< Buys any deed below its price, and the last street of a group for up to 1.25 times its
                ///< price.
    junk,       ///< Passes off mortgaged deeds as if they were not, and utilities and cheap strays for better
                ///< deeds.
    cheap_set,  ///< Completes a group for each side, taking the dearer, and pays no more than evens the
                ///< prices.
    chain,  ///< Strings small trades together: round trips, resales, and a group bought a street at a time.
};

inline constexpr std::array all_tricks{Trick::lowball, Trick::junk, Trick::cheap_set, Trick::chain};
std::string_view name_of(Trick trick);

/// Offers, to be made one after another.
using Deal = std::vector<Offer>;

/// How a rival would answer an offer. The bots are deterministic, so asking on a copy of the game is the same
/// as offering and being refused, except that it leaves the rest of the game as it would have been.
using Accepts = std::function<bool(const State&, const Offer&)>;

/// A deal of this trick that the mover can make now, or nothing. It must be at the `end_turn` prompt.
Deal find_deal(Trick trick, const Rules& rules, const State& state, const Accepts& accepts);

}  // namespace parlor::monopoly::testing
