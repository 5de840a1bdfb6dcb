// Why a move is illegal. The messages are for players, so they name no piece that a theme may rename.
#include <algorithm>

#include "catan/rules/names.hpp"
#include "core/overloaded.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {
namespace {

constexpr Refusal game_over{"game_over", phrase("The game is over.")};
constexpr Refusal off_the_island{"bad_place", phrase("That place is not on the island.")};
constexpr Refusal lacks_cards{"no_cards", phrase("You do not hold those cards.")};

bool allowed_at(Prompt prompt, Verb verb) {
    switch (verb) {
        case Verb::roll: return prompt == Prompt::roll;
        case Verb::build_road: return prompt == Prompt::main || prompt == Prompt::road;
        case Verb::build_settlement: return prompt == Prompt::main || prompt == Prompt::settle;
        case Verb::play_knight:
        case Verb::play_road_building:
        case Verb::play_year_of_plenty:
        case Verb::play_monopoly: return prompt == Prompt::main || prompt == Prompt::roll;
        case Verb::discard: return prompt == Prompt::discard;
        case Verb::move_robber: return prompt == Prompt::robber;
        case Verb::accept:
        case Verb::reject:
        case Verb::counter: return prompt == Prompt::trade;
        case Verb::confirm:
        case Verb::cancel: return prompt == Prompt::confirm;
        default: return prompt == Prompt::main;
    }
}

Phrase what_comes_first(Prompt prompt) {
    switch (prompt) {
        case Prompt::settle: return phrase("Place your settlement first.");
        case Prompt::road: return phrase("Place your road first.");
        case Prompt::roll: return phrase("Roll the dice first.");
        case Prompt::discard: return phrase("Discard first.");
        case Prompt::robber: return phrase("Choose the hex to block first.");
        case Prompt::trade: return phrase("Answer the offer first.");
        case Prompt::confirm: return phrase("Confirm or cancel your trade first.");
        default: return phrase("You can only build, buy, trade, play a card or end your turn now.");
    }
}

Verdict unless(bool fine, std::string_view code, Phrase message) {
    return fine ? Verdict{} : Refusal{code, message};
}

/// Whether a Resource or a Development from outside is one that the game has.
template <class Kind>
bool is_a_kind(Kind kind) {
    return IdSet<Kind, kind_count>::valid(kind);
}

bool is_listed(const Rules& rules, const View& view, Verb verb) {
    const LegalActions actions = legal_actions(rules, view);
    int at = 0;
    while (at < actions.size() && actions[at].verb != verb) ++at;
    return at < actions.size();
}

/// Checks the actions of one seat, by what it can see.
class ActionChecker {
public:
    ActionChecker(const Rules& rules, const PublicState& state, Seat seat, const Hand& hand)
        : rules_(rules), state_(state), seat_(seat), hand_(hand) {}

