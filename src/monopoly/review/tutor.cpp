#include "monopoly/review/tutor.hpp"

#include <algorithm>
#include <limits>

#include "monopoly/review/contrasts.hpp"
#include "monopoly/review/move_facts.hpp"
#include "monopoly/text/hints.hpp"
#include "monopoly/text/items.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

constexpr int opening_rounds = 8;
/// A move that is missed again within so many rounds is the same mistake.
constexpr int rounds_of_a_habit = 4;
constexpr int whole_game = std::numeric_limits<int>::max();

// A topic's id is one of these, plus a seat, a square or a verb.
constexpr int raising_topic = 1;
constexpr int spending_topic = 2;
constexpr int jail_topic = 3;
constexpr int missed_trade_topic = 4;
constexpr int sale_topic = 100;
constexpr int trade_topic = 200;
constexpr int refusal_topic = 300;
constexpr int missed_move_topic = 400;

/// Whether the seat could build or lift a mortgage, if only after raising the cash.
bool could_invest(const Rules& rules, const State& state, Seat seat) {
    const Player& player = state.players[seat];
    for (const Square deed : player.deeds) {
        if (!check(rules, state, seat, {Verb::unmortgage, deed})) return true;
        const bool has_room =
            rules.board.streets.contains(deed) && state.level(deed) < rules.options.hotel_level();
        if (has_room && player.deeds.includes(rules.board.group_of(deed))) return true;
    }
    return false;
}

/// Whether rivals hold all that the seat lacks of a group of streets.
bool could_trade_for_group(const Rules& rules, const State& state, Seat seat) {
    const SquareSet own = state.players[seat].deeds;
    const SquareSet unsold = unsold_deeds(rules, state);
    return std::ranges::any_of(rules.board.groups, [&](SquareSet group) {
        return group.meets(own & rules.board.streets) && !own.includes(group) && !group.meets(unsold);
    });
}

bool holds_back(const Action& action) {
    return action.verb == Verb::roll || action.verb == Verb::end_turn || action.verb == Verb::reject ||
           action.verb == Verb::decline || action.verb == Verb::pass || action.verb == Verb::done;
}

bool raises_cash(const Action& action) {
    return action.verb == Verb::mortgage || action.verb == Verb::sell_building ||
           action.verb == Verb::sell_all;
}

bool leaves_jail(const Action& action) {
    return action.verb == Verb::pay_fine || action.verb == Verb::use_jail_card;
}

}  // namespace

bool Tutor::is_choice(const Rules& rules, const State& state, const Action& action) {
    const Seat seat = pending(state).seat;
    const auto could = [&](Verb verb) { return !check(rules, state, seat, {verb}); };
    switch (action.verb) {
        case Verb::roll: return could(Verb::pay_fine) || could(Verb::use_jail_card);
        case Verb::end_turn:
            return could_invest(rules, state, seat) || could_trade_for_group(rules, state, seat);
        case Verb::done: return could_invest(rules, state, seat);
        case Verb::pay_debt: return false;
        case Verb::declare_bankruptcy:
            return raisable(rules, state, seat) >= state.waiting_for<task::Debt>()->payment.amount;
        case Verb::decline: return raisable(rules, state, seat) >= rules.board[deed_on_sale(state)].price;
        case Verb::pass: return raisable(rules, state, seat) > state.waiting_for<task::Auction>()->high_bid;
        case Verb::reject: return could(Verb::accept);
        default: return true;
    }
}

std::optional<int> Tutor::run_of(const State& state, const Action& action) {
    if (action.verb != Verb::bid) return std::nullopt;
    return state.round * square_count + deed_on_sale(state);
}

bool Tutor::in_opening(const State& state) {
    return state.round <= opening_rounds;
}

Message Tutor::opening_meaning() {
    return msg_n("The opening is the first round.", "The opening is the first {count} rounds.",
                 opening_rounds);
}

bool Tutor::is_routine(const Action& action) {
    return holds_back(action) || raises_cash(action);
}

review::Topic Tutor::topic(const View& view, const Action& played, const Action& better) {
    if (const std::optional<Offer> deal = deal_of(view, played))
        return {trade_topic + index(deal->to), 1, false};
    if (better.verb == Verb::offer) return {missed_trade_topic, whole_game, false};
    if (leaves_jail(played) || leaves_jail(better)) return {jail_topic, rounds_of_a_habit};
    if (raises_cash(played)) return {raising_topic, 0};
    switch (played.verb) {
        case Verb::build:
        case Verb::unmortgage: return {spending_topic, 0};
        case Verb::buy:
        case Verb::decline:
        case Verb::bid:
        case Verb::pass: return {sale_topic + deed_on_sale(view.state), 0};
        case Verb::reject:
            return {refusal_topic + index(view.state.waiting_for<task::Trade>()->offer.from),
                    rounds_of_a_habit, false};
        case Verb::roll:
        case Verb::end_turn: {
            // A mortgage is better than passing the turn only as the first step to a house.
            const Verb missed = better.verb == Verb::mortgage ? Verb::build : better.verb;
            return {missed_move_topic + static_cast<int>(missed), rounds_of_a_habit};
        }
        default: return {};
    }
}

Message Tutor::words(const View& view, const Action& action) const {
    const GameInfo info = game();
    const State& state = view.state;
    const auto deed = [&] { return Argument{"deed", info.square_name(deed_on_sale(state))}; };
    switch (action.verb) {
        case Verb::bid: return msg("Bid {amount} for {deed}.", {{"amount", dollars(action.amount)}, deed()});
        case Verb::pass: return msg("Drop out of the auction for {deed}.", {deed()});
        case Verb::decline:
            return rules_->options.auctions ? msg("Put {deed} up for auction.", {deed()})
                                            : msg("Leave {deed} with the Bank.", {deed()});
        case Verb::accept: {
            const Offer& offer = state.waiting_for<task::Trade>()->offer;
            return msg("Give {rival} {give} for {get}.", {{"rival", info.name(offer.from)},
                                                          {"give", list_bundle(info, state, offer.get)},
                                                          {"get", list_bundle(info, state, offer.give)}});
        }
        case Verb::reject:
            return msg("Reject {rival}'s offer.",
                       {{"rival", info.name(state.waiting_for<task::Trade>()->offer.from)}});
        default: return hint_for(info, state, action);
    }
}

Message Tutor::contrast(const View& view, const Action& played, const Action& better,
                        const Message& reason) const {
    Message fault = fault_of(game(), view, played, better);
    // The reason for holding back would only say the fault again.
    if (!fault.empty() && holds_back(better)) return fault;
    // What two moves of one kind both do is no reason for either.
    if (fault.empty() && played.verb == better.verb && names_square(played.verb))
        return review::joined_contrast({}, {}, reason);
    if (Message haggle = contrast_of_prices(view, played, better); !haggle.empty()) return haggle;
    return review::joined_contrast(fault, merit(view, better), reason);
}

Message Tutor::merit(const View& view, const Action& action) const {
    return merit_of(game(), view, action);
}

}  // namespace parlor::monopoly
