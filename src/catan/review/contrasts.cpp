#include "catan/review/contrasts.hpp"

#include <algorithm>

#include "catan/review/move_facts.hpp"
#include "catan/text/dealings.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

/// The pips of the kind of card that the seat makes most often, among these.
int commonest_of(const Cards& cards, const Cards& income) {
    int most = 0;
    for (const Resource kind : resources) most = std::max(most, cards[kind] > 0 ? income[kind] : 0);
    return most;
}

/// The purchase that the move put out of reach, unless it is a worse one than the move buys or pays for.
Message setback_of(const GameInfo& game, const View& view, const Action& played) {
    const Cards left = hand_after(game.rules, view, played);
    const std::optional<Verb> lost = purchase_needing(game.rules, view, view.hand.cards, left, 1);
    if (!lost || *lost == played.verb || *lost == Verb::build_road) return {};
    const Argument purchase{"purchase", a_purchase(game, *lost)};
    if (view.hand.cards.includes(cost_of(game.rules.costs, *lost)))
        return msg("That broke up a hand that could pay for {purchase}.", {purchase});
    return msg("That broke up a hand that was one card short of {purchase}.", {purchase});
}

Message gift_in(const GameInfo& game, const View& view, const Deal& deal) {
    const Argument rival{"rival", game.name(deal.partner)};
    const Argument score{"points", count_of_points(public_points(view, deal.partner))};
    const Argument give{"give", describe(deal.terms.give)};
    const Argument got{"got", deal.terms.get.size()};
    const int given = deal.terms.give.size();
    const bool uneven = given > deal.terms.get.size();
    if (leads(view, deal.partner)) {
        if (!uneven) return msg("That gave {give} to {rival}, who led with {points}.", {give, rival, score});
        return msg_n("That gave {rival}, who led with {points}, {count} card for {got}.",
                     "That gave {rival}, who led with {points}, {count} cards for {got}.", given,
                     {rival, score, got});
    }
    if (!uneven) return {};
    return msg_n("That gave {rival} {count} card for {got}.", "That gave {rival} {count} cards for {got}.",
                 given, {rival, got});
}

Message fault_of_deal(const GameInfo& game, const View& view, const Action& played, const Deal& deal) {
    Message plain = sentences({gift_in(game, view, deal), setback_of(game, view, played)});
    if (!plain.empty()) return plain;
    const Argument give{"give", describe(deal.terms.give)};
    const Argument get{"get", describe(deal.terms.get)};
    const Argument rival{"rival", game.name(deal.partner)};
    const Cards income = income_of(game.rules, view, view.seat);
    const int lost = commonest_of(deal.terms.give, income);
    const int gained = commonest_of(deal.terms.get, income);
    if (gained > lost && deal.terms.get.size() == deal.terms.give.size()) {
        return msg(
            "That gave up {give} for {get}, which {player} makes more often: {gained} against {lost}.",
            {give, get, {"player", game.name(view.seat)}, {"gained", count_of_pips(gained)}, {"lost", lost}});
    }
    const Cards theirs = income_of(game.rules, view, deal.partner);
    if (commonest_of(deal.terms.give, theirs) == 0)
        return msg("That gave {rival} {give}, which none of their buildings makes.", {rival, give});
    if (purchase_needing(game.rules, view, hand_after(game.rules, view, played), view.hand.cards))
        return msg("That gave {rival} {give}, which was worth more than {get}.", {rival, give, get});
    return msg("That gave {rival} {give}, for {get} that paid for nothing new.", {rival, give, get});
}

Message fault_of_bank_trade(const GameInfo& game, const View& view, const Action& played) {
    if (Message setback = setback_of(game, view, played); !setback.empty()) return setback;
    const int given = played.terms.give.size();
    if (purchase_needing(game.rules, view, hand_after(game.rules, view, played), view.hand.cards))
        return msg_n("That gave the bank {count} card for one.", "That gave the bank {count} cards for one.",
                     given);
    return msg_n("That gave the bank {count} card for one, which paid for nothing new.",
                 "That gave the bank {count} cards for one, which paid for nothing new.", given);
}

