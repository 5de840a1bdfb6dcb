#include "catan/bots/reasons/slots.hpp"

#include "catan/rules/card_words.hpp"

namespace parlor::catan::bots {
namespace {

constexpr int most_of_a_packed_kind = (1 << bits_for_a_kind) - 1;

}  // namespace

std::int32_t figure_of(const Cards& cards) {
    std::int32_t packed = 0;
    for (int kind = 0; kind < kind_count; ++kind) {
        if (cards.counts[kind] > most_of_a_packed_kind) return -1;
        packed |= cards.counts[kind] << (bits_for_a_kind * kind);
    }
    return packed;
}

Message slot::pips_in_words(std::int32_t number) {
    return msg_n("{count} pip", "{count} pips", number);
}

Message slot::cards_in_words(std::int32_t number) {
    return msg_n("{count} card", "{count} cards", number);
}

Message slot::roads_in_words(std::int32_t number) {
    return count_of_roads(number);
}

Message slot::points_in_words(std::int32_t number) {
    return count_of_points(number);
}

Message slot::knights_in_words(std::int32_t number) {
    return msg_n("{count} Scarecrow", "{count} Scarecrows", number);
}

Message slot::kinds_in_words(std::int32_t number) {
    return msg_n("{count} new resource", "{count} new resources", number);
}

Message slot::resource_in_words(std::int32_t kind) {
    return resource_name(static_cast<Resource>(kind));
}

Message slot::pile_in_words(std::int32_t packed) {
    Cards unpacked;
    for (int kind = 0; kind < kind_count; ++kind)
        unpacked.counts[kind] =
            static_cast<std::int16_t>(packed >> (bits_for_a_kind * kind) & most_of_a_packed_kind);
    return describe(unpacked);
}

Message slot::goods_in_words(std::int32_t which) {
    switch (static_cast<Goods>(which)) {
        case Goods::road: return msg_in("what cards are for", "a road");
        case Goods::settlement: return msg_in("what cards are for", "a settlement");
        case Goods::city: return msg_in("what cards are for", "a city");
        case Goods::card: return msg_in("what cards are for", "a Fortune card");
    }
    return {};
}

}  // namespace parlor::catan::bots
