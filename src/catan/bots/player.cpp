#include "catan/bots/player.hpp"

#include "catan/bots/discarding.hpp"
#include "catan/bots/opening.hpp"
#include "catan/bots/robber.hpp"
#include "catan/bots/trading.hpp"
#include "catan/bots/turn.hpp"
#include "catan/bots/winning/winning_move.hpp"

namespace parlor::catan::bots {

Move choose_move(const Rules& rules, const View& view, const Memory& memory, const Brief& brief,
                 const Style& style) {
    if (style.sees_wins && !brief.stopped()) {
        if (const std::optional<Move> move = winning_move(rules, view, memory, brief)) return *move;
    }
    const bool has_knight = !view.card_played && view.hand.developments[Development::knight] >
                                                     view.hand.fresh[Development::knight];
    if (view.prompt() == Prompt::roll && !has_knight) return {{Verb::roll}};

    Situation now(rules, view, memory, brief, style);
    switch (view.prompt()) {
        case Prompt::settle: return place_settlement(now);
        case Prompt::road: return view.opening ? place_road(now) : go_on(now);
        case Prompt::roll: return start_turn(now);
        case Prompt::discard: return discard(now);
        case Prompt::robber: return move_robber(now);
        case Prompt::trade: return answer_offer(now);
        case Prompt::confirm: return close_offer(now);
        default: return go_on(now);
    }
}

}  // namespace parlor::catan::bots
