#include "catan/bots/winning/winning_move.hpp"

#include <algorithm>

#include "catan/bots/costs.hpp"
#include "catan/bots/manners.hpp"
#include "catan/bots/reasons.hpp"
#include "catan/bots/winning/sure_win.hpp"
#include "parlor/catan/legal.hpp"

namespace parlor::catan::bots {
namespace {

constexpr int most_cards_asked = 5;
/// An offer for more is a long shot, and keeps to the manners of any other offer.
constexpr int most_cards_pressed_for = 2;

/// The trades that would win the turn.
class WinningTrades {
public:
    WinningTrades(SureWin& search, const Outlook& now)
        : search_(search), now_(now), hand_(now.state.hands[now.state.turn].cards) {}

    /// Those of the seats who may hold the cards, and with whom the trade would win.
    SeatSet partners(const Terms& terms, SeatSet seats) const {
        SeatSet partners;
        for (const Seat seat : seats) {
            if (!hand_.includes(terms.give) || !now_.rivals.may_hold(seat, terms.get)) continue;
            Outlook next = now_;
            next.trade(seat, terms);
            if (search_.holds(next)) partners.insert(seat);
        }
        return partners;
    }

    /// Those that give one card and ask for no more than is needed, the least asked first.
    std::vector<Terms> barest(SeatSet seats) const {
        std::vector<Terms> found;
        Outlook gifted = now_;
        for (int count = 1; count <= most_cards_asked; ++count) {
            if (!search_.is_in_reach(now_, count)) continue;
            any_choice(now_.rivals.total(), count, [&](const Cards& get) {
                if (std::ranges::any_of(found, [&](const Terms& less) { return get.includes(less.get); }))
                    return false;
                gifted.state.hands[now_.state.turn].cards = hand_ + get;
                if (!search_.is_in_reach(gifted)) return false;
                for (const Resource kind : resources) {
                    const Terms terms{Cards::of(kind), get};
                    if (get[kind] == 0 && !partners(terms, seats).empty()) found.push_back(terms);
                }
                return false;
            });
        }
        return found;
    }

    /// Gives up to `most` cards in all, of as many kinds as the win can spare.
    Terms sweetened(Terms terms, int most, SeatSet seats) const {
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
    SureWin& search_;
    const Outlook& now_;
    const Cards& hand_;
};

/// It first asks for each card that would do, at a price that draws no eye, and then offers all that it can
/// spare.
std::optional<Move> ask_for_the_win(const WinningTrades& trades, const View& view, const Memory& memory,
                                    const Brief& brief) {
    const SeatSet listening = view.rivals_of(view.seat) - brief.left_in_peace;
    if (listening.empty() || memory.offers_this_turn >= most_offers_for_a_win) return std::nullopt;
    const std::vector<Terms> barest = trades.barest(listening);
    for (const bool lavish : {false, true}) {
        for (const Terms& bare : barest) {
            const int asked = bare.get.size();
            const Terms terms =
                trades.sweetened(bare, lavish ? view.hand.cards.size() : asked + 1, listening);
            SeatSet seats =
                yet_to_refuse_this_turn(memory, lavish ? terms : Terms{.get = terms.get}, listening);
            if (asked > most_cards_pressed_for) {
                if (memory.offers_this_turn >= most_offers_a_turn) continue;
                seats = yet_to_refuse(memory, terms, seats & open_to_offers(view, memory, brief));
            }
            seats = trades.partners(terms, seats);
            if (!seats.empty()) return Move{Action::offer(terms, seats), why_offer};
        }
    }
    return std::nullopt;
}

std::optional<Move> close_for_the_win(const WinningTrades& trades, const Bargain& bargain, bool wins_anyway) {
    for (const Seat seat : bargain.willing) {
        if (!trades.partners(bargain.answers[seat], {seat}).empty())
            return Move{Action::confirm(seat), "with that trade, the game is sure to be won in this turn"};
    }
    if (wins_anyway) return Move{{Verb::cancel}, "the game can be won in this turn without it"};
    // Another answer could spoil the offers that are still to be tried.
    if (!trades.partners(bargain.offer, bargain.asked).empty())
        return Move{{Verb::cancel}, "no answer is good enough"};
    return std::nullopt;
}

}  // namespace

std::optional<Move> winning_move(const Rules& rules, const View& view, const Memory& memory,
                                 const Brief& brief) {
    if (view.opening || view.turn != view.seat) return std::nullopt;
    if (view.prompt() == Prompt::roll && legal_actions(rules, view).size() == 1) return std::nullopt;

    Outlook now(rules, view, memory);
    SureWin search(rules, view, view.seat);
    if (view.prompt() == Prompt::confirm) {
        now.skip_to_main();
        return close_for_the_win({search, now}, view.bargain, search.holds(now));
    }
    if (const std::optional<Action> action = search.first_action(now))
        return Move{*action, why_sure_win(rules, now.state, *action)};
    return view.prompt() == Prompt::main ? ask_for_the_win({search, now}, view, memory, brief) : std::nullopt;
}

}  // namespace parlor::catan::bots
