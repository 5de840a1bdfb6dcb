#include "catan/bots/decisions/explanations.hpp"

#include "catan/bots/reasons/grounds.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

/// Whether a new piece ends the game.
bool wins_at_once(const Grounds& grounds, const Action& action) {
    if (action.verb != Verb::build_road && action.verb != Verb::build_settlement &&
        action.verb != Verb::build_city)
        return false;
    if (points(grounds.view, grounds.seat, grounds.view.hand) + award_points + 1 <
        grounds.rules.options.points_to_win)
        return false;
    State after{static_cast<const PublicState&>(grounds.view), {}, {}};
    after.hands[grounds.seat] = grounds.view.hand;
    apply(grounds.rules, after, action);
    return after.winner == grounds.seat;
}

ListedReason public_reason(const Grounds& grounds, const Action& action) {
    if (wins_at_once(grounds, action)) return why("wins");
    switch (action.verb) {
        case Verb::roll:
        case Verb::end_turn: return {};
        case Verb::build_road: return why_road(grounds, action.edge);
        case Verb::build_settlement: return why_settle(grounds, action.corner);
        case Verb::build_city: return why_city(grounds, action.corner);
        case Verb::buy_development: return why_buy_card(grounds);
        case Verb::play_knight: return why_knight(grounds);
        case Verb::play_road_building: return why_road_building(grounds);
        case Verb::play_year_of_plenty: return why_year_of_plenty(grounds, action.terms.get);
        case Verb::play_monopoly: return why_monopoly(grounds, action.resource);
        case Verb::discard: return why_discard(grounds, action.terms.give);
        case Verb::move_robber: return why_robber(grounds, action);
        case Verb::bank_trade: return why_bank_trade(grounds, action.terms);
        case Verb::offer:
        case Verb::accept:
        case Verb::counter:
        case Verb::confirm: return why_trade(grounds, action);
        case Verb::reject:
        case Verb::cancel: return why_refuse(grounds);
    }
    return {};
}

}  // namespace

ListedReason explain(const Rules& rules, const View& view, const Memory& memory, const Action& action,
                     std::span<const Action> then) {
    return public_reason(Grounds(rules, view, memory, then), action);
}

ListedReason explain(const Situation& situation, const Action& action, std::span<const Action> then) {
    return explain(situation.rules, situation.view, situation.memory, action, then);
}

ListedReason explain_privately(const Situation& situation, const Action& action,
                               std::span<const Action> then) {
    const Grounds grounds(situation.rules, situation.view, situation.memory, then);
    return why_by_own_hand(grounds, action).value_or(public_reason(grounds, action));
}

ListedReason why_sure_win(const Rules& rules, const State& before, const Action& action) {
    if (action.verb == Verb::roll) return {};
    State after = before;
    apply(rules, after, action);
    if (after.largest_army != before.largest_army)
        return why("takes_largest_army").with(after.players[before.turn].knights);
    if (after.winner == before.turn) return why("wins");
    switch (before.prompt()) {
        case Prompt::roll: return why("wins_on_any_roll");
        case Prompt::discard: return why("wins_after_discard");
        case Prompt::robber: return why("wins_after_robber");
        default: return why("step_to_win");
    }
}

}  // namespace parlor::catan::bots
