#include "catan/bots/expert/bargaining.hpp"

#include <algorithm>
#include <cmath>

#include "catan/bots/decisions/near_winners.hpp"
#include "catan/bots/decisions/trading.hpp"
#include "catan/bots/memory/offer_history.hpp"
#include "catan/bots/turn_state.hpp"
#include "catan/bots/winning/win_threats.hpp"

namespace parlor::catan::bots {
namespace {

constexpr int most_cards_given = 3;
constexpr int most_cards_wanted = 2;
/// This many offers are looked at with the purchases that would follow.
constexpr std::size_t offers_to_plan = 24;
constexpr SearchLimits limits_after_a_trade{.steps = 3, .width = 1, .roads = 2};

// A rival agrees half of the time to a trade that adds this to their log odds, and a spread more or less
// makes that 73% or 27%.
constexpr float gain_for_agreement = 0.03F;
constexpr float spread_of_agreement = 0.04F;
/// An offer that is less likely to be taken would only try a rival's patience.
constexpr float least_likelihood = 0.15F;

/// A counter is seldom chosen over a rival who has accepted the offer as it stands.
constexpr float chance_against_a_taker = 0.2F;

float agreement(float gain) {
    return 1 / (1 + std::exp((gain_for_agreement - gain) / spread_of_agreement));
}

/// What a trade adds to each side's log odds, and the chance that the rival can and will make it.
struct Prospect {
    float own_gain = 0;
    float likelihood = 0;
};

/// Values trades from the side of the player whose turn it is, by the best use that they could make of the
/// cards.
class TradeScales {
public:
    explicit TradeScales(const Situation& situation)
        : situation_(situation), worlds_(situation.worlds), without_(worlds_.size()) {
        for (Position& world : worlds_) skip_to_main(world.state);
    }

    Plan plan_after(int world, const Terms& terms) const {
        Position position = worlds_[world];
        const Seat mover = position.state.turn;
        position.state.hands[mover].cards += terms.get - terms.give;
        position.state.players[mover].hand_size += terms.get.size() - terms.give.size();
        position.traded = {position.traded.give + terms.give, position.traded.get + terms.get};
        situation_.evaluator.hand_changed(position, mover);
        return best_plans(situation_.evaluator, position, limits_after_a_trade, 1).front();
    }

    /// What the terms add to the mover's strength.
    float movers_gain(int world, const Terms& terms) {
        if (!without_[world]) without_[world] = log_odds(plan_after(world, {}).chance);
        return log_odds(plan_after(world, terms).chance) - *without_[world];
    }

    /// `gain_of(world)` is the mover's. The result is for the bot, whichever side it is on.
    template <class Gain>
    Prospect prospect(const Swap& swap, Gain gain_of) {
        const Seat mover = situation_.view.turn;
        const Seat rival = mover == situation_.seat ? swap.partner : mover;
        Prospect sum;
        for (int at = 0; at < std::ssize(worlds_); ++at) {
            Position& world = worlds_[at];
            if (!world.state.hands[mover].cards.includes(swap.terms.give) ||
                !world.state.hands[swap.partner].cards.includes(swap.terms.get))
                continue;
            PerSeat<float> strengths = world.strengths;
            strengths[mover] += gain_of(at);
            strengths[swap.partner] =
                strength_with(situation_.evaluator, world, swap.partner, swap.terms.give - swap.terms.get);
            const PerSeat<float> before = learning::softmax(world.strengths, world.state.everyone());
            const PerSeat<float> after = learning::softmax(strengths, world.state.everyone());
            const float agrees = agreement(log_odds(after[rival]) - log_odds(before[rival]));
            sum.likelihood += agrees;
            sum.own_gain += agrees * (log_odds(after[situation_.seat]) - log_odds(before[situation_.seat]));
        }
        if (sum.likelihood <= 0) return {};
        return {sum.own_gain / sum.likelihood, sum.likelihood / worlds_.size()};
    }

