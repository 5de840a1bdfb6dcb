// The kinds of figure that a reason can have.
#pragma once

#include "core/figured.hpp"
#include "parlor/catan/cards.hpp"

namespace parlor::catan::bots {

/// What cards are for. Saves store these numbers.
enum class Goods : std::uint8_t { road = 0, settlement = 1, city = 2, card = 3 };

inline constexpr int bits_for_a_kind = 6;

/// Packs cards into one figure. Gives -1, which no slot takes, if there are too many of a kind.
std::int32_t figure_of(const Cards& cards);

namespace slot {

Message pips_in_words(std::int32_t number);
Message cards_in_words(std::int32_t number);
Message roads_in_words(std::int32_t number);
Message points_in_words(std::int32_t number);
Message knights_in_words(std::int32_t number);
Message kinds_in_words(std::int32_t number);
Message resource_in_words(std::int32_t kind);
Message pile_in_words(std::int32_t packed);
Message goods_in_words(std::int32_t which);

inline constexpr int most_counted = 9999;

inline constexpr Slot pips{"pips", 0, most_counted, pips_in_words};
inline constexpr Slot cards{"cards", 0, most_counted, cards_in_words};
inline constexpr Slot roads{"roads", 0, most_counted, roads_in_words};
inline constexpr Slot points{"points", 0, most_counted, points_in_words};
inline constexpr Slot knights{"scarecrows", 0, most_counted, knights_in_words};
inline constexpr Slot kinds{"resources", 0, kind_count, kinds_in_words};
inline constexpr Slot count{"number", 0, most_counted, bare_figure};
inline constexpr Slot resource{"resource", 0, kind_count - 1, resource_in_words};
inline constexpr Slot other_resource = resource.named("other_resource");
inline constexpr Slot pile{"cards", 0, (1 << (bits_for_a_kind * kind_count)) - 1, pile_in_words};
inline constexpr Slot other_pile = pile.named("other_cards");
inline constexpr Slot missing = cards.named("missing");
inline constexpr Slot goods{"purchase", 0, static_cast<int>(Goods::card), goods_in_words};

}  // namespace slot
}  // namespace parlor::catan::bots
