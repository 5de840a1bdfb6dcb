#include "catan/bots/winning/sure_win.hpp"

#include <algorithm>

#include "catan/bots/costs.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

int count_of(const PublicState& state, Prompt prompt) {
    return static_cast<int>(std::ranges::count(state.tasks, prompt, &Task::prompt));
}

/// Counts the cards that the poorest possible roll could bring all the players together. If only a 7 is left
/// to be dealt, there is no answer.
std::optional<int> poorest_harvest(const Rules& rules, const PublicState& state) {
    IdSet<int, 13> sums;
    for (const int id : RollSet::all() - state.rolls_used) sums.insert(roll_with_id(id).sum());
    sums.erase(robber_roll);
    const CornerSet built = all_buildings(state);
    CornerSet cities;
    for (const Seat seat : state.everyone()) cities |= state.players[seat].cities;
    std::optional<int> fewest;
    for (const int sum : sums) {
        int cards = 0;
        for (const Hex hex : rules.island.numbered(sum))
            cards += (rules.grid()[hex].corners & built).size() + (rules.grid()[hex].corners & cities).size();
        fewest = std::min(cards, fewest.value_or(cards));
    }
    return fewest;
}

}  // namespace

SureWinSearch::SureWinSearch(const Rules& rules, const PublicState& board, Seat seat, Effort& effort)
    : rules_(rules), seat_(seat), effort_(effort), build_search_(rules, board, seat, effort) {}

std::optional<Action> SureWinSearch::first_action(const KnownState& known) {
    if (target(known).points <= 0) return std::nullopt;
    switch (known.state.prompt()) {
        case Prompt::roll: return is_in_reach(known) ? before_roll(known) : std::nullopt;
        case Prompt::discard: return is_in_reach(known) ? own_discard(known) : std::nullopt;
        case Prompt::robber: return is_in_reach(known) ? robbery(known) : std::nullopt;
        case Prompt::road: return free_road(known);
        case Prompt::main: return after_roll(known);
        default: return std::nullopt;
    }
}

bool SureWinSearch::is_sure(const KnownState& known) {
    const State& state = known.state;
    if (state.tasks.empty()) return state.winner == seat_;
    if (target(known).points <= 0) return true;
    if (!effort_.spend(Effort::state)) return false;
    if (state.prompt() == Prompt::dice) return is_sure_on_any_roll(known);
    if (state.prompt() == Prompt::theft) return is_sure_on_any_theft(known);
    if (state.prompt() == Prompt::discard && state.tasks.back().seat != seat_)
        return is_in_reach(known) && is_sure_on_any_discard(known);
    return first_action(known).has_value();
}

bool SureWinSearch::is_in_reach(const KnownState& known, int more_cards) {
    const State& state = known.state;
    if (!has_rolled(state)) {
        const std::optional<int> harvest = poorest_harvest(rules_, state);
        if (!harvest) return true;
        more_cards += *harvest;
    }
    const Cards& hand = state.hands[seat_].cards;
    const int cards_a_robbery = rules_.options.robber_takes_from_all ? state.seats - 1 : 1;
    more_cards += count_of(state, Prompt::theft) + cards_a_robbery * count_of(state, Prompt::robber) +
                  rules_.costs.road.size() * count_of(state, Prompt::road);
    const auto reaches = [&](const Cards& taken, int cards, int points) {
        return build_search_.is_in_reach(hand + taken, more_cards + cards,
                                         {target(known).points - points, known.non_points});
    };
    const auto monopoly_reaches = [&](Resource kind) {
        return reaches(Cards::of(kind, known.rivals.total()[kind]), 0, 0);
    };
    return reaches({}, 0, 0) ||
           (can_play(state, Development::knight) &&
            reaches({}, cards_a_robbery, state.largest_army == seat_ ? 0 : award_points)) ||
           (can_play(state, Development::year_of_plenty) && reaches({}, 2, 0)) ||
           (can_play(state, Development::road_building) && reaches({}, 2 * rules_.costs.road.size(), 0)) ||
           (can_play(state, Development::monopoly) && std::ranges::any_of(resources, monopoly_reaches));
}

std::optional<Action> SureWinSearch::before_roll(const KnownState& known) {
    const State& state = known.state;
    const bool has_knight = can_play(state, Development::knight);
    // A card that wins by itself need not wait for the dice. Free roads gain nothing else by coming first,
    // unless their award ends a protection before a 7.
    if (has_knight) {
        State played = state;
        apply(rules_, played, Action{Verb::play_knight});
        if (played.winner == seat_) return Action{Verb::play_knight};
    }
    if (can_play(state, Development::road_building) &&
        build_search_.first_action({.free_roads = 2}, target(known)))
        return Action{Verb::play_road_building};

    if (is_sure_after(known, {Verb::roll})) return Action{Verb::roll};
    if (has_knight && is_sure_after(known, {Verb::play_knight})) return Action{Verb::play_knight};
    if (can_play(state, Development::road_building) &&
        protected_seats(rules_.options, state).contains(seat_) &&
        is_sure_after(known, {Verb::play_road_building}))
        return Action{Verb::play_road_building};
    std::optional<Action> plenty;
    if (can_play(state, Development::year_of_plenty)) {
        any_choice(state.bank, std::min(2, state.bank.size()), [&](const Cards& cards) {
            if (is_sure_after(known, Action::year_of_plenty(cards))) plenty = Action::year_of_plenty(cards);
            return plenty.has_value();
        });
    }
    return plenty ? plenty : monopoly(known);
}