Message fault_of_ending(const GameInfo& game, const View& view) {
    const int held = view.hand.cards.size();
    const int due = discard_due(game.rules.options, held);
    if (due == 0) return {};
    return msg_n("That kept {count} card, of which a 7 takes {due}.",
                 "That kept {count} cards, of which a 7 takes {due}.", held, {{"due", due}});
}

Message fault_of_road(const GameInfo& game, const View& view, const Action& played) {
    const int length = view.players[view.seat].road_length;
    const bool longer = view_after(game.rules, view, played).players[view.seat].road_length > length;
    const bool idle = !longer && !aim_of(game.rules, view, played.edge);
    return sentences(
        {setback_of(game, view, played),
         idle ? msg("That road leads to no new corner to settle, and adds no length.") : Message{}});
}

Message fault_of_card(const GameInfo& game, const View& view, Development card) {
    const Argument name{"card", card_name(game.theme, card)};
    if (card == Development::knight && pips_at(game.rules, view, view.seat, view.robber) == 0) {
        return msg(
            "The {robber} was on none of {player}'s hexes, so the {card} was worth keeping for when it is.",
            {{"robber", robber_name(game.theme)}, {"player", game.name(view.seat)}, name});
    }
    if (card != Development::monopoly)
        return msg("The {card} card would have done more on a later turn.", {name});
    int held = 0;
    for (const Seat rival : view.rivals_of(view.seat)) held += view.players[rival].hand_size;
    return msg_n(
        "The rivals held {count} card in all, and the {card} card could have waited for a better haul.",
        "The rivals held {count} cards in all, and the {card} card could have waited for a better haul.",
        held, {name});
}

std::optional<Development> card_played_by(const Action& action) {
    switch (action.verb) {
        case Verb::play_knight: return Development::knight;
        case Verb::play_road_building: return Development::road_building;
        case Verb::play_year_of_plenty: return Development::year_of_plenty;
        case Verb::play_monopoly: return Development::monopoly;
        default: return std::nullopt;
    }
}

Message award_won_by(const GameInfo& game, const View& view, const Action& action) {
    const View after = view_after(game.rules, view, action);
    if (after.winner == view.seat) return {};
    const bool road = after.longest_road == view.seat && view.longest_road != view.seat;
    const bool army = after.largest_army == view.seat && view.largest_army != view.seat;
    if (!road && !army) return {};
    const Arguments prize{{"award", award_name(game.theme, road ? Award::longest_road : Award::largest_army)},
                          {"points", count_of_points(award_points)}};
    return road ? msg("One road takes the {award}, which is worth {points}.", prize)
                : msg("Playing the card takes the {award}, which is worth {points}.", prize);
}

Message merit_of_road(const GameInfo& game, const View& view, const Action& action) {
    if (Message award = award_won_by(game, view, action); !award.empty()) return award;
    const std::optional<Corner> aim = aim_of(game.rules, view, action.edge);
    if (!aim) return {};
    return msg("A road opens the way to {hexes}, with {pips}.",
               {{"hexes", describe(game.rules.island, *aim)},
                {"pips", count_of_pips(yield_of(game.rules.island, *aim).size())}});
}

Message merit_of_knight(const GameInfo& game, const View& view, const Action& action) {
    if (Message award = award_won_by(game, view, action); !award.empty()) return award;
    const int blocked = pips_at(game.rules, view, view.seat, view.robber);
    if (blocked == 0) return {};
    return msg("A {card} sends the {robber} off {hex}, where it costs {player} {pips}.",
               {{"card", card_name(game.theme, Development::knight)},
                {"robber", robber_name(game.theme)},
                {"hex", describe(game.rules.island, view.robber)},
                {"player", game.name(view.seat)},
                {"pips", count_of_pips(blocked)}});
}

