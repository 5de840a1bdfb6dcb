#include "monopoly/bots/audit.hpp"

#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly::testing {

void WasteAudit::watch(const State& state, const Decision<Action>& decision) {
    const Action& action = decision.action;
    const Seat seat = pending(state).seat;
    const bool last_round = state.round == monopoly::last_round(rules_, state);
    Doings& doings = doings_[seat];
    if (names_square(action.verb)) return watch_property(state, doings, action);

    const bool gives_up = action.verb == Verb::pass || action.verb == Verb::decline ||
                          (action.verb == Verb::end_turn && !last_round);
    note(gives_up && doings.raised, "cash raised and not used");
    if (action.verb == Verb::pay_debt && !last_round) {
        const Money left = state.players[seat].cash - state.waiting_for<task::Debt>()->payment.amount;
        for (const Square deed : doings.raised_on)
            note(rules_.board[deed].mortgage_value() <= left, "a mortgage that the debt did not need");
    }
    doings.raised = false;
    doings.raised_on = {};
    note(action.verb == Verb::pay_fine && state.jail_cards(seat) > 0, "the fine paid with a card in hand");
    if (action.verb == Verb::done) doings.kept = state.waiting_for<task::Lift>()->deeds;
    if (action.verb == Verb::decline) {
        const Square deed = state.waiting_for<task::Buy>()->square;
        declined_ = state.players[seat].cash >= rules_.board[deed].price ? deed : no_square;
    }
    if (const auto* auction = state.waiting_for<task::Auction>();
        auction != nullptr && !last_round && goal_winner(rules_, state) != seat)
        watch_auction(state, *auction, action);
    if (action.verb == Verb::roll || action.verb == Verb::accept || action.verb == Verb::declare_bankruptcy) {
        doings_ = {};
        declined_ = no_square;
    }
}

void WasteAudit::watch_property(const State& state, Doings& doings, const Action& action) {
    doings.raised = false;
    if (action.verb == Verb::build) {
        note(doings.sold, "a building sold and built again");
        doings.built = true;
    } else if (action.verb == Verb::unmortgage) {
        note(doings.mortgaged.contains(action.square), "a mortgage lifted as soon as made");
        note(doings.kept.contains(action.square) && prompt(state) != Prompt::lift, "a second fee");
        doings.lifted.insert(action.square);
    } else if (action.verb == Verb::mortgage) {
        note(doings.lifted.contains(action.square), "a mortgage made as soon as lifted");
        doings.mortgaged.insert(action.square);
        doings.raised_on.insert(action.square);
        doings.raised = true;
    } else {
        note(doings.built, "a building sold as soon as built");
        doings.sold = doings.raised = true;
    }
}

void WasteAudit::watch_auction(const State& state, const task::Auction& auction, const Action& action) {
    const SquareInfo& deed = rules_.board[auction.square];
    Money enough = auction.high_bid + 1;
    for (const Seat rival : SeatSet::first(state.seats) - SeatSet{auction.asked}) {
        if (!auction.passed[rival]) enough = std::max(enough, raisable(rules_, state, rival));
    }
    note(action.amount > enough, "a bid higher than any rival could beat");
    note(auction.asked == state.turn && auction.square == declined_ && action.amount > deed.price,
         "a bid above the price just declined");
    note(action.verb == Verb::pass &&
             auction.high_bid < std::min(deed.mortgage_value(), state.players[auction.asked].cash),
         "a pass on a deed that mortgages for more");
}

void WasteAudit::note(bool wasteful, const char* what) {
    if (wasteful) findings_.insert(what);
}

}  // namespace parlor::monopoly::testing
