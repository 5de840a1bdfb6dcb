#include "catan/bots/discarding.hpp"

namespace parlor::catan::bots {
namespace {

/// All ways of losing this many cards are tried. Of a larger discard, the rest go one at a time.
constexpr int most_at_once = 4;

struct Kept {
    Cards cards;
    float strength = 0;
};

/// The best hand that is left after losing `count` cards, of the kinds from `first` on.
std::optional<Kept> best_kept(const Judge& judge, Position& world, Seat seat, int count, int first = 0) {
    Cards& hand = world.state.hands[seat].cards;
    if (count == 0) {
        judge.hand_changed(world, seat);
        return Kept{hand, world.strengths[seat]};
    }
    std::optional<Kept> best;
    for (int kind = first; kind < kind_count; ++kind) {
        if (hand.counts[kind] == 0) continue;
        --hand.counts[kind];
        const std::optional<Kept> kept = best_kept(judge, world, seat, count - 1, kind);
        ++hand.counts[kind];
        if (kept && (!best || kept->strength > best->strength)) best = kept;
    }
    return best;
}

}  // namespace

Move discard(const Situation& now) {
    Position world = now.worlds.front();
    Cards& hand = world.state.hands[now.seat].cards;
    for (int due = discard_due(now.rules.options, hand.size()); due > 0;) {
        const int count = due > most_at_once ? 1 : due;
        hand = best_kept(now.judge, world, now.seat, count)->cards;
        due -= count;
    }
    return {Action::discard(now.view.hand.cards - hand), "those cards are the easiest to do without"};
}

}  // namespace parlor::catan::bots
