#include "catan/bots/winning/stakes.hpp"

#include <algorithm>
#include <utility>

#include "catan/bots/costs.hpp"
#include "catan/bots/counting.hpp"
#include "catan/bots/worlds.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

/// No ordinary trade gains as much as this chance of losing at once would cost.
constexpr float most_risk = 0.05F;
constexpr int deals_to_try = 64;
/// Hardly any roll brings one player more.
constexpr int rich_harvest = 6;

/// Puts the seat at the main prompt of this turn, or of its next.
void give_turn_to(Seat seat, Outlook& outlook) {
    if (std::exchange(outlook.state.turn, seat) != seat) outlook.state.card_played = false;
    outlook.skip_to_main();
}

/// By what is public alone: with both awards, every card held a point, and three cards to any other point.
bool is_far_from_winning(const Situation& now, Seat seat, int more_cards) {
    const View& view = now.view;
    const Player& player = view.players[seat];
    int points = public_points(view, seat) + player.development_count;
    if (view.longest_road != seat) points += award_points;
    if (player.development_count > 0)
        more_cards += std::ranges::max((now.rules.supplies.bank - view.bank).counts);
    if (player.development_count > 0 && view.largest_army != seat) ++points;
    return points + (player.hand_size + more_cards) / now.rules.costs.development.size() <
           now.rules.options.points_to_win;
}

}  // namespace

bool Stakes::may_hand_over_the_game(const Terms& terms, Seat partner) {
    const int harvest = partner == now_.view.turn ? 0 : rich_harvest;
    if (!now_.style.sees_wins ||
        is_far_from_winning(now_, partner, terms.give.size() - terms.get.size() + harvest))
        return false;

    Memory memory = now_.memory;
    suppose_held(memory, partner, terms.get, now_.view);
    const Player& player = now_.view.players[partner];
    const bool is_known = player.development_count == 0 && memory.guesses.size() == 1 &&
                          memory.guesses[0].hands[partner].size() == player.hand_size;
    Random random(0);
    std::vector<std::pair<Hand, float>> known;
    float wins = 0;
    int deals = 0;
    for (int deal = 0; deal < (is_known ? 1 : deals_to_try); ++deal) {
        const State world = sample_world(now_.rules, now_.view, memory, random);
        const Hand& hand = world.hands[partner];
        if (!hand.cards.includes(terms.get)) continue;
        auto same = std::ranges::find(known, hand, &std::pair<Hand, float>::first);
        if (same == known.end()) same = known.emplace(same, hand, chance_of_a_win(world, terms, partner));
        wins += same->second;
        ++deals;
    }
    return wins > most_risk * deals;
}

bool Stakes::readies_a_win(const Terms& terms, Seat partner) {
    if (!now_.style.sees_wins || is_far_from_winning(now_, now_.seat, terms.get.size())) return false;
    Outlook outlook(now_.rules, now_.view, now_.memory);
    if (!outlook.rivals.may_hold(partner, terms.get)) return false;
    give_turn_to(now_.seat, outlook);
    outlook.trade(partner, terms);
    return search_for(now_.seat).holds(outlook);
}

PerSeat<float> Stakes::winning_thefts(bool by_knight) {
    PerSeat<float> chances;
    if (!now_.style.sees_wins || is_far_from_winning(now_, now_.seat, 1)) return chances;
    Outlook outlook(now_.rules, now_.view, now_.memory);
    if (by_knight) apply(now_.rules, outlook.state, Action{Verb::play_knight});
    outlook.skip_to_main();
    SureWin& search = search_for(now_.seat);
    if (!search.is_in_reach(outlook, 1)) return chances;

    PerSeat<Cards> dealt;
    Random random(0);
    for (int deal = 0; deal < deals_to_try; ++deal) {
        const State world = sample_world(now_.rules, now_.view, now_.memory, random);
        for (const Seat rival : world.rivals_of(now_.seat)) dealt[rival] += world.hands[rival].cards;
    }
    for (const Seat rival : now_.view.rivals_of(now_.seat)) {
        for (const Resource kind : resources) {
            if (dealt[rival][kind] == 0 || !outlook.rivals.may_hold(rival, Cards::of(kind))) continue;
            Outlook next = outlook;
            next.trade(rival, {.get = Cards::of(kind)});
            if (search.holds(next))
                chances[rival] += static_cast<float>(dealt[rival][kind]) / dealt[rival].size();
        }
    }
    return chances;
}

SureWin& Stakes::search_for(Seat seat) {
    if (!searches_[seat]) searches_[seat].emplace(now_.rules, now_.view, seat);
    return *searches_[seat];
}

/// A win that needs a good roll counts only if the trade is needed too.
float Stakes::chance_of_a_win(const State& world, const Terms& terms, Seat partner) {
    SureWin& search = search_for(partner);
    Outlook before(world, partner);
    give_turn_to(partner, before);
    // The answer must not tell whether the bot holds the cards.
    before.rivals.add(now_.seat, lacking(world.hands[now_.seat].cards, terms.give));
    Outlook after = before;
    after.trade(now_.seat, terms.reversed());
    if (search.holds(after)) return 1;
    if (partner == world.turn || !search.is_in_reach(after, rich_harvest)) return 0;

    float chance = 0;
    for (int sum = 2; sum <= 12; ++sum) {
        const auto wins = [&](Outlook outlook) {
            outlook.roll(now_.rules, Roll::of(sum / 2, sum - sum / 2));
            return search.holds(outlook);
        };
        if (sum != robber_roll && wins(after) && !wins(before)) chance += pips_of(sum) / 36.F;
    }
    return chance;
}

}  // namespace parlor::catan::bots
