#include "catan/bots/decisions/discarding.hpp"

#include "catan/bots/decisions/explanations.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {
namespace {

/// Every way to discard this many cards is tried. A larger discard first drops cards one at a time.
constexpr int most_at_once = 4;

struct KeptHand {
    Cards cards;
    float strength = 0;
};

/// Returns the strongest hand that is left after discarding `count` cards, of the kinds from `first` on.
std::optional<KeptHand> best_kept(const Evaluator& evaluator, Position& world, Seat seat, int count,
                                  int first = 0) {
    Cards& hand = world.state.hands[seat].cards;
    if (count == 0) {
        evaluator.hand_changed(world, seat);
        return KeptHand{hand, world.strengths[seat]};
    }
    std::optional<KeptHand> best;
    for (int kind = first; kind < kind_count; ++kind) {
        if (hand.counts[kind] == 0) continue;
        --hand.counts[kind];
        const std::optional<KeptHand> kept = best_kept(evaluator, world, seat, count - 1, kind);
        ++hand.counts[kind];
        if (kept && (!best || kept->strength > best->strength)) best = kept;
    }
    return best;
}

}  // namespace

Move discard(const Situation& situation) {
    PARLOR_ASSERT(situation.view.prompt() == Prompt::discard);
    Position world = situation.worlds.front();
    Cards& hand = world.state.hands[situation.seat].cards;
    for (int due = discard_due(situation.rules.options, hand.size()); due > 0;) {
        const int count = due > most_at_once ? 1 : due;
        hand = best_kept(situation.evaluator, world, situation.seat, count)->cards;
        due -= count;
    }
    return explained(situation, Action::discard(situation.view.hand.cards - hand));
}

}  // namespace parlor::catan::bots
