#include "catan/bots/expert/trade_scales.hpp"

#include <cmath>

#include "catan/bots/turn_state.hpp"

namespace parlor::catan::bots {
namespace {

constexpr SearchLimits limits_after_a_trade{.steps = 3, .width = 1, .roads = 2};

// A rival agrees half of the time to a trade that adds this to their log odds, and a spread more or less
// makes that 73% or 27%.
constexpr float gain_for_agreement = 0.025F;
constexpr float spread_of_agreement = 0.02F;
/// The chance that a rival judges as Expert does.
constexpr float like_minded = 0.35F;
/// A counter is seldom chosen over a rival who has accepted the offer as it stands.
constexpr float chance_against_a_taker = 0.2F;

float agreement(float gain) {
    return 1 / (1 + std::exp(std::min((gain_for_agreement - gain) / spread_of_agreement, 30.F)));
}

std::vector<Position> evaluated_by(const Evaluator& evaluator, const std::vector<Position>& worlds) {
    std::vector<Position> positions;
    positions.reserve(worlds.size());
    for (const Position& world : worlds)
        positions.emplace_back(evaluator.evaluate(world.state)).traded = world.traded;
    return positions;
}

}  // namespace

TradeScales::Opinion::Opinion(const Evaluator& evaluator, const std::vector<Position>& worlds)
    : evaluator_(evaluator), worlds_(evaluated_by(evaluator, worlds)), without_(worlds.size()) {
    for (Position& world : worlds_) skip_to_main(world.state);
}

Plan TradeScales::Opinion::plan_after(int world, const Terms& terms) const {
    Position position = worlds_[world];
    const Seat mover = position.state.turn;
    position.state.hands[mover].cards += terms.get - terms.give;
    position.state.players[mover].hand_size += terms.get.size() - terms.give.size();
    position.traded = {position.traded.give + terms.give, position.traded.get + terms.get};
    evaluator_.hand_changed(position, mover);
    return best_plans(evaluator_, position, limits_after_a_trade, 1).front();
}

float TradeScales::Opinion::movers_gain(int world, const Terms& terms) {
    if (!without_[world]) without_[world] = log_odds(plan_after(world, {}).chance);
    return log_odds(plan_after(world, terms).chance) - *without_[world];
}

PerSeat<float> TradeScales::Opinion::gains(int world, const Swap& swap, float movers_gain) {
    Position& position = worlds_[world];
    const Seat mover = position.state.turn;
    PerSeat<float> strengths = position.strengths;
    strengths[mover] += movers_gain;
    strengths[swap.partner] =
        strength_with(evaluator_, position, swap.partner, swap.terms.give - swap.terms.get);
    const PerSeat<float> before = learning::softmax(position.strengths, position.state.everyone());
    const PerSeat<float> after = learning::softmax(strengths, position.state.everyone());
    PerSeat<float> gains;
    for (const Seat seat : {mover, swap.partner})
        gains[seat] = log_odds(after[seat]) - log_odds(before[seat]);
    return gains;
}

TradeScales::TradeScales(const Situation& situation)
    : situation_(situation),
      other_evaluator_(situation.rules, style_of(Level::hard)),
      own_(situation.evaluator, situation.worlds),
      other_(other_evaluator_, situation.worlds) {}

TradeProspect TradeScales::prospect(const Swap& swap,
                                    const std::function<float(Opinion&, int)>& movers_gain) {
    const Seat mover = situation_.view.turn;
    const Seat rival = mover == situation_.seat ? swap.partner : mover;
    const std::vector<Position>& worlds = situation_.worlds;
    TradeProspect sum;
    TradeProspect last;
    const State* last_state = nullptr;
    for (int at = 0; at < std::ssize(worlds); ++at) {
        const State& state = worlds[at].state;
        if (!can_swap(state, swap)) continue;
        // Most deals give the rival the same hand.
        if (last_state == nullptr || last_state->hands[rival] != state.hands[rival]) {
            const PerSeat<float> own = own_.gains(at, swap, movers_gain(own_, at));
            const PerSeat<float> other = other_.gains(at, swap, movers_gain(other_, at));
            last = {own[situation_.seat],
                    std::lerp(agreement(other[rival]), agreement(own[rival]), like_minded)};
            last_state = &state;
        }
        sum.likelihood += last.likelihood;
        sum.own_gain += last.likelihood * last.own_gain;
    }
    if (sum.likelihood <= 0) return {};
    return {sum.own_gain / sum.likelihood, sum.likelihood / worlds.size()};
}

TradeProspect TradeScales::of_offer(const Swap& swap, float gain) {
    return prospect(swap, [&](Opinion& /*opinion*/, int /*world*/) { return gain; });
}

TradeProspect TradeScales::of_counter(const Terms& terms) {
    TradeProspect result = prospect({terms, situation_.seat}, [&](Opinion& opinion, int world) {
        return opinion.movers_gain(world, terms);
    });
    const Bargain& bargain = situation_.view.bargain;
    for (const Seat rival : bargain.willing) {
        if (bargain.answers[rival] == bargain.offer) result.likelihood *= chance_against_a_taker;
    }
    return result;
}

}  // namespace parlor::catan::bots