    /// Checks all that depends only on the verb, and not on its place or its cards.
    Verdict verb(Verb verb) const {
        const Pending next = pending(state_);
        if (next.kind == Pending::Kind::over) return game_over;
        if (next.is_chance())
            return Refusal{"chance_pending", phrase("The game waits for a roll, a draw or a theft.")};
        if (next.seat != seat_) return Refusal{"not_your_move", phrase("It is another player's move.")};
        if (!allowed_at(state_.prompt(), verb))
            return Refusal{"wrong_prompt", what_comes_first(state_.prompt())};

        const Supplies& supplies = rules_.supplies;
        switch (verb) {
            case Verb::build_road:
                if (player().roads.size() >= supplies.roads)
                    return Refusal{"no_pieces", phrase("You have no roads left.")};
                return pays(rules_.costs.road, phrase("You lack the cards for a road."));
            case Verb::build_settlement:
                if (player().settlements.size() >= supplies.settlements)
                    return Refusal{"no_pieces",
                                   phrase("You have no settlements left. Building a city gives one back.")};
                return pays(rules_.costs.settlement, phrase("You lack the cards for a settlement."));
            case Verb::build_city:
                if (player().cities.size() >= supplies.cities)
                    return Refusal{"no_pieces", phrase("You have no cities left.")};
                return pays(rules_.costs.city, phrase("You lack the cards for a city."));
            case Verb::buy_development:
                if (state_.deck_size == 0) return Refusal{"empty_deck", phrase("The deck is empty.")};
                return pays(rules_.costs.development, phrase("You lack the cards to buy one."));
            case Verb::play_knight: return plays(Development::knight);
            case Verb::play_road_building: return plays(Development::road_building);
            case Verb::play_year_of_plenty: return plays(Development::year_of_plenty);
            case Verb::play_monopoly: return plays(Development::monopoly);
            case Verb::offer:
                return unless(!state_.partners_part, "partners_part",
                              phrase("As the roller's partner, you may trade only with the bank."));
            case Verb::accept:
                if (state_.bargain.open != OpenSide::none)
                    return Refusal{"open_offer", phrase("Name the open card in a counter.")};
                return holds(state_.bargain.offer.get);
            default: return std::nullopt;
        }
    }

    Verdict action(const Action& action) const {
        if (const Verdict refusal = verb(action.verb)) return refusal;
        if (!action.terms.give.includes({}) || !action.terms.get.includes({}))
            return Refusal{"bad_cards", phrase("A count of cards cannot be negative.")};
        switch (action.verb) {
            case Verb::build_road: return road(action.edge);
            case Verb::build_settlement: return settlement(action.corner);
            case Verb::build_city:
                if (!grid().has(action.corner)) return off_the_island;
                return unless(player().settlements.contains(action.corner), "bad_place",
                              phrase("A city replaces one of your settlements."));
            case Verb::play_year_of_plenty: return plenty(action.terms.get);
            case Verb::play_monopoly:
                return unless(is_a_kind(action.resource), "bad_cards", phrase("There is no such resource."));
            case Verb::discard:
                if (action.terms.give.size() != discard_due(rules_.options, player().hand_size))
                    return Refusal{"bad_cards", phrase("You must discard half of your cards, rounded down.")};
                return holds(action.terms.give);
            case Verb::move_robber: return robbery(action.hex, action.other);
            case Verb::bank_trade: return bank_trade(action.terms);
            case Verb::offer:
                if (!state_.rivals_of(seat_).includes(action.to))
                    return Refusal{"bad_seat", phrase("An offer goes to other players at the table.")};
                return proposal(action.terms, action.open);
            case Verb::counter:
                if (action.open != OpenSide::none)
                    return Refusal{"bad_trade", phrase("A counter names every card.")};
                return proposal(action.terms, OpenSide::none);
            case Verb::confirm:
                if (!SeatSet::valid(action.other) || !state_.bargain.willing.contains(action.other))
                    return Refusal{"bad_seat", phrase("That player has not agreed to a trade.")};
                return holds(state_.bargain.answers[action.other].give);
            default: return std::nullopt;
        }
    }

private:
    const Grid& grid() const { return rules_.grid(); }
    const Player& player() const { return state_.players[seat_]; }

    Verdict holds(const Cards& cards) const { return hand_.cards.includes(cards) ? Verdict{} : lacks_cards; }

    Verdict pays(const Cards& cost, Phrase message) const {
        return unless(state_.prompt() != Prompt::main || hand_.cards.includes(cost), "no_cards", message);
    }

    Verdict plays(Development card) const {
        if (hand_.developments[card] == 0) return Refusal{"no_such_card", phrase("You have no such card.")};
        if (state_.card_played)
            return Refusal{"one_card_a_turn", phrase("You may play only one card a turn.")};
        return unless(hand_.developments[card] > hand_.fresh[card], "card_too_new",
                      phrase("A card cannot be played on the turn that it was bought."));
    }

