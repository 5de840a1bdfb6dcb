#include "parlor/catan/bots.hpp"

#include "catan/bots/choose_move.hpp"
#include "catan/bots/memory/card_counting.hpp"
#include "catan/bots/memory/offer_history.hpp"
#include "catan/bots/reasons.hpp"
#include "catan/rules/random_play.hpp"

namespace parlor::catan {

std::span<const Reason> all_reasons() {
    return bots::reason_list;
}

void remember(Memory& memory, Seat seat, const Event& event, const PublicState& after) {
    bots::count_cards(memory, event, after);
    bots::note_offers(memory, seat, event, after);
}

Decision<Action> decide(const Rules& rules, const ViewRef& view, const Memory& memory, const Brief& brief) {
    if (is_yardstick(brief.level))
        return {random_action(rules, view.table(), view.hand(), brief.random),
                bots::why("random_move").get()};
    return bots::choose_move(rules, view, memory, brief, bots::style_of(brief.level));
}

}  // namespace parlor::catan
