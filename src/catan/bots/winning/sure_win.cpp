#include "catan/bots/winning/sure_win.hpp"

#include <algorithm>

#include "catan/bots/steps.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

bool has_rolled(const PublicState& state) {
    return state.tasks[0].prompt == Prompt::main;
}

int count_of(const PublicState& state, Prompt prompt) {
    return static_cast<int>(std::ranges::count(state.tasks, prompt, &Task::prompt));
}

/// Those that do the rivals most harm and the player none come first, for the look of the thing.
FixedVector<Hex, hex_count> robber_hexes(const PublicState& state) {
    const CornerSet own = state.players[state.turn].buildings();
    const HexSet to_spare = hexes_at(own | settlement_sites(state, state.turn));
    const HexSet rivals = hexes_at(all_buildings(state) - own);
    FixedVector<Hex, hex_count> hexes;
    for (const HexSet group :
         {rivals - to_spare, HexSet::all() - rivals - to_spare, to_spare - hexes_at(own), hexes_at(own)}) {
        for (const Hex hex : group - HexSet{state.robber}) hexes.push_back(hex);
    }
    return hexes;
}

}  // namespace

Outlook::Outlook(const Rules& rules, const View& view, const Memory& memory)
    : state{static_cast<const PublicState&>(view)}, rivals(rules, view, memory) {
    state.hands[view.seat] = view.hand;
    // Points never leave the game, so those that the rivals have no room for are in the deck.
    int sure_points =
        rules.supplies.deck[Development::victory_point] - view.hand.developments[Development::victory_point];
    for (const Seat rival : view.rivals_of(view.seat)) sure_points -= view.players[rival].development_count;
    blanks = view.deck_size - std::clamp(sure_points, 0, view.deck_size);
}

Outlook::Outlook(const State& world, Seat seat) : state(world), rivals(world, seat), blanks(world.deck_size) {
    blanks -= std::clamp<int>(world.deck[Development::victory_point], 0, world.deck_size);
}

void Outlook::skip_to_main() {
    state.tasks.clear();
    state.tasks.push_back({Prompt::main, state.turn});
    state.bargain = {};
}

void Outlook::roll(const Rules& rules, Roll dice) {
    const PerSeat<Hand> before = state.hands;
    apply(rules, state, dice);
    for (const Seat rival : state.rivals_of(state.turn))
        rivals.add(rival, state.hands[rival].cards - before[rival].cards);
}

void Outlook::trade(Seat partner, const Terms& terms) {
    rivals.remove(partner, terms.get);
    rivals.add(partner, terms.give);
    state.hands[state.turn].cards += terms.get - terms.give;
    state.players[state.turn].hand_size += terms.get.size() - terms.give.size();
    state.players[partner].hand_size -= terms.get.size() - terms.give.size();
}

SureWin::SureWin(const Rules& rules, const PublicState& board, Seat seat)
    : rules_(rules), seat_(seat), finisher_(rules, board, seat) {}

std::optional<Action> SureWin::first_action(const Outlook& now) {
    if (target(now).points <= 0) return std::nullopt;
    switch (now.state.prompt()) {
        case Prompt::roll: return before_roll(now);
        case Prompt::discard: return is_in_reach(now) ? own_discard(now) : std::nullopt;
        case Prompt::robber: return is_in_reach(now) ? robbery(now) : std::nullopt;
        case Prompt::road: return free_road(now);
        case Prompt::main: return after_roll(now);
        default: return std::nullopt;
    }
}

bool SureWin::holds(const Outlook& now) {
    const State& state = now.state;
    if (state.tasks.empty()) return state.winner == seat_;
    if (target(now).points <= 0) return true;
    if (state.prompt() == Prompt::dice) return holds_on_any_roll(now);
    if (state.prompt() == Prompt::theft) return holds_on_any_theft(now);
    if (state.prompt() == Prompt::discard && state.tasks.back().seat != seat_)
        return is_in_reach(now) && holds_on_any_discard(now);
    return first_action(now).has_value();
}