    Verdict road(Edge edge) const {
        if (!grid().has(edge)) return off_the_island;
        if (all_roads(state_).contains(edge))
            return Refusal{"bad_place", phrase("There is a road there already.")};
        const auto leads_on = [&](Corner end) {
            if (state_.opening) return end == state_.last_settled;
            const Seat owner = owner_of(state_, end);
            return owner == seat_ || (owner == Seat::none && player().roads.meets(grid()[end].edges));
        };
        return unless(
            std::ranges::any_of(grid()[edge].ends, leads_on), "bad_place",
            state_.opening
                ? phrase("This road must touch the settlement that you have just placed.")
                : phrase("A road must join your building or road, and cannot pass a rival's building."));
    }

    Verdict settlement(Corner corner) const {
        if (!grid().has(corner)) return off_the_island;
        const CornerSet built = all_buildings(state_);
        if (built.contains(corner)) return Refusal{"bad_place", phrase("There is a building there already.")};
        if (built.meets(grid()[corner].neighbours))
            return Refusal{"bad_place", phrase("That is next to another building.")};
        return unless(state_.opening || player().roads.meets(grid()[corner].edges), "bad_place",
                      phrase("A settlement must touch one of your roads."));
    }

    Verdict plenty(const Cards& cards) const {
        if (!state_.bank.includes(cards))
            return Refusal{"bank_short", phrase("The bank does not hold those cards.")};
        return unless(cards.size() == std::min(2, state_.bank.size()), "bad_cards",
                      phrase("Take two cards, or all that the bank has if it has fewer."));
    }

    Verdict robbery(Hex hex, Seat victim) const {
        if (!grid().has(hex)) return off_the_island;
        if (!robber_sites(rules_, state_).contains(hex)) {
            return Refusal{"bad_place",
                           hex == state_.robber
                               ? phrase("That hex is blocked already: choose another.")
                               : phrase("That hex is protected: a player there has 2 points or fewer.")};
        }
        if (rules_.options.robber_takes_from_all)
            return unless(victim == Seat::none, "bad_victim",
                          phrase("Every rival there loses a card, so name no victim."));
        const SeatSet victims = victims_at(rules_, state_, seat_, hex);
        if (victim == Seat::none)
            return unless(victims.empty(), "bad_victim", phrase("Choose whom to steal from."));
        if (SeatSet::valid(victim) && protected_seats(rules_.options, state_).contains(victim))
            return Refusal{"bad_victim", phrase("A player with 2 points or fewer cannot be robbed.")};
        return unless(SeatSet::valid(victim) && victims.contains(victim), "bad_victim",
                      phrase("Steal from a rival who has a building there and holds a card."));
    }

    Verdict bank_trade(const Terms& terms) const {
        if (terms.give.empty() || terms.get.size() != 1 || terms.give[terms.give.nth(0)] != terms.give.size())
            return Refusal{"bad_trade", phrase("The bank takes cards of one kind, for one card.")};
        const Resource give = terms.give.nth(0);
        if (terms.get[give] > 0)
            return Refusal{"bad_trade", phrase("Ask for another kind of card than you give.")};
        if (!has_rate(rules_.island, player().buildings(), give, terms.give.size()))
            return Refusal{
                "bad_rate",
                phrase("The bank takes 4 of a kind, or 3 or 2 with a building at the right harbor.")};
        if (!state_.bank.includes(terms.get))
            return Refusal{"bank_short", phrase("The bank has none of that left.")};
        return holds(terms.give);
    }

    Verdict proposal(const Terms& terms, OpenSide open) const {
        if (!IdSet<OpenSide, 3>::valid(open) || (terms.give.empty() && open != OpenSide::give) ||
            (terms.get.empty() && open != OpenSide::get))
            return Refusal{"bad_trade", phrase("Each side of a trade needs at least one card.")};
        if (std::ranges::any_of(resources,
                                [&](Resource kind) { return terms.give[kind] > 0 && terms.get[kind] > 0; }))
            return Refusal{"bad_trade", phrase("A kind of card cannot be on both sides of a trade.")};
        // A saved game could not hold such an offer.
        if (std::ranges::max(terms.get.counts) > most_cards)
            return Refusal{"bad_cards", phrase("Nobody can hold that many cards.")};
        if (open == OpenSide::give && hand_.cards.size() <= terms.give.size()) return lacks_cards;
        return holds(terms.give);
    }

