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

/// Lists the legal hexes. Those that block only rivals come first, so that the chosen move looks sensible.
FixedVector<Hex, most_hexes> robber_hexes(const Rules& rules, const PublicState& state) {
    const Grid& grid = rules.grid();
    const HexSet legal = robber_sites(rules, state);
    const CornerSet own = state.players[state.turn].buildings();
    const HexSet to_spare = grid.hexes_at(own | settlement_sites(grid, state, state.turn));
    const HexSet rivals = grid.hexes_at(all_buildings(state) - own);
    FixedVector<Hex, most_hexes> hexes;
    for (const HexSet group : {rivals - to_spare, grid.hexes() - rivals - to_spare,
                               to_spare - grid.hexes_at(own), grid.hexes_at(own)}) {
        for (const Hex hex : group& legal) hexes.push_back(hex);
    }
    return hexes;
}

}  // namespace

KnownState::KnownState(const Rules& rules, const View& view, const Memory& memory)
    : state{static_cast<const PublicState&>(view)}, rivals(rules, view, memory) {
    state.hands[view.seat] = view.hand;
    // Points never leave the game, so those that the rivals have no room for are in the deck.
    int sure_points =
        rules.supplies.deck[Development::victory_point] - view.hand.developments[Development::victory_point];
    for (const Seat rival : view.rivals_of(view.seat)) sure_points -= view.players[rival].development_count;
    non_points = view.deck_size - std::clamp(sure_points, 0, view.deck_size);
}

KnownState::KnownState(const State& world, Seat seat)
    : state(world), rivals(world, seat), non_points(world.deck_size) {
    non_points -= std::clamp<int>(world.deck[Development::victory_point], 0, world.deck_size);
}

void KnownState::roll(const Rules& rules, Roll dice) {
    const PerSeat<Hand> before = state.hands;
    apply(rules, state, dice);
    for (const Seat rival : state.rivals_of(state.turn))
        rivals.add(rival, state.hands[rival].cards - before[rival].cards);
}

void KnownState::trade(Seat partner, const Terms& terms) {
    rivals.remove(partner, terms.get);
    rivals.add(partner, terms.give);
    state.hands[state.turn].cards += terms.get - terms.give;
    state.players[state.turn].hand_size += terms.get.size() - terms.give.size();
    state.players[partner].hand_size -= terms.get.size() - terms.give.size();
}

SureWinSearch::SureWinSearch(const Rules& rules, const PublicState& board, Seat seat)
    : rules_(rules), seat_(seat), build_search_(rules, board, seat) {}

std::optional<Action> SureWinSearch::first_action(const KnownState& known) {
    if (target(known).points <= 0) return std::nullopt;
    switch (known.state.prompt()) {
        case Prompt::roll: return before_roll(known);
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
    if (state.prompt() == Prompt::dice) return is_sure_on_any_roll(known);
    if (state.prompt() == Prompt::theft) return is_sure_on_any_theft(known);
    if (state.prompt() == Prompt::discard && state.tasks.back().seat != seat_)
        return is_in_reach(known) && is_sure_on_any_discard(known);
    return first_action(known).has_value();
}

bool SureWinSearch::is_in_reach(const KnownState& known, int more_cards) {
    const State& state = known.state;
    if (!has_rolled(state)) return true;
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
    // A card that wins by itself need not wait for the dice. Free roads gain nothing else by coming first.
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
    // Only a year of plenty can gain by waiting, so the other cards are tried first or not at all.
    if (can_play(state, Development::knight) && is_sure_after(known, {Verb::play_knight}))
        return Action{Verb::play_knight};
    if (can_play(state, Development::road_building) && finish(known, 2, false))
        return Action{Verb::play_road_building};
    if (can_play(state, Development::year_of_plenty)) {
        if (const auto action = finish(known, 0, true)) return action;
    }
    return monopoly(known);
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
        if (SureWinSearch(rules_, next.state, seat_).is_sure(next)) return Action::road(edge);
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

std::optional<Action> SureWinSearch::robbery(const KnownState& known) {
    const State& state = known.state;
    // The hex itself matters only to a roll or a knight that is still to come.
    const bool hex_matters = !has_rolled(state) || can_play(state, Development::knight);
    FixedVector<SeatSet, std::size_t{1} << max_seats> tried;
    for (const Hex hex : robber_hexes(rules_, state)) {
        for (const RobberMove& move : robber_moves(rules_, state, hex)) {
            if (!hex_matters) {
                if (std::ranges::count(tried, move.robbed) > 0) continue;
                tried.push_back(move.robbed);
            }
            if (is_sure_after(known, move.action)) return move.action;
        }
    }
    return std::nullopt;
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

bool SureWinSearch::is_sure_on_any_theft(const KnownState& known) {
    const Seat victim = known.state.tasks.back().seat;
    return std::ranges::all_of(resources, [&](Resource kind) {
        if (!known.rivals.may_hold(victim, Cards::of(kind))) return true;
        KnownState next = known;
        next.rivals.remove(victim, Cards::of(kind));
        apply(rules_, next.state, kind);
        return is_sure(next);
    });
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
