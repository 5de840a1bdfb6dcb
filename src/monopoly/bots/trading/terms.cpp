// "What would it take?" The terms are found by putting offers to the bot itself, so they cannot drift from
// what it does at the table.
#include <algorithm>
#include <vector>

#include "monopoly/bots/advice.hpp"
#include "monopoly/bots/trading/trade_valuation.hpp"

namespace parlor::monopoly {
namespace {

using bots::round_sum;
using bots::rounded_down;
using bots::with_payment;

struct TermsSearch {
    const Rules& rules;
    const State& state;
    const Memory& memory;
    Brief brief;

    Action action_of(const Offer& offer) const {
        if (prompt(state) == Prompt::trade)
            return {.verb = Verb::counter, .give = offer.give, .get = offer.get};
        return {.verb = Verb::offer, .to = offer.to, .give = offer.give, .get = offer.get};
    }

    bool is_legal(const Offer& offer) const { return !check(rules, state, offer.from, action_of(offer)); }

    /// `offer` must be legal.
    Decision<Action> answer(const Offer& offer) const {
        View view{state, offer.to};
        apply(rules, view.state, action_of(offer));
        return decide(rules, view, memory, brief);
    }

    bool accepts(const Offer& offer) const {
        return !brief.stopped() && answer(offer).action.verb == Verb::accept;
    }

    /// Every legal round payment for these goods, from the lowest.
    std::vector<Money> payments_for(const Offer& goods) const {
        std::vector<Money> payments;
        for (Money sum = -rounded_down(state.players[goods.to].cash); sum <= state.players[goods.from].cash;
             sum += round_sum) {
            if (is_legal(with_payment(goods, sum))) payments.push_back(sum);
        }
        return payments;
    }

    std::optional<Offer> at_its_price(const Offer& goods) const {
        const std::vector<Money> payments = payments_for(goods);
        if (payments.empty() || !accepts(with_payment(goods, payments.back()))) return std::nullopt;
        const auto refused = [&](Money sum) { return !accepts(with_payment(goods, sum)); };
        return with_payment(goods, *std::partition_point(payments.begin(), payments.end() - 1, refused));
    }

    /// What the maker has left of each group, the cheapest first.
    std::vector<SquareSet> lots_to_add(const Offer& draft) const {
        std::vector<SquareSet> lots;
        for (const SquareSet group : rules.board.groups) {
            const SquareSet lot = (group & state.players[draft.from].deeds) - draft.give.deeds;
            if (!lot.empty() && !group.meets(draft.get.deeds)) lots.push_back(lot);
        }
        std::ranges::stable_sort(lots, {}, [&](SquareSet lot) { return face_value(rules, state, lot); });
        return lots;
    }
};

Terms find_terms(const TermsSearch& bot, const Offer& draft) {
    const State& state = bot.state;
    const auto* open = state.waiting_for<task::Trade>();
    const bool has_goods = !with_payment(draft, 0).give.empty() || !with_payment(draft, 0).get.empty();
    if (!has_goods) return {std::nullopt, bots::why("names_no_goods").get()};
    if (!state.playing(draft.from) || !state.playing(draft.to) ||
        (open != nullptr && open->offer.from != draft.to)) {
        return {std::nullopt, bots::why("trade_not_allowed").get()};
    }
    if (bot.is_legal(draft)) {
        const Decision<Action> answer = bot.answer(draft);
        if (answer.action.verb == Verb::accept) return {draft, answer.reason};
    }
    if (const auto offer = bot.at_its_price(draft)) return {offer, bots::why("price_suits").get()};
    if (!with_payment(draft, 0).get.empty()) {
        for (const SquareSet lot : bot.lots_to_add(draft)) {
            Offer goods = draft;
            goods.give.deeds |= lot;
            if (const auto offer = bot.at_its_price(goods))
                return {offer, bots::why("cash_is_not_enough").get()};
        }
    }
    if (bot.payments_for(draft).empty()) return {std::nullopt, bots::why("trade_not_allowed").get()};
    return {std::nullopt, bots::why("no_price_suits").get()};
}

}  // namespace

Terms terms_for(const Rules& rules, const State& state, const Memory& memory, Level level, const Offer& draft,
                const std::stop_token& stop) {
    const TermsSearch bot{rules, state, memory, {.level = level, .stop = stop}};
    const Terms terms = find_terms(bot, draft);
    // A hurried answer is not the one that the bot would give at the table.
    return bot.brief.stopped() ? Terms{std::nullopt, bots::why("interrupted").get()} : terms;
}

}  // namespace parlor::monopoly
