// What an action would bring, for a page on which it is being put together.
#include <nlohmann/json.hpp>

#include "catan/online/page/writer.hpp"
#include "catan/session/values.hpp"
#include "catan/text/dealings.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {
namespace {

/// The same terms as trades with the bank, which the page plays one after another.
Json bank_plan_json(const PageWriter& write, const View& view, const Action& offer) {
    BankPlan plan = plan_with_bank(write.game, view, offer.terms, offer.open);
    if (plan.refusal.empty() && !view.hand.cards.includes(offer.terms.give))
        plan.refusal = refusals::cards_not_held;
    for (const Action& trade : plan.trades) {
        const Verdict verdict = check(write.game.rules, view, trade);
        if (verdict && plan.refusal.empty()) plan.refusal = verdict->message;
    }
    if (!plan.refusal.empty()) plan.trades.clear();
    return {{"refusal", write(plan.refusal)},
            {"trades", list_of(plan.trades, [&](const Action& trade) { return write.codec.write(trade); })}};
}

Json notes_on_terms(const PageWriter& write, const View& view, const Action& action) {
    const Terms& terms = action.terms;
    const bool whole = action.open == OpenSide::none && !terms.give.empty() && !terms.get.empty();
    const Outlook outlook =
        whole ? outlook_of_trade(write.game, view, view.seat, view.hand.cards, terms) : Outlook{};
    Json notes{{"text", write(outlook.text)},
               {"good", outlook.pays_for_more},
               {"payable", view.hand.cards.includes(terms.give)}};
    if (action.verb == Verb::offer) notes["bank"] = bank_plan_json(write, view, action);
    return notes;
}

/// The corners that the road would open to a settlement: at its end, or failing that, one road further on.
Message prospect_of_road(const GameInfo& game, const View& view, Edge edge) {
    const Grid& grid = game.grid();
    const Player& player = view.players[view.seat];
    const CornerSet open = open_corners(grid, view);
    const CornerSet reached = grid.ends_of(player.roads) | player.buildings();
    const CornerSet ends = grid.ends_of({edge}) - reached - all_buildings(view);
    const auto richest = [&](CornerSet corners) {
        Corner best = corners.front();
        for (const Corner corner : corners) {
            if (yield_of(game.rules.island, corner).size() > yield_of(game.rules.island, best).size())
                best = corner;
        }
        return describe(game.rules.island, best);
    };
    if (ends.meets(open)) return msg("You could then settle at {hexes}.", {{"hexes", richest(ends & open)}});
    const CornerSet further = (grid.ends_of(grid.edges_at(ends) - all_roads(view)) - reached) & open;
    if (further.empty()) return msg("It leads to no new free corner nearby.");
    return msg("One more road would reach {hexes}.", {{"hexes", richest(further)}});
}

}  // namespace

Json notes_json(const PageWriter& write, const View& view, const Action& action) {
    if (action.verb == Verb::offer || action.verb == Verb::counter)
        return notes_on_terms(write, view, action);
    const bool is_road = action.verb == Verb::build_road;
    return {{"text", is_road ? write(prospect_of_road(write.game, view, action.edge)) : ""}};
}

}  // namespace parlor::catan
