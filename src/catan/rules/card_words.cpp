#include "catan/rules/card_words.hpp"

#include <vector>

namespace parlor::catan {

Message resource_name(Resource resource) {
    switch (resource) {
        case Resource::brick: return msg_in("resource", "brick");
        case Resource::lumber: return msg_in("resource", "lumber");
        case Resource::wool: return msg_in("resource", "wool");
        case Resource::grain: return msg_in("resource", "grain");
        case Resource::ore: return msg_in("resource", "ore");
    }
    return {};
}

Message count_of(int count, Resource resource) {
    switch (resource) {
        case Resource::brick: return msg_n("{count} brick", "{count} brick", count);
        case Resource::lumber: return msg_n("{count} lumber", "{count} lumber", count);
        case Resource::wool: return msg_n("{count} wool", "{count} wool", count);
        case Resource::grain: return msg_n("{count} grain", "{count} grain", count);
        case Resource::ore: return msg_n("{count} ore", "{count} ore", count);
    }
    return {};
}

Message count_of_roads(int count) {
    return msg_n("{count} road", "{count} roads", count);
}

Message count_of_points(int count) {
    return msg_n("{count} point", "{count} points", count);
}

Message describe(const Cards& cards) {
    return describe(cards, false);
}

Message describe(const Cards& cards, bool and_any_card) {
    std::vector<Message> kinds;
    for (const Resource resource : resources) {
        if (cards[resource] > 0) kinds.push_back(count_of(cards[resource], resource));
    }
    if (and_any_card) kinds.push_back(msg("any card"));
    return kinds.empty() ? msg_in("no cards", "nothing") : listed(kinds);
}

}  // namespace parlor::catan
