#include "monopoly/bots/bot_game.hpp"

#include <stdexcept>

#include "monopoly/bots/choose_move.hpp"
#include "monopoly/rules/fuzzer.hpp"
#include "parlor/monopoly/bots.hpp"

namespace parlor::monopoly::testing {
namespace {

constexpr int most_rounds = 1000;
/// Expert's effort in a game with playouts on. With them off, it is 0.
constexpr float small_effort = 0.02F;
constexpr int most_decisions_a_round = 5000;

struct Memories : EventSink {
    void on_event(const Event& event, const State& after) override {
        for (int at = 0; at < after.seats; ++at) remember(of[seat_at(at)], seat_at(at), event, after);
    }

    PerSeat<Memory> of;
};

Decision<Action> move_of(const Rules& rules, const State& state, const Memory& memory, Brief brief,
                         Playouts playouts) {
    brief.effort = playouts == Playouts::on ? small_effort : 0;
    if (brief.level != Level::hard || playouts == Playouts::on)
        return decide(rules, {state, pending(state).seat}, memory, brief);
    return bots::choose_move(rules, state, memory, brief, without_playouts(brief.level, state.seats));
}

}  // namespace

bots::Style without_playouts(Level level, int seats) {
    bots::Style style = bots::style_of(level, seats);
    style.rollouts.playouts = 0;
    return style;
}

State play_game(const Rules& rules, const std::vector<Controller>& levels, std::uint64_t seed,
                const Watcher& watcher, Playouts playouts) {
    Random random(seed, Stream::games, 0);
    State state = new_game(rules, static_cast<int>(levels.size()), Random(random.next()));
    Memories memories;
    for (int decisions = 0; state.winner == Seat::none && state.round <= most_rounds;) {
        if (state.round == rules.options.time_limit && index(state.turn) > 0)
            call_time(rules, state, &memories);
        if (pending(state).is_chance()) {
            apply(rules, state, random_outcome(rules, state, random), &memories);
            continue;
        }
        const Seat seat = pending(state).seat;
        const Controller level = levels[index(seat)];
        const Decision<Action> decision =
            level == human
                ? Decision<Action>{any_action(rules, state, random)}
                : move_of(rules, state, memories.of[seat], {level.level(), Random(random.next())}, playouts);
        if (const Verdict refusal = check(rules, state, seat, decision.action)) throw Error(*refusal);
        if (++decisions > most_decisions_a_round * state.round) throw std::logic_error("a turn never ends");
        if (watcher) watcher(state, decision);
        apply(rules, state, decision.action, &memories);
    }
    return state;
}

double win_share(Level one, Level others, int games, int seats) {
    const Rules rules = rules_with(preset("standard"));
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        std::vector<Controller> levels(seats, others);
        levels[game % seats] = one;
        if (play_game(rules, levels, game, {}, Playouts::on).winner == seat_at(game % seats)) ++wins;
    }
    return static_cast<double>(wins) / games;
}

Memory memory_of(const Scenario& game, Seat seat) {
    Memory memory;
    for (const auto& [event, after] : game.history()) remember(memory, seat, event, after);
    return memory;
}

Decision<Action> ask(const Scenario& game, Level level, SeatSet left_in_peace) {
    const Seat seat = game.asked();
    return decide(game.rules(), {game.state(), seat}, memory_of(game, seat),
                  {level, Random(game.history().size()), left_in_peace});
}

Action play_prompt(Scenario& game, Level level) {
    for (;;) {
        const Action action = ask(game, level).action;
        game.act(action);
        if (!names_square(action.verb)) return action;
    }
}

}  // namespace parlor::monopoly::testing
