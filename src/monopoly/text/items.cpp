#include "monopoly/text/items.hpp"

#include <utility>
#include <vector>

#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

Message list_with_cards_and_cash(std::vector<Message> items, const Bundle& bundle) {
    if (bundle.jail_cards > 0) items.push_back(msg_n("a jail card", "{count} jail cards", bundle.jail_cards));
    if (bundle.cash > 0) items.push_back(dollars(bundle.cash));
    return items.empty() ? msg_in("one side of a trade", "nothing") : listed(items);
}

}  // namespace

Message counted_houses(int count) {
    return msg_n("{count} house", "{count} houses", count);
}

Message counted_hotels(int count) {
    return msg_n("{count} hotel", "{count} hotels", count);
}

Message counted_deeds(int count) {
    return msg_n("{count} deed", "{count} deeds", count);
}

Message list_bundle(const GameInfo& game, const TableView& state, const Bundle& bundle) {
    std::vector<Message> deeds;
    for (const Square deed : bundle.deeds) {
        const Message name = game.square_name(deed);
        deeds.push_back(state.mortgaged.contains(deed) ? msg("{deed} (mortgaged)", {{"deed", name}}) : name);
    }
    return list_with_cards_and_cash(std::move(deeds), bundle);
}

Message list_bundle_briefly(const Theme& theme, const Bundle& bundle) {
    constexpr int most_named = 2;
    if (bundle.deeds.size() > most_named)
        return list_with_cards_and_cash({counted_deeds(bundle.deeds.size())}, bundle);
    std::vector<Message> deeds;
    for (const Square deed : bundle.deeds) deeds.push_back(from_data(theme.name(deed)));
    return list_with_cards_and_cash(std::move(deeds), bundle);
}

Message list_buildings_between(const GameInfo& game, const TableView& fewer, const TableView& more,
                               SquareSet streets) {
    Buildings between;
    for (const Square street : streets) {
        const int levels = more.level(street) - fewer.level(street);
        if (levels <= 0) continue;
        if (more.level(street) == game.rules.options.hotel_level()) {
            ++between.hotels;
            if (fewer.level(street) > 0) between.houses += levels - 1;
        } else {
            between.houses += levels;
        }
    }
    std::vector<Message> kinds;
    if (between.houses > 0) kinds.push_back(counted_houses(between.houses));
    if (between.hotels > 0) kinds.push_back(counted_hotels(between.hotels));
    return listed(kinds);
}

}  // namespace parlor::monopoly
