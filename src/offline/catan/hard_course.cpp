
#include "catan/bots/choose_move.hpp"
#include "catan/bots/evaluation/evaluator.hpp"
#include "catan/bots/turn_state.hpp"
#include "catan/rules/exhaustion.hpp"
#include "offline/catan/courses.hpp"
#include "offline/catan/example.hpp"
#include "offline/catan/tables.hpp"
#include "parlor/catan/game.hpp"
#include "parlor/match/match.hpp"

namespace parlor::catan {
namespace {

/// A random move now and then shows the network positions that it would not choose.
constexpr float chance_of_a_random_move = 0.01F;
/// An opening settlement is chosen with full noise this often, for the same purpose.
constexpr float chance_of_a_noisy_opening = 0.3F;
/// An occasional Medium rival keeps the network from fitting only its own style.
constexpr float chance_of_a_medium_seat = 0.05F;

Match<Game> random_match(Random& random) {
    const auto [rules, seats] = random_table(random);
    return {rules, {new_game(rules, seats)}, random.next()};
}

/// Returns Hard with a smaller search, since more games teach more than better ones.
bots::Style training_style(const learning::Network& network) {
    return {.weights = bots::weights_under_network(),
            .network = &network,
            .search = {.steps = 3, .width = 1, .roads = 2},
            .opening_sites = 8,
            .opening_width = 3,
            .counts_cards = true,
            .searches_for_wins = true,
            .trade_margin = 0.02F,
            .partner_gain_cost = 1,
            .partner_loss_limit = 0.05F,
            .offer_chance = 1};
}

training::PlayedGame play_as_hard(const learning::Network& network, bool trading, Random random) {
    Match<Game> match = random_match(random);
    match.keep_only_memories_of(match.state().everyone());
    const bots::Style own = training_style(network);
    const bots::Evaluator evaluator(match.rules(), own);
    const SeatSet left_in_peace = trading ? SeatSet{} : SeatSet::all();
    PerSeat<bots::Style> styles;
    for (bots::Style& style : styles.values) {
        style = random.real() < chance_of_a_medium_seat ? bots::style_of(Level::medium) : own;
    }

    std::vector<training::Example> examples;
    const auto turn_ends = [&](const State& state) {
        examples.push_back(example_of(evaluator, evaluator.evaluate(state), bots::hard_shape));
    };
    const State& state = match.state();
    while (state.winner == Seat::none && state.round <= most_training_rounds) {
        if (match.pending().is_chance()) {
            require(match.resolve(match.random_outcome()));
            continue;
        }
        const Seat seat = match.pending().seat;
        Brief brief = match.brief(Level::hard);
        brief.left_in_peace = left_in_peace;
        bots::Style style = styles[seat];
        if (state.prompt() == Prompt::settle && random.real() < chance_of_a_noisy_opening) {
            style.evaluation_noise = 1;
            style.opening_sites *= 2;
        }
        Action action;
        if (!state.opening && random.real() < chance_of_a_random_move && state.prompt() != Prompt::roll) {
            const LegalActions legal = legal_actions(match.rules(), state);
            action = legal[random.below(legal.size())];
            if (legal.size() > 1) examples.back().random_move_follows = true;
        } else {
            action = bots::choose_move(match.rules(), match.view(), match.memory(), brief, style).action;
        }
        if (action.verb == Verb::end_turn) turn_ends(state);
        // People would end such a game early, and the most points would win.
        const bool is_stuck = action.verb == Verb::end_turn && has_nothing_left_to_buy(match.rules(), state);
        require(is_stuck ? match.adjourn() : match.act(seat, action));
        if (!state.opening && examples.empty()) {
            State start = state;
            bots::step_back_a_turn(start);
            turn_ends(start);
        }
    }
    return {std::move(examples), state.winner};
}

}  // namespace

training::Course hard_course() {
    return {"catan", Level::hard, bots::hard_shape, play_as_hard};
}

}  // namespace parlor::catan