    Prospect prospect_of_counter(const Terms& own_terms) {
        const Swap swap{own_terms.reversed(), situation_.seat};
        Prospect result = prospect(swap, [&](int world) { return movers_gain(world, swap.terms); });
        const Bargain& bargain = situation_.view.bargain;
        for (const Seat rival : bargain.willing) {
            if (bargain.answers[rival] == bargain.offer) result.likelihood *= chance_against_a_taker;
        }
        return result;
    }

private:
    const Situation& situation_;
    std::vector<Position> worlds_;
    std::vector<std::optional<float>> without_;
};

struct Proposal {
    Terms terms;
    float expected_gain = 0;
    float likelihood = 0;
    SeatSet to;
    Seat likeliest = Seat::none;
};

/// Addresses the terms to each of `open` with whom they would be a gain.
Proposal addressed(const Situation& situation, TradeScales& scales, const Terms& terms, float gain,
                   SeatSet open) {
    Proposal proposal{terms};
    float most = 0;
    for (const Seat rival : yet_to_refuse(situation.memory, terms, open)) {
        const Prospect prospect = scales.prospect({terms, rival}, [&](int /*world*/) { return gain; });
        if (prospect.own_gain <= situation.style.trade_margin || prospect.likelihood < least_likelihood / 3)
            continue;
        const float first_to_agree = (1 - proposal.likelihood) * prospect.likelihood;
        proposal.expected_gain += first_to_agree * prospect.own_gain;
        proposal.likelihood += first_to_agree;
        proposal.to.insert(rival);
        if (prospect.likelihood <= most) continue;
        most = prospect.likelihood;
        proposal.likeliest = rival;
    }
    return proposal;
}

/// Every small trade that the network likes at a glance, the most promising first.
std::vector<Proposal> glance_at_offers(const Situation& situation, TradeScales& scales, SeatSet open) {
    Position building = situation.evaluator.evaluate(situation.worlds.front().state, Stage::building);
    const Cards in_other_hands =
        situation.rules.supplies.bank - situation.view.bank - situation.view.hand.cards;
    std::vector<Proposal> proposals;
    const auto consider = [&](const Terms& terms) {
        if (share_a_kind(terms.give, terms.get) || is_wasteful(situation, terms)) return false;
        const float gain =
            strength_with(situation.evaluator, building, situation.seat, terms.get - terms.give) -
            building.strengths[situation.seat];
        if (gain <= 0) return false;
        if (const Proposal proposal = addressed(situation, scales, terms, gain, open); !proposal.to.empty())
            proposals.push_back(proposal);
        return false;
    };
    for (int given = 1; given <= most_cards_given; ++given) {
        for (int wanted = 1; wanted <= most_cards_wanted; ++wanted) {
            any_choice(situation.view.hand.cards, given, [&](const Cards& give) {
                return any_choice(in_other_hands, wanted,
                                  [&](const Cards& get) { return consider({give, get}); });
            });
        }
    }
    std::ranges::stable_sort(proposals, std::greater{}, &Proposal::expected_gain);
    return proposals;
}

}  // namespace

std::optional<Choice> best_offer(const Situation& situation) {
    const View& view = situation.view;
    if (view.partners_part || situation.memory.offers_this_turn >= most_offers_a_turn) return std::nullopt;
    const SeatSet open = open_to_offers(view, situation.memory, situation.brief) -
                         near_winners(situation.rules, view, situation.memory);
    if (open.empty()) return std::nullopt;

    TradeScales scales(situation);
    std::vector<Proposal> proposals = glance_at_offers(situation, scales, open);
    proposals.resize(std::min(proposals.size(), offers_to_plan));
    for (Proposal& proposal : proposals)
        proposal = addressed(situation, scales, proposal.terms, scales.movers_gain(0, proposal.terms), open);
    std::ranges::stable_sort(proposals, std::greater{}, &Proposal::expected_gain);

    WinThreats threats(situation);
    for (Proposal& proposal : proposals) {
        if (proposal.likelihood < least_likelihood) continue;
        for (const Seat rival : proposal.to) {
            if (threats.may_let_partner_win(proposal.terms, rival)) proposal.to.erase(rival);
        }
        if (!proposal.to.contains(proposal.likeliest)) continue;
        return Choice{Action::offer(proposal.terms, proposal.to), scales.plan_after(0, proposal.terms),
                      Swap{proposal.terms, proposal.likeliest}, proposal.likelihood};
    }
    return std::nullopt;
}

std::optional<Choice> best_counter(const Situation& situation) {
    const View& view = situation.view;
    if (!open_to_offers(view, situation.memory, situation.brief).contains(view.turn)) return std::nullopt;
    const Terms asked = view.bargain.offer.reversed();
    Cards on_offer;
    for (const Position& world : situation.worlds)
        on_offer += lacking(on_offer, world.state.hands[view.turn].cards);

    TradeScales scales(situation);
    WinThreats threats(situation);
    std::optional<Choice> best;
    // A counter must promise more than the offer is sure to bring.
    float most = std::max(scales.prospect_of_counter(asked).own_gain, 0.F);
    const auto consider = [&](const Cards& get) {
        const Terms terms{asked.give, get};
        if (terms == asked || share_a_kind(terms.give, get) || is_wasteful(situation, terms) ||
            yet_to_refuse(situation.memory, terms, {view.turn}).empty())
            return false;
        const auto [gain, likelihood] = scales.prospect_of_counter(terms);
        if (gain <= situation.style.trade_margin || likelihood < least_likelihood ||
            gain * likelihood <= most || threats.may_let_partner_win(terms, view.turn))
            return false;
        most = gain * likelihood;
        best = {Action::counter(terms), {}, Swap{terms.reversed(), situation.seat}, likelihood};
        return false;
    };
    for (int wanted = 1; wanted <= most_cards_given; ++wanted) any_choice(on_offer, wanted, consider);
    return best;
}

Choice counter_choice(const Situation& situation, const Terms& terms) {
    return {Action::counter(terms),
            {},
            Swap{terms.reversed(), situation.seat},
            TradeScales(situation).prospect_of_counter(terms).likelihood};
}

}  // namespace parlor::catan::bots
