#include "parlor/catan/bots.hpp"

#include "catan/bots/choose_move.hpp"
#include "catan/bots/memory/card_counting.hpp"
#include "catan/bots/memory/offer_history.hpp"
#include "catan/bots/reasons.hpp"
#include "catan/rules/random_play.hpp"

namespace parlor::catan {
namespace {

/// Training sees few games that last longer. In such a game the network might never think a point worth its
/// cards, so Hard goes on as Medium.
constexpr int last_round_for_the_network = 60;

}  // namespace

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
    const bool drags_on = brief.level == Level::hard && view.table().round > last_round_for_the_network;
    return bots::choose_move(rules, view, memory, brief,
                             bots::style_of(drags_on ? Level::medium : brief.level));
}

Weighing<Action> weigh(const Rules& rules, const ViewRef& view, const Memory& memory, const Brief& brief,
                       const std::optional<Action>& also) {
    Brief as_hard = brief;
    as_hard.level = Level::hard;
    const Decision<Action> best = decide(rules, view, memory, as_hard);
    Weighing<Action> moves{{best.action, best.reason}};
    if (also && *also != best.action) moves.push_back({*also, {}});
    return moves;
}

PerSeat<float> estimate_chances(const Rules& /*rules*/, const State& state) {
    PerSeat<float> chances;
    for (const Seat seat : SeatSet::first(state.seats)) chances[seat] = 1.F / state.seats;
    return chances;
}

}  // namespace parlor::catan
