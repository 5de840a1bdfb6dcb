// Explains trades. An offer can be refused, so its reason and an answer's rest on public facts alone: they
// read the same whatever the mover holds, and however near the mover is to winning.
#include <algorithm>
#include <utility>

#include "catan/bots/costs.hpp"
#include "catan/bots/decisions/near_winners.hpp"
#include "catan/bots/reasons/grounds.hpp"

namespace parlor::catan::bots {
namespace {

/// Of the kinds among the cards, the one that the harvest has least of.
Resource scarcest_of(const Grounds& grounds, const Cards& cards) {
    return std::ranges::min(
        resources, {}, [&](Resource kind) { return std::pair(cards[kind] == 0, grounds.harvest[kind]); });
}

Resource commonest_of(const Grounds& grounds, const Cards& cards) {
    return std::ranges::max(resources, {},
                            [&](Resource kind) { return std::pair(cards[kind] > 0, grounds.harvest[kind]); });
}

/// Whether the harvest has markedly more of one resource than of another.
bool is_commoner(const Grounds& grounds, Resource one, Resource other) {
    return 2 * grounds.harvest[one] >= 3 * grounds.harvest[other] &&
           grounds.harvest[one] >= grounds.harvest[other] + 2;
}

std::optional<ListedReason> why_swap(const Grounds& grounds, const Terms& terms) {
    if (terms.give.empty() || terms.get.empty()) return std::nullopt;
    const Resource given = commonest_of(grounds, terms.give);
    const Resource wanted = scarcest_of(grounds, terms.get);
    if (!is_commoner(grounds, given, wanted)) return std::nullopt;
    return why("trade_for_scarce").with(grounds.harvest[given], given, grounds.harvest[wanted], wanted);
}

/// The least that the bank would want for `count` cards, paid in a kind that is given. Some must be.
Cards bank_price(const Grounds& grounds, const Cards& given, int count) {
    const Resource cheapest = std::ranges::min(
        resources, {}, [&](Resource kind) { return std::pair(given[kind] == 0, grounds.rates[kind]); });
    return Cards::of(cheapest, count * grounds.rates[cheapest]);
}

/// Finds why the cards that the terms get are hard to come by in any other way.
std::optional<ListedReason> why_wanted(const Grounds& grounds, const Terms& terms, int cards_given) {
    if (terms.get.empty()) return std::nullopt;
    for (const Resource kind : resources) {
        if (terms.get[kind] > 0 && grounds.view.bank[kind] == 0) return why("trade_bank_is_out").with(kind);
    }
    const Resource wanted = scarcest_of(grounds, terms.get);
    const Cards price = bank_price(grounds, terms.give, terms.get.size());
    const bool beats_bank = !terms.give.empty() && price.size() > cards_given;
    if (grounds.harvest[wanted] == 0 && beats_bank)
        return why("trade_for_missing").with(wanted, figure_of(bank_price(grounds, terms.give, 1)));

    if (const int blocked = grounds.pips_at(grounds.view.robber, grounds.seat); blocked > 0) {
        const Resource kind = grounds.rules.island[grounds.view.robber].resource();
        if (terms.get[kind] > 0 && blocked == grounds.harvest[kind])
            return why("trade_for_all_blocked").with(kind);
        if (terms.get[kind] > 0) return why("trade_for_blocked").with(blocked, grounds.harvest[kind], kind);
    }
    if (const std::optional<ListedReason> swap = why_swap(grounds, terms)) return swap;
    if (!beats_bank) return std::nullopt;
    return why("trade_beats_bank").with(figure_of(price), figure_of(terms.get));
}

/// Explains an answer by how it differs from the offer, or from the other answers.
std::optional<ListedReason> why_this_answer(const Grounds& grounds, const Action& trade, const Terms& terms) {
    const Bargain& bargain = grounds.view.bargain;
    if (trade.verb == Verb::counter && bargain.open == OpenSide::none) {
        const Terms asked = bargain.offer.reversed();
        if (terms.give == asked.give && terms.get.includes(asked.get) &&
            terms.get.size() == asked.get.size() + 1)
            return why("counter_for_more").with((terms.get - asked.get).nth(0));
    }
    if (trade.verb == Verb::confirm && grounds.is_behind(trade.other, bargain.willing))
        return why("confirms_weakest").with(grounds.points_of(trade.other));
    return std::nullopt;
}

/// Finds what is wrong with the kinds of card in the terms.
std::optional<ListedReason> why_wrong_cards(const Grounds& grounds, const Terms& terms, Seat partner) {
    if (!terms.give.empty()) {
        const Resource asked = scarcest_of(grounds, terms.give);
        if (grounds.harvest[asked] == 0) return why("keeps_missing").with(asked);
    }
    if (terms.get.empty()) return std::nullopt;
    const Resource offered = scarcest_of(grounds, terms.get);
    if (!terms.give.empty()) {
        const Resource asked = scarcest_of(grounds, terms.give);
        if (is_commoner(grounds, offered, asked))
            return why("keeps_scarce").with(asked, grounds.harvest[asked], offered, grounds.harvest[offered]);
    }
    const Cards theirs = grounds.harvest_of(partner);
    for (const Resource kind : resources) {
        if (terms.give[kind] > 0 && theirs[kind] == 0) return why("fills_rivals_gap").with(kind);
    }
    // A resource is plentiful if it makes up more than its share of the harvest.
    if (kind_count * grounds.harvest[offered] > grounds.harvest.size())
        return why("has_plenty").with(grounds.harvest[offered], offered);
    return std::nullopt;
}

/// `open` is the side of the mover's terms that has "any card" besides.
ListedReason why_not(const Grounds& grounds, const Terms& terms, Seat partner, OpenSide open) {
    const int given = terms.give.size() + (open == OpenSide::give ? 1 : 0);
    const int got = terms.get.size() + (open == OpenSide::get ? 1 : 0);
    const int points = grounds.points_of(partner);
    const int own_points = grounds.points_of(grounds.seat);
    const bool leads = grounds.is_ahead(partner, grounds.view.everyone());
    if (leads && given > got) return why("uneven_for_leader").with(given, got, points);
    if (near_winners(grounds.rules, grounds.view, grounds.memory).contains(partner))
        return why("rival_near_win").with(points);
    if (given > got) return why("uneven_trade").with(given, got);
    if (leads && points >= own_points + 2) return why("helps_leader").with(points);
    if (const std::optional<ListedReason> wrong = why_wrong_cards(grounds, terms, partner)) return *wrong;
    if (points > own_points) return why("rival_is_ahead").with(points, own_points);
    const Resource offered = scarcest_of(grounds, terms.get);
    if (given == got && open == OpenSide::none && grounds.harvest[offered] > 0)
        return why("even_swap").with(grounds.harvest[offered], offered);
    return why("unwanted_trade");
}

OpenSide other_side(OpenSide side) {
    if (side == OpenSide::none) return side;
    return side == OpenSide::give ? OpenSide::get : OpenSide::give;
}

}  // namespace

std::optional<ListedReason> why_payment(const Grounds& grounds, const Cards& gained) {
    Cards spent;
    for (const Action& step : grounds.then) {
        const Cards cost = cost_of(grounds.rules.costs, step.verb);
        spent += cost;
        for (const Resource kind : resources) {
            if (gained[kind] == 0 || cost[kind] == 0 || spent[kind] <= grounds.view.hand.cards[kind])
                continue;
            switch (step.verb) {
                case Verb::build_city: return why("pays_for_city").with(kind);
                case Verb::build_settlement: return why("pays_for_settlement").with(kind);
                case Verb::buy_development: return why("pays_for_card").with(kind);
                default: return why("pays_for_road").with(kind);
            }
        }
        // The roads that follow this card are free, so what they seem to cost says nothing.
        if (step.verb == Verb::play_road_building) spent -= times(2, grounds.rules.costs.road);
    }
    return std::nullopt;
}

ListedReason why_bank_trade(const Grounds& grounds, const Terms& terms) {
    if (const std::optional<ListedReason> payment = why_payment(grounds, terms.get)) return *payment;
    if (const std::optional<ListedReason> spend = grounds.why_spend()) return *spend;
    return why_swap(grounds, terms).value_or(why("uses_spare_cards"));
}

Terms terms_of(const Grounds& grounds, const Action& trade) {
    if (trade.verb == Verb::accept) return grounds.view.bargain.offer.reversed();
    return trade.verb == Verb::confirm ? grounds.view.bargain.answers[trade.other] : trade.terms;
}

ListedReason why_trade(const Grounds& grounds, const Action& trade) {
    const Terms terms = terms_of(grounds, trade);
    // Only a confirmation is sure to go through, so that the purchase follows at once.
    if (trade.verb == Verb::confirm) {
        if (const std::optional<ListedReason> payment = why_payment(grounds, terms.get)) return *payment;
    }
    if (const std::optional<ListedReason> answer = why_this_answer(grounds, trade, terms)) return *answer;
    const int given = terms.give.size() + (trade.open == OpenSide::give ? 1 : 0);
    const int got = terms.get.size() + (trade.open == OpenSide::get ? 1 : 0);
    if (got > given) return why("trade_gains_cards").with(got, given);
    if (const std::optional<ListedReason> wanted = why_wanted(grounds, terms, given)) return *wanted;
    const Seat partner = trade.verb == Verb::confirm ? trade.other : grounds.view.turn;
    if (partner != grounds.seat && grounds.is_behind(partner, grounds.view.everyone()))
        return why("trade_with_last").with(grounds.points_of(partner));
    return why("trade_swaps").with(given, got);
}

ListedReason why_refuse(const Grounds& grounds) {
    const Bargain& bargain = grounds.view.bargain;
    if (grounds.view.prompt() == Prompt::trade)
        return why_not(grounds, bargain.offer.reversed(), grounds.view.turn, other_side(bargain.open));
    if (bargain.willing.empty()) return why("nobody_agreed");
    if (bargain.willing.size() == 1) {
        const Seat partner = bargain.willing.front();
        return why_not(grounds, bargain.answers[partner], partner, OpenSide::none);
    }
    const Terms& first = bargain.answers[bargain.willing.front()];
    bool are_alike = true;
    for (const Seat partner : bargain.willing) {
        const Terms& terms = bargain.answers[partner];
        if (terms.give.size() <= terms.get.size()) return why("no_good_answer");
        are_alike = are_alike && terms == first;
    }
    return are_alike ? why("uneven_trade").with(first.give.size(), first.get.size())
                     : why("every_answer_uneven");
}

}  // namespace parlor::catan::bots
