#include "parlor/catan/bots.hpp"

#include "catan/bots/choose_move.hpp"
#include "catan/bots/expert/estimate.hpp"
#include "catan/bots/expert/expert.hpp"
#include "catan/bots/memory/card_counting.hpp"
#include "catan/bots/memory/offer_history.hpp"
#include "catan/bots/reasons.hpp"
#include "catan/rules/random_play.hpp"

namespace parlor::catan {
namespace {

/// Training sees few games that last longer. In such a game the network might never think a point worth its
/// cards, so Hard and Expert go on as Medium.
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
    const bool has_network = brief.level == Level::hard || brief.level == Level::expert;
    const Level level =
        has_network && view.table().round > last_round_for_the_network ? Level::medium : brief.level;
    if (level == Level::expert) return bots::expert_move(rules, view, memory, brief);
    return bots::choose_move(rules, view, memory, brief, bots::style_of(level));
}

Weighing<Action> weigh(const Rules& rules, const ViewRef& view, const Memory& memory, const Brief& brief,
                       const std::optional<Action>& also) {
    return bots::weigh_moves(rules, view, memory, brief, also);
}

PerSeat<float> estimate_chances(const Rules& rules, const State& state) {
    return bots::chances_at_a_glance(bots::Evaluator(rules, bots::style_of(Level::expert)), state);
}

}  // namespace parlor::catan
