#include "catan/bots/winning/winning_move.hpp"

#include <algorithm>

#include "catan/bots/costs.hpp"
#include "catan/bots/decisions/explanations.hpp"
#include "catan/bots/memory/offer_history.hpp"
#include "catan/bots/turn_state.hpp"
#include "catan/bots/winning/sure_win.hpp"
#include "parlor/catan/legal.hpp"

namespace parlor::catan::bots {
namespace {

constexpr int most_cards_asked = 5;
/// An offer that asks for more cards is unlikely to succeed, so it keeps to the limits of an ordinary offer.
constexpr int most_cards_in_a_small_offer = 2;

/// Finds the trades that would win the turn.
class WinningTrades {
public:
    WinningTrades(SureWinSearch& search, const KnownState& known)
        : search_(search), known_(known), hand_(known.state.hands[known.state.turn].cards) {}

    /// Returns those of `seats` who may hold the cards, and with whom the trade would win.
    SeatSet partners(const Terms& terms, SeatSet seats) const {
        SeatSet partners;
        for (const Seat seat : seats) {
            if (!hand_.includes(terms.give) || !known_.rivals.may_hold(seat, terms.get)) continue;
            KnownState next = known_;
            next.trade(seat, terms);
            if (search_.is_sure(next)) partners.insert(seat);
        }
        return partners;
    }

    /// Returns the winning trades that give one card and ask for no more than is needed, the smallest first.
    std::vector<Terms> minimal_trades(SeatSet seats) const {
        std::vector<Terms> found;
        KnownState with_cards = known_;
        for (int count = 1; count <= most_cards_asked; ++count) {
            if (!search_.is_in_reach(known_, count)) continue;
            any_choice(known_.rivals.total(), count, [&](const Cards& get) {
                if (std::ranges::any_of(found, [&](const Terms& less) { return get.includes(less.get); }))
                    return false;
                with_cards.state.hands[known_.state.turn].cards = hand_ + get;
                if (!search_.is_in_reach(with_cards)) return false;
                for (const Resource kind : resources) {
                    const Terms terms{Cards::of(kind), get};
                    if (get[kind] == 0 && !partners(terms, seats).empty()) found.push_back(terms);
                }
                return false;
            });
        }
        return found;
    }

    /// Raises what the terms give to at most `most` cards, of as many kinds as the win can spare.
    Terms with_more_given(Terms terms, int most, SeatSet seats) const {
        seats = partners(terms, seats);
        for (int each = 1; each <= std::ranges::max(hand_.counts); ++each) {
            for (const Resource kind : resources) {
                if (terms.give.size() >= most || terms.get[kind] > 0 || terms.give[kind] != each - 1)
                    continue;
                const Terms more{terms.give + Cards::of(kind), terms.get};
                if (partners(more, seats) == seats) terms = more;
            }
        }
        return terms;
    }

private:
    SureWinSearch& search_;
    const KnownState& known_;
    const Cards& hand_;
};

/// Asks for each card that would win, first at an ordinary price and then for all that the bot can spare.
std::optional<Action> ask_for_the_win(const WinningTrades& trades, const View& view, const Memory& memory,
                                      const Brief& brief) {
    const SeatSet listening = view.rivals_of(view.seat) - brief.left_in_peace;
    if (listening.empty() || memory.offers_this_turn >= most_offers_for_a_win) return std::nullopt;
    const std::vector<Terms> minimal_trades = trades.minimal_trades(listening);
    for (const bool gives_all_spare : {false, true}) {
        for (const Terms& minimal : minimal_trades) {
            const int asked = minimal.get.size();
            const Terms terms = trades.with_more_given(
                minimal, gives_all_spare ? view.hand.cards.size() : asked + 1, listening);
            SeatSet seats =
                yet_to_refuse_this_turn(memory, gives_all_spare ? terms : Terms{.get = terms.get}, listening);
            if (asked > most_cards_in_a_small_offer) {
                if (memory.offers_this_turn >= most_offers_a_turn) continue;
                seats = yet_to_refuse(memory, terms, seats & open_to_offers(view, memory, brief));
            }
            seats = trades.partners(terms, seats);
            if (!seats.empty()) return Action::offer(terms, seats);
        }
    }
    return std::nullopt;
}

std::optional<Move> close_for_the_win(const WinningTrades& trades, const Bargain& bargain, bool wins_anyway,
                                      ListedReason usual_refusal) {
    for (const Seat seat : bargain.willing) {
        if (!trades.partners(bargain.answers[seat], {seat}).empty())
            return Move{Action::confirm(seat), why("wins_after_trade")};
    }
    if (wins_anyway) return Move{{Verb::cancel}, why("wins_without_trade")};
    // Another answer could spoil the offers that are still to be tried.
    if (!trades.partners(bargain.offer, bargain.asked).empty()) return Move{{Verb::cancel}, usual_refusal};
    return std::nullopt;
}

}  // namespace

std::optional<Move> winning_move(const Rules& rules, const View& view, const Memory& memory,
                                 const Brief& brief) {
    if (view.opening || view.turn != view.seat) return std::nullopt;
    if (view.prompt() == Prompt::roll && legal_actions(rules, view).size() == 1) return std::nullopt;

    KnownState known(rules, view, memory);
    Effort effort;
    SureWinSearch search(rules, view, view.seat, effort);
    if (view.prompt() == Prompt::confirm) {
        skip_to_main(known.state);
        return close_for_the_win({search, known}, view.bargain, search.is_sure(known),
                                 explain(rules, view, memory, {Verb::cancel}));
    }
    if (const std::optional<Action> action = search.first_action(known))
        return Move{*action, why_sure_win(rules, known.state, *action)};
    if (view.prompt() != Prompt::main || view.partners_part || !search.is_in_reach(known, most_cards_asked))
        return std::nullopt;
    const std::optional<Action> offer = ask_for_the_win({search, known}, view, memory, brief);
    if (!offer) return std::nullopt;
    // The reason is that of any such offer, so that it tells nothing of hidden points.
    return Move{*offer, explain(rules, view, memory, *offer)};
}

}  // namespace parlor::catan::bots
