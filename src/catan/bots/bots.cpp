#include "parlor/catan/bots.hpp"

#include "catan/bots/counting.hpp"
#include "catan/bots/manners.hpp"
#include "catan/bots/player.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/legal.hpp"

namespace parlor::catan {
namespace {

Action random_discard(const Cards& hand, int count, Random& random) {
    Cards kept = hand;
    for (; count > 0; --count) --kept[kept.nth(random.below(kept.size()))];
    return Action::discard(hand - kept);
}

Action random_action(const Rules& rules, const View& view, Random random) {
    if (view.prompt() == Prompt::trade) return {Verb::reject};
    const Cards& hand = view.hand.cards;
    if (view.prompt() == Prompt::discard)
        return random_discard(hand, discard_due(rules.options, hand.size()), random);
    const LegalActions actions(rules, view, view.hand);
    return actions[random.below(actions.size())];
}

}  // namespace

void remember(Memory& memory, Seat seat, const Event& event, const PublicState& after) {
    bots::count_cards(memory, event, after);
    bots::note_offers(memory, seat, event, after);
}

Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory, const Brief& brief) {
    if (is_yardstick(brief.level))
        return {random_action(rules, view, brief.random), "it was picked at random"};
    return bots::choose_move(rules, view, memory, brief, bots::style_of(brief.level));
}

}  // namespace parlor::catan
