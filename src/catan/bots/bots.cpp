#include "parlor/catan/bots.hpp"

#include "catan/bots/counting.hpp"
#include "catan/bots/manners.hpp"
#include "catan/bots/player.hpp"
#include "parlor/catan/legal.hpp"

namespace parlor::catan {
namespace {

Action random_action(const Rules& rules, const View& view, Random random) {
    if (view.prompt() == Prompt::trade) return {Verb::reject};
    const LegalActions actions = legal_actions(rules, view);
    const Action action = actions[actions.size() == 1 ? 0 : random.below(actions.size())];
    if (action.verb != Verb::discard) return action;
    Cards kept = view.hand.cards;
    for (int left = action.terms.give.size(); left > 0; --left) --kept[kept.nth(random.below(kept.size()))];
    return Action::discard(view.hand.cards - kept);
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
