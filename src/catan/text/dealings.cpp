#include "catan/text/dealings.hpp"

#include <algorithm>

#include "catan/text/prompts.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {

Cards cost_of(const Costs& costs, Verb verb) {
    switch (verb) {
        case Verb::build_road: return costs.road;
        case Verb::build_settlement: return costs.settlement;
        case Verb::build_city: return costs.city;
        case Verb::buy_development: return costs.development;
        default: return {};
    }
}

Message name_of_purchase(const GameInfo& game, Verb verb) {
    if (verb == Verb::build_road) return msg("Road");
    if (verb == Verb::build_settlement) return msg("Settlement");
    return verb == Verb::build_city ? msg("City") : msg("{deck} card", {{"deck", deck_name(game.theme)}});
}

const Harbor* harbor_at(const Island& island, Corner corner) {
    const auto* found = std::ranges::find_if(island.harbors(), [&](const Harbor& harbor) {
        return island.grid()[corner].edges.contains(harbor.edge);
    });
    return found == island.harbors().end() ? nullptr : found;
}

BankPlan plan_with_bank(const GameInfo& game, const PublicState& state, const Terms& terms, OpenSide open) {
    if (open != OpenSide::none) return {.refusal = refusals::bank_needs_names};
    if (terms.give.empty() || terms.get.empty()) return {.refusal = refusals::terms_missing};
    const auto rate_of = [&](Resource give) {
        return best_rate(game.rules.island, state.players[state.turn].buildings(), give);
    };
    std::vector<Resource> lots;
    for (const Resource give : resources) {
        const int rate = rate_of(give);
        if (terms.give[give] % rate != 0) return {.refusal = refusals::not_a_multiple(rate, give)};
        lots.insert(lots.end(), terms.give[give] / rate, give);
    }
    if (std::ssize(lots) != terms.get.size())
        return {.refusal = refusals::buys_another_number(static_cast<int>(lots.size()))};
    if (!state.bank.includes(terms.get)) return {.refusal = refusals::bank_lacks_cards};
    BankPlan plan;
    for (int at = 0; at < terms.get.size(); ++at)
        plan.trades.push_back(Action::bank_trade(lots[at], rate_of(lots[at]), terms.get.nth(at)));
    return plan;
}

}  // namespace parlor::catan