std::optional<Action> SureWinSearch::after_roll(const KnownState& known) {
    const State& state = known.state;
    if (const auto action = finish(known, 0, false)) return action;
    // But for the friendly robber, only a year of plenty can gain by waiting. The other cards come first.
    if (can_play(state, Development::knight) && is_sure_after(known, {Verb::play_knight}))
        return Action{Verb::play_knight};
    if (can_play(state, Development::road_building) && finish(known, 2, false))
        return Action{Verb::play_road_building};
    if (can_play(state, Development::year_of_plenty)) {
        if (const auto action = finish(known, 0, true)) return action;
    }
    if (const auto action = monopoly(known)) return action;
    return can_play(state, Development::knight) ? build_before_knight(known) : std::nullopt;
}

std::optional<Action> SureWinSearch::free_road(const KnownState& known) {
    const State& state = known.state;
    const EdgeSet sites = road_sites(rules_.grid(), state, seat_);
    const int free_roads = count_of(state, Prompt::road);
    const std::optional<Action> action =
        has_rolled(state) ? finish(known, free_roads, false)
                          : build_search_.first_action({.free_roads = free_roads}, target(known));
    if (action) return action->verb == Verb::build_road ? action : Action::road(sites.front());
    if (has_rolled(state)) return std::nullopt;
    for (const Edge edge : sites) {
        KnownState next = known;
        apply(rules_, next.state, Action::road(edge));
        if (SureWinSearch(rules_, next.state, seat_, effort_).is_sure(next)) return Action::road(edge);
    }
    return std::nullopt;
}

std::optional<Action> SureWinSearch::own_discard(const KnownState& known) {
    const Cards& hand = known.state.hands[seat_].cards;
    std::optional<Action> discard;
    any_choice(hand, discard_due(rules_.options, hand.size()), [&](const Cards& cards) {
        if (is_sure_after(known, Action::discard(cards))) discard = Action::discard(cards);
        return discard.has_value();
    });
    return discard;
}

std::optional<Action> SureWinSearch::monopoly(const KnownState& known) {
    if (!can_play(known.state, Development::monopoly)) return std::nullopt;
    for (const Resource kind : resources) {
        const int taken = known.rivals.total()[kind] - known.discardable[kind];
        if (taken <= 0) continue;
        KnownState next = known;
        next.state.card_played = true;
        next.state.hands[seat_].cards[kind] += taken;
        next.state.players[seat_].hand_size += taken;
        if (has_rolled(known.state) ? is_sure(next)
                                    : is_sure_on_any_monopoly(next, kind, known.state.rivals_of(seat_)))
            return Action::monopoly(kind);
    }
    return std::nullopt;
}

std::optional<Action> SureWinSearch::finish(const KnownState& known, int free_roads, bool year_of_plenty) {
    return build_search_.first_action(
        {known.state.hands[seat_].cards, known.state.bank, free_roads, year_of_plenty}, target(known));
}

bool SureWinSearch::is_sure_after(const KnownState& known, const Action& action) {
    if (effort_.is_spent()) return false;
    KnownState next = known;
    apply(rules_, next.state, action);
    return is_sure(next);
}

bool SureWinSearch::is_sure_on_any_roll(const KnownState& known) {
    std::array<std::optional<Roll>, 13> rolls;
    for (const int id : RollSet::all() - known.state.rolls_used)
        rolls[roll_with_id(id).sum()] = roll_with_id(id);
    // A 7 takes far the longest to search, so the others have their chance to fail first.
    for (const int sum : {2, 12, 3, 11, 4, 10, 5, 9, 6, 8, robber_roll}) {
        if (!rolls[sum]) continue;
        KnownState next = known;
        next.roll(rules_, *rolls[sum]);
        if (!is_sure(next)) return false;
    }
    return true;
}

bool SureWinSearch::is_sure_on_any_discard(const KnownState& known) {
    const Seat rival = known.state.tasks.back().seat;
    const int due = discard_due(rules_.options, known.state.players[rival].hand_size);
    const Cards most = known.rivals.most_held(rival);

    // Most wins do not depend on what is discarded, which one test against the worst case shows.
    KnownState worst_case = known;
    worst_case.state.tasks.pop_back();
    worst_case.state.players[rival].hand_size -= due;
    for (const Resource kind : resources) worst_case.discardable[kind] += std::min(due, most[kind]);
    if (is_sure(worst_case)) return true;

    return !any_choice(most, due, [&](const Cards& cards) {
        if (!known.rivals.may_hold(rival, cards)) return false;
        KnownState next = known;
        next.rivals.remove(rival, cards);
        apply(rules_, next.state, Action::discard(cards));
        return !is_sure(next);
    });
}

/// Tries each split of a monopoly's cards among the rivals, since it decides who discards on a 7 and what a
/// theft can bring.
bool SureWinSearch::is_sure_on_any_monopoly(const KnownState& known, Resource kind, SeatSet rivals) {
    if (rivals.empty()) return known.rivals.total()[kind] > 0 || is_sure(known);
    const Seat rival = rivals.front();
    for (int count = known.rivals.most_held(rival)[kind]; count >= 0; --count) {
        KnownState next = known;
        next.rivals.remove(rival, Cards::of(kind, count));
        next.state.players[rival].hand_size -= count;
        if (!is_sure_on_any_monopoly(next, kind, rivals - SeatSet{rival})) return false;
    }
    return true;
}

Target SureWinSearch::target(const KnownState& known) const {
    return {rules_.options.points_to_win - points(known.state, seat_), known.non_points};
}

}  // namespace parlor::catan::bots