    const Rules& rules_;
    const PublicState& state_;
    Seat seat_;
    const Hand& hand_;
};

}  // namespace

Verdict check(const Rules& rules, const View& view, const Action& action) {
    return ActionChecker(rules, view, view.seat, view.hand).action(action);
}

[[gnu::flatten]] Verdict check(const Rules& rules, const State& state, Seat seat, const Action& action) {
    if (index(seat) < 0 || index(seat) >= state.seats)
        return Refusal{"bad_seat", phrase("There is no such seat.")};
    const ActionChecker checker(rules, state, seat, state.hands[seat]);
    // Two actions in three are a plain roll or the end of a turn, which have only a verb to check.
    if (action == Action{Verb::roll}) return checker.verb(Verb::roll);
    if (action == Action{Verb::end_turn}) return checker.verb(Verb::end_turn);
    return checker.action(action);
}

Verdict check_verb(const Rules& rules, const View& view, Verb verb) {
    if (const Verdict refusal = ActionChecker(rules, view, view.seat, view.hand).verb(verb)) return refusal;
    switch (verb) {
        case Verb::build_road:
            return unless(!road_sites(rules.grid(), view, view.seat).empty(), "no_place",
                          phrase("Your roads have nowhere left to go."));
        case Verb::build_settlement:
            return unless(!settlement_sites(rules.grid(), view, view.seat).empty(), "no_place",
                          phrase("Your roads reach no corner that is two steps from every building."));
        case Verb::build_city:
            return unless(!view.players[view.seat].settlements.empty(), "no_place",
                          phrase("You have no settlement to make into a city."));
        case Verb::bank_trade:
            return unless(is_listed(rules, view, verb), "no_cards",
                          phrase("You hold too few of any one kind to trade for a card that the bank has."));
        case Verb::confirm:
            return unless(is_listed(rules, view, verb), "no_cards",
                          phrase("You lack the cards for every answer."));
        case Verb::counter:
        case Verb::offer:
            return unless(!view.hand.cards.empty(), "no_cards", phrase("You have no cards to trade."));
        default: return std::nullopt;
    }
}

Verdict check(const Rules& /*rules*/, const State& state, const Outcome& outcome) {
    if (state.tasks.empty()) return game_over;
    const Task& task = state.tasks.back();
    return std::visit(
        Overloaded{[&](Roll roll) -> Verdict {
                       if (task.prompt != Prompt::dice)
                           return Refusal{"not_pending", phrase("No roll is due.")};
                       if (!roll.valid()) return Refusal{"impossible", phrase("A die shows 1 to 6.")};
                       if (roll.count() != 2)
                           return Refusal{"impossible", phrase("This game is played with two dice.")};
                       return unless(!state.rolls_used.contains(roll_id(roll)), "impossible",
                                     phrase("That pair has been dealt since the last shuffle."));
                   },
                   [&](Development card) -> Verdict {
                       if (task.prompt != Prompt::draw)
                           return Refusal{"not_pending", phrase("No card is due.")};
                       return unless(is_a_kind(card) && state.deck[card] > 0, "impossible",
                                     phrase("No such card is left in the deck."));
                   },
                   [&](Resource card) -> Verdict {
                       if (task.prompt != Prompt::theft)
                           return Refusal{"not_pending", phrase("No theft is due.")};
                       return unless(is_a_kind(card) && state.hands[task.seat].cards[card] > 0, "impossible",
                                     phrase("The victim holds no such card."));
                   }},
        outcome);
}

}  // namespace parlor::catan