bool SureWin::is_in_reach(const Outlook& now, int more_cards) {
    const State& state = now.state;
    if (!has_rolled(state)) return true;
    const Cards& hand = state.hands[seat_].cards;
    const int loot = rules_.options.robber_takes_from_all ? state.seats - 1 : 1;
    more_cards += count_of(state, Prompt::theft) + loot * count_of(state, Prompt::robber) +
                  rules_.costs.road.size() * count_of(state, Prompt::road);
    const auto reaches = [&](const Cards& haul, int cards, int points) {
        return finisher_.is_in_reach(hand + haul, more_cards + cards,
                                     {target(now).points - points, now.blanks});
    };
    const auto monopoly_reaches = [&](Resource kind) {
        return reaches(Cards::of(kind, now.rivals.total()[kind]), 0, 0);
    };
    return reaches({}, 0, 0) ||
           (can_play(state, Development::knight) &&
            reaches({}, loot, state.largest_army == seat_ ? 0 : award_points)) ||
           (can_play(state, Development::year_of_plenty) && reaches({}, 2, 0)) ||
           (can_play(state, Development::road_building) && reaches({}, 2 * rules_.costs.road.size(), 0)) ||
           (can_play(state, Development::monopoly) && std::ranges::any_of(resources, monopoly_reaches));
}

std::optional<Action> SureWin::before_roll(const Outlook& now) {
    const State& state = now.state;
    const bool has_knight = can_play(state, Development::knight);
    // A card that wins by itself need not wait for the dice. Free roads gain nothing else by coming first.
    if (has_knight) {
        State played = state;
        apply(rules_, played, Action{Verb::play_knight});
        if (played.winner == seat_) return Action{Verb::play_knight};
    }
    if (can_play(state, Development::road_building) && finisher_.first_action({.free_roads = 2}, target(now)))
        return Action{Verb::play_road_building};

    if (holds_after(now, {Verb::roll})) return Action{Verb::roll};
    if (has_knight && holds_after(now, {Verb::play_knight})) return Action{Verb::play_knight};
    std::optional<Action> plenty;
    if (can_play(state, Development::year_of_plenty)) {
        any_choice(state.bank, std::min(2, state.bank.size()), [&](const Cards& cards) {
            if (holds_after(now, Action::year_of_plenty(cards))) plenty = Action::year_of_plenty(cards);
            return plenty.has_value();
        });
    }
    return plenty ? plenty : monopoly(now);
}

std::optional<Action> SureWin::after_roll(const Outlook& now) {
    const State& state = now.state;
    if (const auto action = finish(now, 0, false)) return action;
    // Only a year of plenty can gain by waiting, so the other cards are tried first or not at all.
    if (can_play(state, Development::knight) && holds_after(now, {Verb::play_knight}))
        return Action{Verb::play_knight};
    if (can_play(state, Development::road_building) && finish(now, 2, false))
        return Action{Verb::play_road_building};
    if (can_play(state, Development::year_of_plenty)) {
        if (const auto action = finish(now, 0, true)) return action;
    }
    return monopoly(now);
}

std::optional<Action> SureWin::free_road(const Outlook& now) {
    const State& state = now.state;
    const EdgeSet sites = road_sites(state, seat_);
    const int free_roads = count_of(state, Prompt::road);
    const std::optional<Action> action =
        has_rolled(state) ? finish(now, free_roads, false)
                          : finisher_.first_action({.free_roads = free_roads}, target(now));
    if (action) return action->verb == Verb::build_road ? action : Action::road(sites.front());
    if (has_rolled(state)) return std::nullopt;
    for (const Edge edge : sites) {
        Outlook next = now;
        apply(rules_, next.state, Action::road(edge));
        if (SureWin(rules_, next.state, seat_).holds(next)) return Action::road(edge);
    }
    return std::nullopt;
}

std::optional<Action> SureWin::own_discard(const Outlook& now) {
    const Cards& hand = now.state.hands[seat_].cards;
    std::optional<Action> discard;
    any_choice(hand, discard_due(rules_.options, hand.size()), [&](const Cards& cards) {
        if (holds_after(now, Action::discard(cards))) discard = Action::discard(cards);
        return discard.has_value();
    });
    return discard;
}

