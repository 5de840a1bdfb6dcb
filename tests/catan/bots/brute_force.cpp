#include "catan/bots/brute_force.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::testing {
namespace {

/// States that the player cannot tell apart.
using Belief = std::vector<State>;

std::vector<Cards> choices(const Cards& pile, int count) {
    std::vector<Cards> all{{}};
    for (const Resource kind : resources) {
        for (std::size_t at = all.size(); at-- > 0;) {
            for (int more = 1; more <= pile[kind] && all[at].size() + more <= count; ++more)
                all.push_back(all[at] + Cards::of(kind, more));
        }
    }
    std::erase_if(all, [&](const Cards& cards) { return cards.size() != count; });
    return all;
}

void deal_every_way(State state, const Cards& pool, SeatSet rivals, Belief& belief) {
    if (rivals.empty()) return belief.push_back(state);
    const Seat rival = rivals.front();
    for (const Cards& hand : choices(pool, state.players[rival].hand_size)) {
        state.hands[rival].cards = hand;
        deal_every_way(state, pool - hand, rivals - SeatSet{rival}, belief);
    }
}

/// The worst deal of the development cards gives the rivals every point that they have room for.
Belief belief_in(State state) {
    Cards pool;
    for (const Seat rival : state.rivals_of(state.turn)) {
        pool += state.hands[rival].cards;
        Developments& held = state.hands[rival].developments;
        for (const Development card : developments) {
            const int count = std::min<int>(held[card], state.deck[Development::victory_point]);
            const Developments swap =
                Developments::of(Development::victory_point, count) - Developments::of(card, count);
            held += swap;
            state.deck -= swap;
        }
    }
    Belief belief;
    deal_every_way(state, pool, state.rivals_of(state.turn), belief);
    return belief;
}

template <class... Values>
void append(std::string& key, const Values&... values) {
    (key.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
}

/// Whether a roll, a theft or a monopoly may yet come. If not, the robber and the rivals' cards are of no
/// account.
bool rivals_matter(const State& state) {
    const Hand& hand = state.hands[state.turn];
    const Developments playable = state.card_played ? Developments{} : hand.developments - hand.fresh;
    const auto is_calm = [](const Task& task) {
        return task.prompt == Prompt::main || task.prompt == Prompt::road || task.prompt == Prompt::draw;
    };
    return playable[Development::knight] + playable[Development::monopoly] > 0 ||
           !std::ranges::all_of(state.tasks, is_calm);
}

/// All that the player sees and that a turn can change.
std::string sight_of(const State& state) {
    const Player& own = state.players[state.turn];
    const Hand& hand = state.hands[state.turn];
    std::string key;
    append(key, own.roads, own.settlements, own.cities, hand, state.bank, state.longest_road,
           state.largest_army, state.card_played);
    for (const Task& task : state.tasks) append(key, task);
    if (!rivals_matter(state)) return key;
    append(key, state.robber);
    for (const Player& player : state.players.values) append(key, player.hand_size);
    return key;
}

class BruteForce {
public:
    BruteForce(const Rules& rules, int most_steps) : rules_(rules), steps_left_(most_steps) {}

    bool gave_up() const { return steps_left_ < 0; }

    bool wins(Belief belief) {
        if (belief.front().winner != Seat::none || gave_up()) return true;
        std::string key = sight_of(belief.front());
        if (rivals_matter(belief.front())) {
            for (const State& state : belief) {
                for (const Hand& hand : state.hands.values) append(key, hand.cards);
            }
        } else {
            belief.resize(1);
        }
        if (const auto known = known_.find(key); known != known_.end()) return known->second;
        const bool decides = pending(belief.front()) == Pending{Pending::Kind::decision, belief.front().turn};
        const bool result = decides ? some_action_wins(belief) : every_turn_of_events_wins(belief);
        return known_[key] = result;
    }

private:
    std::vector<Action> actions_in(const State& state) const {
        std::vector<Action> actions;
        if (state.prompt() == Prompt::discard) {
            const Cards& hand = state.hands[pending(state).seat].cards;
            for (const Cards& cards : choices(hand, hand.size() / 2))
                actions.push_back(Action::discard(cards));
            return actions;
        }
        for (const Action& action : legal_actions(rules_, state)) {
            if (action.verb != Verb::end_turn) actions.push_back(action);
        }
        return actions;
    }

    bool some_action_wins(const Belief& belief) {
        return std::ranges::any_of(actions_in(belief.front()), [&](const Action& action) {
            Belief next;
            for (const State& state : belief) next.push_back(after(state, action));
            return all_win(std::move(next));
        });
    }

    bool every_turn_of_events_wins(const Belief& belief) {
        Belief next;
        for (const State& state : belief) {
            const auto may_be = [&](const Outcome& outcome) {
                if (!check(rules_, state, outcome)) next.push_back(after(state, outcome));
            };
            if (state.prompt() == Prompt::discard) {
                for (const Action& action : actions_in(state)) next.push_back(after(state, action));
            } else if (state.prompt() == Prompt::dice) {
                for (int sum = 2; sum <= 12; ++sum) may_be(Roll::of(sum / 2, sum - sum / 2));
            } else {
                for (const Development card : developments) may_be(card);
                for (const Resource card : resources) may_be(card);
            }
        }
        return all_win(std::move(next));
    }

    /// The player may go on differently after each thing that they could see.
    bool all_win(Belief states) {
        if (states.size() == 1) return wins(std::move(states));
        std::map<std::string, Belief> by_sight;
        for (const State& state : states) by_sight[sight_of(state)].push_back(state);
        return std::ranges::all_of(by_sight, [&](auto& seen) { return wins(std::move(seen.second)); });
    }

    template <class Step>
    State after(State state, const Step& step) {
        --steps_left_;
        apply(rules_, state, step);
        return state;
    }

    const Rules& rules_;
    int steps_left_;
    std::unordered_map<std::string, bool> known_;
};

}  // namespace

std::optional<bool> wins_by_brute_force(const Rules& rules, const State& state, int most_steps) {
    BruteForce search(rules, most_steps);
    const bool wins = search.wins(belief_in(state));
    return search.gave_up() ? std::nullopt : std::optional(wins);
}

}  // namespace parlor::catan::testing
