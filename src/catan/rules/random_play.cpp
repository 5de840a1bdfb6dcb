#include "catan/rules/random_play.hpp"

#include "parlor/catan/figures.hpp"
#include "parlor/catan/legal.hpp"

namespace parlor::catan {
namespace {

Action random_discard(const Cards& hand, int count, Random& random) {
    Cards kept = hand;
    for (int size = hand.size(); count > 0; --count) --kept[kept.nth(random.below(size--))];
    return Action::discard(hand - kept);
}

}  // namespace

[[gnu::flatten]] Action random_action(const Rules& rules, const PublicState& state, const Hand& hand,
                                      Random random) {
    if (state.prompt() == Prompt::trade) return {Verb::reject};
    if (state.prompt() == Prompt::discard)
        return random_discard(hand.cards, discard_due(rules.options, hand.cards.size()), random);
    const LegalActions actions(rules, state, hand);
    return actions[random.below(actions.size())];
}

}  // namespace parlor::catan
