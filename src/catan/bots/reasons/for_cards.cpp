// Explains buying and playing Fortune cards, and discarding.
#include <algorithm>

#include "catan/bots/costs.hpp"
#include "catan/bots/reasons/grounds.hpp"

namespace parlor::catan::bots {
namespace {

int most_knights_of_rivals(const Grounds& grounds) {
    int most = 0;
    for (const Seat rival : grounds.view.rivals_of(grounds.seat))
        most = std::max(most, grounds.view.players[rival].knights);
    return most;
}

int knights_for_award(const Grounds& grounds) {
    return std::max(smallest_largest_army, most_knights_of_rivals(grounds) + 1);
}

}  // namespace

ListedReason why_buy_card(const Grounds& grounds) {
    const int knights_away = knights_for_award(grounds) - grounds.player.knights;
    if (grounds.view.largest_army != grounds.seat && knights_away > 0 && knights_away <= 2)
        return why("buys_card_for_army").with(knights_away);
    if (const std::optional<ListedReason> spend = grounds.why_spend()) return *spend;

    int paying = 0;
    bool has_each = true;
    for (const Resource kind : resources) {
        if (grounds.rules.costs.development[kind] == 0) continue;
        paying += grounds.harvest[kind];
        has_each = has_each && grounds.harvest[kind] > 0;
    }
    if (has_each && paying > 0 && 3 * paying >= 2 * grounds.harvest.size())
        return why("buys_card_for_harvest").with(paying, grounds.harvest.size());
    return settlement_sites(grounds.grid, grounds.view, grounds.seat).empty() ? why("buys_card_without_site")
                                                                              : why("buys_card_for_point");
}

ListedReason why_knight(const Grounds& grounds) {
    const View& view = grounds.view;
    const int knights = grounds.player.knights + 1;
    const int needed = knights_for_award(grounds);
    const bool holds_award = view.largest_army == grounds.seat;
    if (!holds_award && knights >= needed) return why("takes_largest_army").with(knights);
    const HexSet sites = robber_sites(grounds.rules, view);
    const int blocked = grounds.pips_at(view.robber, grounds.seat);
    if (blocked > 0 && !sites.contains(view.robber))
        return why("frees_hex").with(blocked, grounds.rules.island[view.robber].resource());
    if (holds_award) return why("defends_largest_army").with(knights, most_knights_of_rivals(grounds));
    for (const Hex hex : sites - grounds.grid.hexes_at(grounds.player.buildings())) {
        if (!victims_at(grounds.rules, view, grounds.seat, hex).empty())
            return why("chases_largest_army").with(knights, needed);
    }
    return why("counts_toward_army").with(knights, needed);
}

ListedReason why_year_of_plenty(const Grounds& grounds, const Cards& taken) {
    return why_payment(grounds, taken)
        .value_or(why("free_cards").with(taken.size() * std::ranges::min(grounds.rates.counts)));
}

ListedReason why_monopoly(const Grounds& grounds, Resource kind) {
    // Everybody sees this many cards change hands, as soon as the card is played.
    const int taken =
        grounds.rules.supplies.bank[kind] - grounds.view.bank[kind] - grounds.view.hand.cards[kind];
    return why("best_monopoly").with(figure_of(Cards::of(kind, taken)));
}

ListedReason why_discard(const Grounds& grounds, const Cards& discarded) {
    const int most_discarded = std::ranges::max(discarded.counts);
    const int most_pips = std::ranges::max(grounds.harvest.counts);
    for (const Resource kind : resources) {
        if (discarded[kind] == most_discarded && grounds.harvest[kind] == most_pips && most_pips > 0)
            return why("discards_plentiful").with(kind, most_pips);
    }
    return why("least_needed_cards");
}

}  // namespace parlor::catan::bots
