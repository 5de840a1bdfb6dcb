// Expert's network learns from the same playouts that its search uses.
#include "catan/bots/decisions/opening.hpp"
#include "catan/bots/expert/opening_policy.hpp"
#include "catan/bots/expert/playout.hpp"
#include "catan/rules/exhaustion.hpp"
#include "offline/catan/courses.hpp"
#include "offline/catan/example.hpp"
#include "offline/catan/tables.hpp"
#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {
namespace {

// The coach has to judge positions that good play never reaches, so some moves are poor on purpose.
constexpr float chance_of_a_poor_placement = 0.1F;
constexpr float chance_of_a_poor_turn = 0.03F;
constexpr int sites_of_a_poor_placement = 30;

State varied_opening(const bots::Evaluator& evaluator, int seats, Random& random) {
    const Rules& rules = evaluator.rules();
    State state = new_game(rules, seats);
    while (state.opening) {
        Action action;
        if (random.real() >= chance_of_a_poor_placement) {
            action = bots::quick_placement(evaluator, state, {.sites = 6, .noise = 0.25F}, random);
        } else if (state.prompt() == Prompt::settle) {
            const auto sites = bots::likely_sites(evaluator.board_cache(), state, sites_of_a_poor_placement);
            action = Action::settlement(sites[random.below(static_cast<int>(sites.size()))]);
        } else {
            const LegalActions roads = legal_actions(rules, state);
            action = roads[random.below(roads.size())];
        }
        apply(rules, state, action);
    }
    return state;
}

class SelfPlay {
public:
    SelfPlay(const bots::Evaluator& evaluator, int seats, bool trading, Random random)
        : evaluator_(evaluator),
          random_(random),
          playout_(evaluator, varied_opening(evaluator, seats, random_), trading, random_.next()) {}

    training::PlayedGame play() && {
        while (state().winner == Seat::none && state().round <= most_training_rounds) {
            playout_.roll();
            if (state().winner != Seat::none) break;
            record();
            if (random_.real() < chance_of_a_poor_turn) {
                play_poorly();
            } else {
                playout_.finish_turn();
            }
            if (state().winner != Seat::none) break;
            record();
            // People would end such a game early, and the most points would win.
            if (has_nothing_left_to_buy(evaluator_.rules(), state())) return end(ranking(state())[0]);
            playout_.pass_turn();
        }
        return end(state().winner);
    }

private:
    const State& state() const { return playout_.position().state; }

    void play_poorly() {
        examples_.back().random_move_follows = true;
        const LegalActions legal = legal_actions(evaluator_.rules(), state());
        const Action action = legal[random_.below(legal.size())];
        if (action.verb == Verb::end_turn) return playout_.give_up_turn();
        playout_.take(action);
        playout_.finish_turn_with({});
    }

    void note_luck() {
        for (const Seat seat : state().everyone()) {
            if (!examples_.empty()) examples_.back().luck[seat] = playout_.luck()[seat] - luck_so_far_[seat];
        }
        luck_so_far_ = playout_.luck();
    }

    void record() {
        note_luck();
        examples_.push_back(example_of(evaluator_, playout_.position(), bots::expert_shape));
    }

    training::PlayedGame end(Seat winner) {
        note_luck();
        return {std::move(examples_), winner};
    }

    const bots::Evaluator& evaluator_;
    Random random_;
    bots::Playout playout_;
    std::vector<training::Example> examples_;
    PerSeat<float> luck_so_far_;
};

training::PlayedGame play_as_expert(const learning::Network& network, bool trading, Random random) {
    const auto [rules, seats] = random_table(random);
    const bots::Style style{.weights = bots::weights_under_network(), .network = &network};
    const bots::Evaluator evaluator(rules, style);
    return SelfPlay(evaluator, seats, trading, random).play();
}

}  // namespace

training::Course expert_course() {
    return {"catan", Level::expert, bots::expert_shape, play_as_expert};
}

}  // namespace parlor::catan
