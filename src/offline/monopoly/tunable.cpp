#include "offline/monopoly/tunable.hpp"

#include "monopoly/bots/choose_move.hpp"
#include "monopoly/rules/edition.hpp"
#include "monopoly/session/kind.hpp"
#include "offline/tune/adapter.hpp"
#include "parlor/monopoly/game.hpp"

namespace parlor::monopoly {
namespace {

struct Adapter {
    using Game = monopoly::Game;
    using Content = Edition;

    static const bots::Style& style_of(Level level) { return bots::style_of(level); }

    static Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory,
                                   const Brief& brief, const bots::Style& style) {
        return bots::choose_move(rules, view.state, memory, brief, style);
    }

    static std::vector<tune::Dial> dials(bots::Style& style) {
        bots::EvalWeights& eval_weights = style.eval_weights;
        bots::RolloutSettings& rollouts = style.rollouts;
        return {
            {"rounds", &eval_weights.rounds, 0.5F, 8},
            {"tail_rounds", &eval_weights.tail_rounds, 1, 16},
            {"present_rounds", &eval_weights.present_rounds, 0, 14},
            {"deed_equity", &eval_weights.deed_equity, 0, 1},
            {"one_street_rounds", &eval_weights.one_street_rounds, 0, 3},
            {"two_streets_rounds", &eval_weights.two_streets_rounds, 0, 4},
            {"rival_weight", &eval_weights.rival_weight, 0.5F, 1},
            {"leader_exponent", &eval_weights.leader_exponent, 1, 5},
            {"ruin_rounds", &eval_weights.ruin_rounds, 0, 12},
            {"bankruptcy_penalty", &eval_weights.bankruptcy_penalty, 0, 0.95F},
            {"reserve", &style.reserve, 0, 300},
            {"buying_reserve", &style.buying_reserve, 0, 300},
            {"rent_reserve_turns", &style.rent_reserve_turns, 0, 4},
            {"lifting_reserve", &style.lifting_reserve, 0, 400},
            {"bid_cap", &style.bid_cap, 0.7F, 2},
            {"key_bid_cap", &style.key_bid_cap, 1, 4},
            {"jail_rent_limit", &style.jail_rent_limit, 0, 100},
            {"margin", &style.margin, 0, 0.6F},
            {"concession", &style.concession, 0, 0.8F},
            // More playouts are always better and slower, and the rest mean nothing without them.
            {"playouts", &rollouts.playouts, 0, 4096, tune::Tuned::on_request},
            {"playout_rounds", &rollouts.rounds, 0, 40, tune::Tuned::on_request},
            {"playout_win_exponent", &rollouts.win_exponent, 1, 6, tune::Tuned::on_request},
            {"playout_max_weight", &rollouts.max_weight, 0, 1, tune::Tuned::on_request},
            {"playout_evaluation_error", &rollouts.evaluation_error, 0.01F, 0.3F, tune::Tuned::on_request},
            {"playout_max_gap", &rollouts.max_gap, 0, 1, tune::Tuned::on_request},
            {"playout_building_bias", &rollouts.building_bias, 0, 1, tune::Tuned::on_request},
        };
    }
};

}  // namespace

tune::Tunable tunable() {
    return tune::adapt<Adapter>(game_kind());
}

}  // namespace parlor::monopoly
