#include "catan/bots/choose_move.hpp"

#include "catan/bots/decisions/discarding.hpp"
#include "catan/bots/decisions/opening.hpp"
#include "catan/bots/decisions/robber.hpp"
#include "catan/bots/decisions/trading.hpp"
#include "catan/bots/decisions/turn.hpp"
#include "catan/bots/turn_state.hpp"
#include "catan/bots/winning/winning_move.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {
namespace {

Move move_for_prompt(const Rules& rules, const View& view, const Memory& memory, const Brief& brief,
                     const Style& style) {
    if (style.searches_for_wins && !brief.stopped()) {
        if (const std::optional<Move> move = winning_move(rules, view, memory, brief)) return *move;
    }
    if (view.prompt() == Prompt::roll && !can_play(view, view.hand, Development::knight))
        return {{Verb::roll}};

    Situation situation(rules, view, memory, brief, style);
    switch (view.prompt()) {
        case Prompt::settle: return place_settlement(situation);
        case Prompt::road: return view.opening ? place_road(situation) : continue_turn(situation);
        case Prompt::roll: return start_turn(situation);
        case Prompt::discard: return discard(situation);
        case Prompt::robber: return move_robber(situation);
        case Prompt::trade: return answer_offer(situation);
        case Prompt::confirm: return close_offer(situation);
        default: return continue_turn(situation);
    }
}

}  // namespace

Decision<Action> choose_move(const Rules& rules, const View& view, const Memory& memory, const Brief& brief,
                             const Style& style) {
    PARLOR_ASSERT(!view.tasks.empty() && view.tasks.back().seat == view.seat);
    const Move move = move_for_prompt(rules, view, memory, brief, style);
    return {move.action, move.reason.get()};
}

}  // namespace parlor::catan::bots
