#include "catan/bots/trading.hpp"

#include <algorithm>

#include "catan/bots/manners.hpp"
#include "catan/bots/planner.hpp"
#include "catan/bots/reasons.hpp"
#include "catan/bots/winning/stakes.hpp"

namespace parlor::catan::bots {
namespace {

/// A trade's use is judged by the purchases that follow at once.
constexpr Reach quick_look{2, 1, 1};
/// Nobody trades with a rival who may be this near to winning.
constexpr float dangerous_gap = 2.5F;
/// A rival's turn is planned in no more worlds than this.
constexpr int most_worlds = 4;

constexpr std::string_view as_quoted = "a price that was just named still stands";
constexpr std::string_view could_lose_the_game = "those cards could win that rival the game";

/// What a trade would add to each side's log odds of winning, the other's gain allowed for.
struct Worth {
    float own = 0;
    float partner = 0;
    float possible = 0;  ///< The chance that the partner has the cards.
};

class Appraiser {
public:
    explicit Appraiser(const Situation& now) : now_(now) {}

    /// The terms are from the bot's side.
    Worth operator()(const Terms& terms, Seat partner) {
        Worth worth;
        const int count = std::min<int>(most_worlds, now_.worlds.size());
        for (int at = 0; at < count; ++at) {
            const Position& world = now_.worlds[at];
            if (!world.state.hands[partner].cards.includes(terms.get)) continue;
            // Its own gain is much the same in every world.
            const float own = gain(0, now_.seat, terms);
            const float theirs = gain(at, partner, terms.reversed());
            const PerSeat<float> chances = world.chances();
            worth.own += own - now_.style.wariness * theirs * chances[partner] / (1 - chances[now_.seat]);
            worth.partner += theirs - own * chances[now_.seat] / (1 - chances[partner]);
            ++worth.possible;
        }
        if (worth.possible == 0) return worth;
        return {worth.own / worth.possible, worth.partner / worth.possible, worth.possible / count};
    }

    float gain(int world, Seat seat, const Terms& terms) {
        return strength_with(world, seat, terms.get - terms.give) - strength_with(world, seat, {});
    }

private:
    struct Known {
        Seat seat;
        Hand hand;
        float strength;
    };

    /// For the player whose turn it is, after the best use of the cards.
    float strength_with(int world, Seat seat, const Cards& change) {
        Hand hand = now_.worlds[world].state.hands[seat];
        hand.cards += change;
        for (const Known& known : known_) {
            if (known.seat == seat && known.hand == hand) return known.strength;
        }
        Position position = now_.worlds[seat == now_.view.turn ? 0 : world];
        position.state.hands[seat] = hand;
        position.traded.give += lacking(change, {});
        position.traded.get += lacking({}, change);
        now_.judge.hand_changed(position, seat);
        float strength = position.strengths[seat];
        if (seat == now_.view.turn) {
            while (position.state.prompt() != Prompt::main) position.state.tasks.pop_back();
            strength = log_odds(best_plans(now_.judge, position, quick_look, 1).front().chance);
        }
        known_.push_back({seat, hand, strength});
        return strength;
    }

