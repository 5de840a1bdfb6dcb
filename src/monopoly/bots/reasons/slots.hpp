// The kinds of figure that a reason can have.
#pragma once

#include <cstdint>

#include "core/figured.hpp"

namespace parlor::monopoly::bots::slot {

inline Message money_in_words(std::int32_t sum) {
    return dollars(sum);
}

inline Message deeds_in_words(std::int32_t number) {
    return msg_n("{count} deed", "{count} deeds", number);
}

inline Message rounds_in_words(std::int32_t number) {
    return msg_n("{count} round", "{count} rounds", number);
}

inline constexpr Slot amount{"amount", 0, INT32_MAX, money_in_words};
inline constexpr Slot rent = amount.named("rent");
inline constexpr Slot cash = amount.named("cash");
inline constexpr Slot price = amount.named("price");
/// The two sides of a trade: cash, and deeds at their face value.
inline constexpr Slot got = amount.named("got");
inline constexpr Slot given = amount.named("given");
inline constexpr Slot count{"number", 0, INT32_MAX, bare_figure};
inline constexpr Slot deeds{"deeds", 0, INT32_MAX, deeds_in_words};
inline constexpr Slot rounds{"rounds", 0, INT32_MAX, rounds_in_words};

}  // namespace parlor::monopoly::bots::slot
