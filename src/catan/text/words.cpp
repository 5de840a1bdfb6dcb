#include "catan/text/words.hpp"

#include <vector>

namespace parlor::catan {
namespace {

Message familiar_name(Development card) {
    switch (card) {
        case Development::knight: return msg_in("familiar term", "Knight");
        case Development::victory_point: return msg_in("familiar term", "Victory Point");
        case Development::road_building: return msg_in("familiar term", "Road Building");
        case Development::year_of_plenty: return msg_in("familiar term", "Year of Plenty");
        case Development::monopoly: return msg_in("familiar term", "Monopoly");
    }
    return {};
}

Message familiar_name(Award award) {
    return award == Award::longest_road ? msg_in("familiar term", "Longest Road")
                                        : msg_in("familiar term", "Largest Army");
}

Message as_an_aside(const Message& familiar) {
    return msg_in("familiar term", "({familiar})", {{"familiar", familiar}});
}

Message with_familiar_name(const Message& name, const Message& familiar) {
    return msg_in("familiar term", "{name} ({familiar})", {{"name", name}, {"familiar", familiar}});
}

}  // namespace

Message resource_label(Resource resource) {
    switch (resource) {
        case Resource::brick: return msg_in("resource", "Brick");
        case Resource::lumber: return msg_in("resource", "Lumber");
        case Resource::wool: return msg_in("resource", "Wool");
        case Resource::grain: return msg_in("resource", "Grain");
        case Resource::ore: return msg_in("resource", "Ore");
    }
    return {};
}

Message robber_name(const Theme& theme) {
    return from_data(theme.robber);
}

Message deck_name(const Theme& theme) {
    return from_data(theme.deck);
}

Message card_name(const Theme& theme, Development card) {
    return from_data(theme.cards[card].name);
}

Message card_text(const Theme& theme, Development card) {
    return from_data(theme.cards[card].text);
}

Message award_name(const Theme& theme, Award award) {
    return from_data(theme.awards[award]);
}

Message familiar_aside(Development card) {
    return as_an_aside(familiar_name(card));
}

Message familiar_aside(Award award) {
    return as_an_aside(familiar_name(award));
}

Message both_names(const Theme& theme, Development card) {
    return with_familiar_name(card_name(theme, card), familiar_name(card));
}

Message both_names(const Theme& theme, Award award) {
    return with_familiar_name(award_name(theme, award), familiar_name(award));
}

Message both_names_of_robber(const Theme& theme) {
    return with_familiar_name(robber_name(theme), msg_in("familiar term", "Robber"));
}

Message count_of(int count, const Theme& theme, Development card) {
    // Translators: {card} is the name of a card, such as Scarecrow.
    return msg_n("{count} {card} card", "{count} {card} cards", count, {{"card", card_name(theme, card)}});
}

Message count_of_settlements(int count) {
    return msg_n("{count} settlement", "{count} settlements", count);
}

Message count_of_cities(int count) {
    return msg_n("{count} city", "{count} cities", count);
}

Message describe(const Island& island, Hex hex) {
    const Tile& tile = island[hex];
    if (!tile.yields()) return island.deserts().size() > 1 ? msg("a desert") : msg("the desert");
    // Translators: a hex is named by what it yields and the number on it, as in "ore 6".
    return msg_in("hex", "{resource} {number}",
                  {{"resource", resource_name(tile.resource())}, {"number", tile.number}});
}

Message hex_label(const Tile& tile) {
    if (!tile.yields()) return msg_in("hex", "Desert");
    return msg_in("hex", "{resource} {number}",
                  {{"resource", resource_label(tile.resource())}, {"number", tile.number}});
}

Message describe(const Island& island, HexSet hexes) {
    std::vector<Message> names;
    for (const Hex hex : hexes) names.push_back(describe(island, hex));
    return listed(names);
}

Message describe(const Island& island, Corner corner) {
    return describe(island, island.grid()[corner].hexes);
}

}  // namespace parlor::catan