    const Situation& now_;
    std::vector<Known> known_;
};

SeatSet near_winners(const Situation& now) {
    // It goes by the public count of cards, so that the answer does not waver from one sample to the next.
    constexpr float point_in_a_card = 0.3F;
    constexpr float point_in_a_kept_card = 0.4F;
    SeatSet seats;
    for (const Seat rival : now.view.rivals_of(now.seat)) {
        const float likely = public_points(now.view, rival) +
                             point_in_a_card * now.view.players[rival].development_count +
                             point_in_a_kept_card * now.memory.kept_back[rival];
        if (likely + dangerous_gap > now.rules.options.points_to_win) seats.insert(rival);
    }
    return seats;
}

/// Whether the trade takes back one of this turn's for no gain, or the bank would do it for the same cards or
/// fewer.
bool is_wasteful(const Situation& now, const Terms& terms) {
    if (undoes(terms, now.memory.traded_this_turn) && terms.get.size() <= terms.give.size()) return true;
    const Cards& rates = now.worlds.front().prospects[now.seat].economy.rates;
    return now.view.turn == now.seat && now.view.bank.includes(terms.get) &&
           shortfall(terms.give, terms.get, rates) == 0;
}

/// Swaps of one or two spare cards for the last one or two that a purchase needs.
std::vector<Terms> useful_swaps(const Situation& now) {
    const Cards& hand = now.view.hand.cards;
    const Player& player = now.view.players[now.seat];
    const Prospects& prospects = now.worlds.front().prospects[now.seat];
    const Costs& costs = now.rules.costs;
    std::vector<Terms> swaps;
    const auto add = [&](const Terms& terms) {
        if (std::ranges::count(swaps, terms) == 0 && !is_wasteful(now, terms)) swaps.push_back(terms);
    };
    const auto aim_at = [&](const Cards& cost) {
        const Cards need = lacking(hand, cost);
        const Cards spare = lacking(cost, hand);
        if (need.empty() || need.size() > 2) return;
        for (const Resource first : resources) {
            if (spare[first] > 0 && need.size() == 1) add({Cards::of(first), need});
            for (const Resource second : resources) {
                const Cards pair = Cards::of(first) + Cards::of(second);
                if (second >= first && spare.includes(pair)) add({pair, need});
            }
        }
    };
    if (!player.settlements.empty() && player.cities.size() < now.rules.supplies.cities) aim_at(costs.city);
    if (player.settlements.size() < now.rules.supplies.settlements) {
        if (prospects.sites[0].count > 0) aim_at(costs.settlement);
        if (prospects.sites[1].count > 0) aim_at(costs.settlement + costs.road);
    }
    if (now.view.deck_size > 0) aim_at(costs.development);
    if (prospects.sites[0].count == 0 && player.roads.size() < now.rules.supplies.roads) aim_at(costs.road);
    return swaps;
}

/// The same cards given, for another card or for one more, as far as manners allow.
std::vector<Terms> counters_to(const Situation& now, const Terms& asked) {
    const Seat partner = now.view.turn;
    std::vector<Terms> counters;
    if (!open_to_offers(now.view, now.memory, now.brief).contains(partner)) return counters;
    for (const Resource kind : resources) {
        if (asked.give[kind] > 0) continue;
        for (const Cards& get : {Cards::of(kind), asked.get + Cards::of(kind)}) {
            const Terms terms{asked.give, get};
            if (terms != asked && !yet_to_refuse(now.memory, terms, {partner}).empty())
                counters.push_back(terms);
        }
    }
    return counters;
}

Move counter_with(const Terms& terms, const Terms& asked) {
    return {Action::counter(terms), terms.get.size() > asked.get.size()
                                        ? "one card more would make it worth doing"
                                        : "another card would make it worth doing"};
}

std::optional<Move> counter(Situation& now, Appraiser& appraise, Stakes& stakes, const Terms& asked) {
    if (now.random.real() >= now.style.offer_chance) return std::nullopt;
    std::optional<Move> best;
    float most = now.style.margin;
    for (const Terms& terms : counters_to(now, asked)) {
        if (is_wasteful(now, terms) || appraise.gain(0, now.seat, terms) <= most) continue;
        const Worth worth = appraise(terms, now.view.turn);
        if (worth.partner < 0 || worth.own * worth.possible <= most) continue;
        if (stakes.may_hand_over_the_game(terms, now.view.turn)) continue;
        most = worth.own * worth.possible;
        best = counter_with(terms, asked);
    }
    return best;
}

}  // namespace

std::optional<Move> make_offer(Situation& now) {
    if (now.memory.offers_this_turn >= most_offers_a_turn || now.brief.stopped()) return std::nullopt;
    const SeatSet open = open_to_offers(now.view, now.memory, now.brief) - near_winners(now);
    if (open.empty() || now.random.real() >= now.style.offer_chance) return std::nullopt;

    Appraiser appraise(now);
    Stakes stakes(now);
    std::optional<Move> best;
    float most = 0;
    for (const Terms& terms : useful_swaps(now)) {
        SeatSet partners;
        float hope = 0;
        float all_refuse = 1;
        for (const Seat rival : yet_to_refuse(now.memory, terms, open)) {
            const Worth worth = appraise(terms, rival);
            if (worth.own <= now.style.margin || worth.partner <= -now.style.optimism) continue;
            if (stakes.may_hand_over_the_game(terms, rival)) continue;
            // A partner who gains is thought twice as likely to agree as one who just might.
            const float agrees = worth.possible * (worth.partner > 0 ? 0.7F : 0.35F);
            hope += all_refuse * agrees * worth.own;
            all_refuse *= 1 - agrees;
            partners.insert(rival);
        }
        if (hope <= most) continue;
        most = hope;
        best = {Action::offer(terms, partners), why_offer};
    }
    return best;
}

Move answer_offer(Situation& now) {
    // No reason depends on whether it holds the cards, or on how near it is to winning.
    constexpr Move no_thanks{{Verb::reject}, "the swap does not suit"};
    constexpr Move gladly{{Verb::accept}, "the swap gains more than it gives away"};
    const Seat partner = now.view.turn;
    const Terms terms = now.view.bargain.offer.reversed();
    const bool is_near_winner = near_winners(now).contains(partner);
    const Move refusal =
        is_near_winner ? Move{{Verb::reject}, "that rival is too close to winning"} : no_thanks;
    if (now.brief.stopped()) return refusal;

    Stakes stakes(now);
    if (stakes.may_hand_over_the_game(terms, partner))
        return is_near_winner ? refusal : Move{{Verb::reject}, could_lose_the_game};
    if (!now.view.hand.cards.includes(terms.give)) return refusal;
    if (has_quoted(now.memory, terms, partner)) return {{Verb::accept}, as_quoted};

    // Its own turn comes before the partner's next, so a hand that will win outweighs all else.
    const bool wins_after = stakes.readies_a_win(terms, partner);
    if (stakes.readies_a_win({}, partner)) {
        if (!wins_after) return refusal;
    } else if (wins_after) {
        return gladly;
    } else {
        for (const Terms& other : counters_to(now, terms)) {
            if (stakes.readies_a_win(other, partner) && !stakes.may_hand_over_the_game(other, partner))
                return counter_with(other, terms);
        }
    }
    if (is_near_winner) return refusal;

    Appraiser appraise(now);
    if (!is_wasteful(now, terms) && appraise(terms, partner).own > now.style.margin) return gladly;
    return wins_after ? no_thanks : counter(now, appraise, stakes, terms).value_or(no_thanks);
}

Move close_offer(Situation& now) {
    Appraiser appraise(now);
    Stakes stakes(now);
    const Bargain& bargain = now.view.bargain;
    Move best{{Verb::cancel}, "no answer is good enough"};
    std::optional<float> most;
    for (const Seat partner : bargain.willing - near_winners(now)) {
        const Terms& terms = bargain.answers[partner];
        if (!now.view.hand.cards.includes(terms.give)) continue;
        const float worth = appraise(terms, partner).own;
        const bool is_good = worth > now.style.margin && !is_wasteful(now, terms);
        if ((most && worth <= *most) || !(is_good || has_quoted(now.memory, terms, partner))) continue;
        if (stakes.may_hand_over_the_game(terms, partner)) {
            if (!most) best.reason = could_lose_the_game;
            continue;
        }
        most = worth;
        best = {Action::confirm(partner), !is_good ? as_quoted
                                          : bargain.willing.size() > 1
                                              ? "that answer gains most and helps a rival least"
                                              : "the swap gains more than it gives away"};
    }
    return best;
}

}  // namespace parlor::catan::bots