Message merit_of_robber(const GameInfo& game, const View& view, const Action& action) {
    Seat hurt = Seat::none;
    int most = 0;
    for (const Seat rival : view.rivals_of(view.seat)) {
        const int taken = pips_at(game.rules, view, rival, action.hex);
        if (taken == 0 || (hurt != Seat::none && leads(view, hurt))) continue;
        if (taken <= most && !leads(view, rival)) continue;
        hurt = rival;
        most = taken;
    }
    if (hurt == Seat::none) return {};
    const Argument hex{"hex", describe(game.rules.island, action.hex)};
    const Argument robber{"robber", robber_name(game.theme)};
    const Argument rival{"rival", game.name(hurt)};
    const Argument pips{"pips", count_of_pips(most)};
    if (!leads(view, hurt))
        return msg("On {hex}, the {robber} costs {rival} {pips}.", {hex, robber, rival, pips});
    return msg("On {hex}, the {robber} takes {pips} from {rival}, who leads with {points}.",
               {hex, robber, pips, rival, {"points", count_of_points(public_points(view, hurt))}});
}

Message merit_of_cards(const GameInfo& game, const View& view, const Action& action) {
    const Cards after = hand_after(game.rules, view, action);
    const std::optional<Deal> deal = deal_of(view, action);
    const Terms terms = deal ? deal->terms : action.terms;
    const Argument get{"get", describe(terms.get)};
    if (const std::optional<Verb> paid = purchase_needing(game.rules, view, after, view.hand.cards))
        return msg("Taking {get} completes the cards for {purchase}.",
                   {get, {"purchase", a_purchase(game, *paid)}});
    if (deal && terms.get.size() > terms.give.size()) {
        return msg_n("The trade brings {count} card for {given}.",
                     "The trade brings {count} cards for {given}.", terms.get.size(),
                     {{"given", terms.give.size()}});
    }
    if (commonest_of(terms.get, income_of(game.rules, view, view.seat)) == 0) {
        return msg("It brings {get}, which none of {player}'s buildings makes.",
                   {get, {"player", game.name(view.seat)}});
    }
    const std::optional<Verb> near = purchase_needing(game.rules, view, after, view.hand.cards, 1);
    if (!near) return {};
    return msg("Taking {get} leaves the hand one card short of {purchase}.",
               {get, {"purchase", a_purchase(game, *near)}});
}

}  // namespace

Message count_of_pips(int count) {
    return msg_n("{count} pip", "{count} pips", count);
}

Message a_purchase(const GameInfo& game, Verb purchase) {
    if (purchase == Verb::build_road) return msg("a road");
    if (purchase == Verb::build_settlement) return msg("a settlement");
    if (purchase == Verb::build_city) return msg("a city");
    return msg("a {deck} card", {{"deck", deck_name(game.theme)}});
}

Message fault_of(const GameInfo& game, const View& view, const Action& played, const Action& better) {
    const bool waits = better.verb == Verb::end_turn || better.verb == Verb::roll;
    if (const auto card = card_played_by(played); card && waits) return fault_of_card(game, view, *card);
    if (const std::optional<Deal> deal = deal_of(view, played))
        return fault_of_deal(game, view, played, *deal);
    switch (played.verb) {
        case Verb::bank_trade: return fault_of_bank_trade(game, view, played);
        case Verb::end_turn: return fault_of_ending(game, view);
        case Verb::build_road: return fault_of_road(game, view, played);
        case Verb::build_settlement:
        case Verb::buy_development: return setback_of(game, view, played);
        default: return {};
    }
}

Message merit_of(const GameInfo& game, const View& view, const Action& action) {
    const auto site = [&] {
        return Arguments{{"hexes", describe(game.rules.island, action.corner)},
                         {"pips", count_of_pips(yield_of(game.rules.island, action.corner).size())}};
    };
    switch (action.verb) {
        case Verb::build_settlement: return msg("A settlement at {hexes} adds a point and {pips}.", site());
        case Verb::build_city: return msg("A city at {hexes} adds a point and {pips}.", site());
        case Verb::build_road: return merit_of_road(game, view, action);
        case Verb::play_knight: return merit_of_knight(game, view, action);
        case Verb::move_robber: return merit_of_robber(game, view, action);
        case Verb::accept:
        case Verb::counter:
        case Verb::confirm:
        case Verb::bank_trade:
        case Verb::play_year_of_plenty: return merit_of_cards(game, view, action);
        default: return {};
    }
}

}  // namespace parlor::catan