std::optional<Action> SureWin::robbery(const Outlook& now) {
    const State& state = now.state;
    // The hex itself matters only to a roll or a knight that is still to come.
    const bool hex_matters = !has_rolled(state) || can_play(state, Development::knight);
    FixedVector<SeatSet, std::size_t{1} << max_seats> tried;
    const auto wins = [&](const Action& raid, SeatSet robbed) {
        if (!hex_matters) {
            if (std::ranges::count(tried, robbed) > 0) return false;
            tried.push_back(robbed);
        }
        return holds_after(now, raid);
    };
    for (const Hex hex : robber_hexes(state)) {
        const SeatSet victims = victims_at(state, seat_, hex);
        if (victims.empty() || rules_.options.robber_takes_from_all) {
            if (const Action raid = Action::robber(hex, Seat::none); wins(raid, victims)) return raid;
            continue;
        }
        for (const Seat victim : victims) {
            if (const Action raid = Action::robber(hex, victim); wins(raid, {victim})) return raid;
        }
    }
    return std::nullopt;
}

std::optional<Action> SureWin::monopoly(const Outlook& now) {
    if (!can_play(now.state, Development::monopoly)) return std::nullopt;
    for (const Resource kind : resources) {
        const int haul = now.rivals.total()[kind] - now.discardable[kind];
        if (haul <= 0) continue;
        Outlook next = now;
        next.state.card_played = true;
        next.state.hands[seat_].cards[kind] += haul;
        next.state.players[seat_].hand_size += haul;
        if (has_rolled(now.state) ? holds(next) : holds_on_any_haul(next, kind, now.state.rivals_of(seat_)))
            return Action::monopoly(kind);
    }
    return std::nullopt;
}

std::optional<Action> SureWin::finish(const Outlook& now, int free_roads, bool year_of_plenty) {
    return finisher_.first_action({now.state.hands[seat_].cards, now.state.bank, free_roads, year_of_plenty},
                                  target(now));
}

bool SureWin::holds_after(const Outlook& now, const Action& action) {
    Outlook next = now;
    apply(rules_, next.state, action);
    return holds(next);
}

bool SureWin::holds_on_any_roll(const Outlook& now) {
    std::array<std::optional<Roll>, 13> rolls;
    for (const int id : RollSet::all() - now.state.rolls_used)
        rolls[roll_with_id(id).sum()] = roll_with_id(id);
    // A 7 takes far the longest to search, so the others have their chance to fail first.
    for (const int sum : {2, 12, 3, 11, 4, 10, 5, 9, 6, 8, robber_roll}) {
        if (!rolls[sum]) continue;
        Outlook next = now;
        next.roll(rules_, *rolls[sum]);
        if (!holds(next)) return false;
    }
    return true;
}

bool SureWin::holds_on_any_theft(const Outlook& now) {
    const Seat victim = now.state.tasks.back().seat;
    return std::ranges::all_of(resources, [&](Resource kind) {
        if (!now.rivals.may_hold(victim, Cards::of(kind))) return true;
        Outlook next = now;
        next.rivals.remove(victim, Cards::of(kind));
        apply(rules_, next.state, kind);
        return holds(next);
    });
}

bool SureWin::holds_on_any_discard(const Outlook& now) {
    const Seat rival = now.state.tasks.back().seat;
    const int due = discard_due(rules_.options, now.state.players[rival].hand_size);
    const Cards most = now.rivals.most_held(rival);

    // Most wins do not hang on what is discarded, and one look at the worst of all discards shows it.
    Outlook blind = now;
    blind.state.tasks.pop_back();
    blind.state.players[rival].hand_size -= due;
    for (const Resource kind : resources) blind.discardable[kind] += std::min(due, most[kind]);
    if (holds(blind)) return true;

    return !any_choice(most, due, [&](const Cards& cards) {
        if (!now.rivals.may_hold(rival, cards)) return false;
        Outlook next = now;
        next.rivals.remove(rival, cards);
        apply(rules_, next.state, Action::discard(cards));
        return !holds(next);
    });
}

/// Who lost how many of a monopoly's haul decides who must discard on a 7, and what a theft can bring.
bool SureWin::holds_on_any_haul(const Outlook& now, Resource kind, SeatSet rivals) {
    if (rivals.empty()) return now.rivals.total()[kind] > 0 || holds(now);
    const Seat rival = rivals.front();
    for (int count = now.rivals.most_held(rival)[kind]; count >= 0; --count) {
        Outlook next = now;
        next.rivals.remove(rival, Cards::of(kind, count));
        next.state.players[rival].hand_size -= count;
        if (!holds_on_any_haul(next, kind, rivals - SeatSet{rival})) return false;
    }
    return true;
}

Target SureWin::target(const Outlook& now) const {
    return {rules_.options.points_to_win - points(now.state, seat_), now.blanks};
}

}  // namespace parlor::catan::bots
