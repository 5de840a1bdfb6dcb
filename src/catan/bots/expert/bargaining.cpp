#include "catan/bots/expert/bargaining.hpp"

#include <algorithm>

#include "catan/bots/decisions/near_winners.hpp"
#include "catan/bots/decisions/trading.hpp"
#include "catan/bots/expert/trade_scales.hpp"
#include "catan/bots/memory/offer_history.hpp"
#include "catan/bots/winning/win_threats.hpp"

namespace parlor::catan::bots {
namespace {

constexpr int most_cards_a_side = 3;
/// This many offers are looked at with the purchases that would follow.
constexpr std::size_t offers_to_plan = 32;
/// An offer that is less likely to be taken would only try a rival's patience.
constexpr float least_likelihood = 0.1F;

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
        const TradeProspect prospect = scales.of_offer({terms, rival}, gain);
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
    for (int given = 1; given <= most_cards_a_side; ++given) {
        for (int wanted = 1; wanted <= most_cards_a_side; ++wanted) {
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
        proposal = addressed(situation, scales, proposal.terms, scales.gain_by_plan(proposal.terms), open);
    std::ranges::stable_sort(proposals, std::greater{}, &Proposal::expected_gain);

    WinThreats threats(situation);
    for (Proposal& proposal : proposals) {
        if (proposal.likelihood < least_likelihood) continue;
        for (const Seat rival : proposal.to) {
            if (threats.may_let_partner_win(proposal.terms, rival)) proposal.to.erase(rival);
        }
        if (!proposal.to.contains(proposal.likeliest)) continue;
        return Choice{Action::offer(proposal.terms, proposal.to), scales.plan_after(proposal.terms),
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
    float most = std::max(scales.of_counter(asked.reversed()).own_gain, 0.F);
    const auto consider = [&](const Cards& get) {
        const Terms terms{asked.give, get};
        if (terms == asked || share_a_kind(terms.give, get) || is_wasteful(situation, terms) ||
            yet_to_refuse(situation.memory, terms, {view.turn}).empty())
            return false;
        const auto [gain, likelihood] = scales.of_counter(terms.reversed());
        if (gain <= situation.style.trade_margin || likelihood < least_likelihood ||
            gain * likelihood <= most || threats.may_let_partner_win(terms, view.turn))
            return false;
        most = gain * likelihood;
        best = {Action::counter(terms), {}, Swap{terms.reversed(), situation.seat}, likelihood};
        return false;
    };
    for (int wanted = 1; wanted <= most_cards_a_side; ++wanted) any_choice(on_offer, wanted, consider);
    return best;
}

Choice counter_choice(const Situation& situation, const Terms& terms) {
    return {Action::counter(terms),
            {},
            Swap{terms.reversed(), situation.seat},
            TradeScales(situation).of_counter(terms.reversed()).likelihood};
}

}  // namespace parlor::catan::bots
