#include "catan/bots/winning/win_threats.hpp"

#include <algorithm>
#include <utility>

#include "catan/bots/costs.hpp"
#include "catan/bots/memory/card_counting.hpp"
#include "catan/bots/memory/world_sampling.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/catan/rules.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {
namespace {

/// No ordinary trade gains as much as this chance of losing at once would cost.
constexpr float most_risk = 0.05F;
constexpr int deals_to_try = 64;
/// A roll hardly ever brings one player more cards than this.
constexpr int most_cards_a_roll = 6;

/// Puts the seat at the main prompt of this turn, or of its next.
void give_turn_to(Seat seat, KnownState& known) {
    if (std::exchange(known.state.turn, seat) != seat) known.state.card_played = false;
    skip_to_main(known.state);
}

/// Whether a roll comes before the seat can build: not in its own turn, or in a part that follows this turn.
bool waits_for_a_roll(const PublicState& state, Seat seat) {
    return seat != state.turn && next_turn_of(state, seat).rolls > 0;
}

/// This quick test uses only public facts. It grants the seat both awards, a point for each development card,
/// and a point for every three resources.
bool is_far_from_winning(const Situation& situation, Seat seat, int more_cards) {
    const View& view = situation.view;
    const Player& player = view.players[seat];
    int points = public_points(view, seat) + player.development_count;
    if (view.longest_road != seat) points += award_points;
    if (player.development_count > 0)
        more_cards += std::ranges::max((situation.rules.supplies.bank - view.bank).counts);
    if (player.development_count > 0 && view.largest_army != seat) ++points;
    return points + (player.hand_size + more_cards) / situation.rules.costs.development.size() <
           situation.rules.options.points_to_win;
}

}  // namespace

bool WinThreats::may_let_partner_win(const Terms& terms, Seat partner) {
    PARLOR_ASSERT(partner != situation_.seat);
    const int income = waits_for_a_roll(situation_.view, partner) ? most_cards_a_roll : 0;
    if (!situation_.style.searches_for_wins ||
        is_far_from_winning(situation_, partner, terms.give.size() - terms.get.size() + income))
        return false;

    float wins = 0;
    int deals = 0;
    for (const Deal& deal : deals_with(partner, terms.get)) {
        wins += deal.count * chance_of_a_win(deal.world, terms, partner);
        deals += deal.count;
    }
    return wins > most_risk * deals || effort_.is_spent();
}

const std::vector<WinThreats::Deal>& WinThreats::deals_with(Seat partner, const Cards& held) {
    for (const Deals& sampled : sampled_) {
        if (sampled.partner == partner && sampled.held == held) return sampled.deals;
    }
    Memory memory = situation_.memory;
    suppose_held(memory, partner, held, situation_.view);
    const Player& player = situation_.view.players[partner];
    const auto places_the_same_hand = [&](const Memory::Guess& guess) {
        return guess.hands[partner].size() == player.hand_size &&
               guess.hands[partner] == memory.guesses[0].hands[partner];
    };
    const bool is_known =
        player.development_count == 0 && std::ranges::all_of(memory.guesses, places_the_same_hand);

    std::vector<Deal>& deals = sampled_.emplace_back(Deals{partner, held}).deals;
    Random random(0);
    State world{static_cast<const PublicState&>(situation_.view)};
    for (int left = is_known ? 1 : deals_to_try; left > 0; --left) {
        deal_again(situation_.rules, situation_.view, memory, random, world);
        const Hand& hand = world.hands[partner];
        if (!hand.cards.includes(held)) continue;
        auto same =
            std::ranges::find_if(deals, [&](const Deal& deal) { return deal.world.hands[partner] == hand; });
        if (same == deals.end()) same = deals.insert(same, {world});
        ++same->count;
    }
    return deals;
}

bool WinThreats::sets_up_a_win(const Terms& terms, Seat partner) {
    if (!situation_.style.searches_for_wins ||
        is_far_from_winning(situation_, situation_.seat, terms.get.size()))
        return false;
    KnownState known(situation_.rules, situation_.view, situation_.memory);
    if (!known.rivals.may_hold(partner, terms.get)) return false;
    give_turn_to(situation_.seat, known);
    known.trade(partner, terms);
    return search_for(situation_.seat).is_sure(known);
}

PerSeat<float> WinThreats::winning_thefts(bool by_knight) {
    PARLOR_ASSERT(situation_.view.turn == situation_.seat);
    PerSeat<float> chances;
    if (!situation_.style.searches_for_wins || is_far_from_winning(situation_, situation_.seat, 1))
        return chances;
    KnownState known(situation_.rules, situation_.view, situation_.memory);
    if (by_knight) apply(situation_.rules, known.state, Action{Verb::play_knight});
    skip_to_main(known.state);
    SureWinSearch& search = search_for(situation_.seat);
    if (!search.is_in_reach(known, 1)) return chances;

    PerSeat<Cards> dealt;
    Random random(0);
    State world{static_cast<const PublicState&>(situation_.view)};
    for (int deal = 0; deal < deals_to_try; ++deal) {
        deal_again(situation_.rules, situation_.view, situation_.memory, random, world);
        for (const Seat rival : world.rivals_of(situation_.seat)) dealt[rival] += world.hands[rival].cards;
    }
    for (const Seat rival : situation_.view.rivals_of(situation_.seat)) {
        for (const Resource kind : resources) {
            if (dealt[rival][kind] == 0 || !known.rivals.may_hold(rival, Cards::of(kind))) continue;
            KnownState next = known;
            next.trade(rival, {.get = Cards::of(kind)});
            if (search.is_sure(next))
                chances[rival] += static_cast<float>(dealt[rival][kind]) / dealt[rival].size();
        }
    }
    return chances;
}

SureWinSearch& WinThreats::search_for(Seat seat) {
    if (!searches_[seat])
        searches_[seat] = std::make_unique<SureWinSearch>(situation_.rules, situation_.view, seat, effort_);
    return *searches_[seat];
}

/// Returns the partner's chance of a sure win after the trade. A win that needs a good roll counts only if it
/// needs the trade too.
float WinThreats::chance_of_a_win(const State& world, const Terms& terms, Seat partner) {
    SureWinSearch& search = search_for(partner);
    KnownState before(world, partner);
    give_turn_to(partner, before);
    // The answer must not tell whether the bot holds the cards.
    before.rivals.add(situation_.seat, lacking(world.hands[situation_.seat].cards, terms.give));
    KnownState after = before;
    after.trade(situation_.seat, terms.reversed());
    const bool rolls = waits_for_a_roll(world, partner);
    if (!search.is_in_reach(after, rolls ? most_cards_a_roll : 0)) return 0;
    if (search.is_sure(after)) return 1;
    if (!rolls) return 0;

    float chance = 0;
    for (int sum = 2; sum <= 12; ++sum) {
        const auto wins = [&](KnownState known) {
            known.roll(situation_.rules, Roll::of(sum / 2, sum - sum / 2));
            return search.is_sure(known);
        };
        if (sum != robber_roll && wins(after) && !wins(before)) chance += pips_of(sum) / 36.F;
    }
    return chance;
}

}  // namespace parlor::catan::bots
