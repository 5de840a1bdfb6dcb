#pragma once

#include "parlor/catan/event.hpp"

namespace parlor::catan {

/// Carries out one legal step, with all that follows from it.
class Referee {
public:
    Referee(const Rules& rules, State& state, EventSink* sink) : rules_(rules), state_(state), sink_(sink) {}

    void act(const Action& action);
    void end_turn();
    void resolve(Roll roll);
    void resolve(Development card);
    void resolve(Resource stolen);
    void finish(Seat winner, bool adjourned);
    /// Ends the game if the player whose turn it is has the points, and says whether it did.
    bool settle_victory();

private:
    template <class T>
    void emit(const T& event) {
        if (sink_ != nullptr) sink_->on_event(event, state_);
    }
    const Grid& grid() const { return rules_.grid(); }
    Player& player() { return state_.players[state_.turn]; }
    Hand& hand() { return state_.hands[state_.turn]; }
    void ask(Prompt prompt) { state_.tasks.push_back({prompt, state_.turn}); }
    /// Pushes a task for each of these seats, so that they come off the stack in turn order from the next
    /// seat.
    void ask_rivals(Prompt prompt, SeatSet seats);

    /// Either seat may be Seat::none, the bank.
    void move_cards(Seat from, Seat to, const Cards& cards);
    /// Takes the cost at the main prompt. At any other prompt the piece is free, and that task is popped.
    Cards pay(const Cards& cost);

    void begin_turn(Seat seat);
    void continue_opening();
    void produce(HexSet hexes, CornerSet corners);
    /// Pays out a roll quickly when no event is wanted. If the bank would run short, it does nothing and
    /// returns false.
    bool produce_without_events(HexSet hexes);
    /// Pays every claim `times` over, or takes it back with -1. Returns whether the bank had the cards.
    bool pay_claims(HexSet hexes, int times);
    void call_robber();
    void move_robber(Hex hex, Seat victim);

    void build_road(Edge edge);
    void build_settlement(Corner corner);
    void build_city(Corner corner);
    void drop_roads_that_cannot_be_placed();
    void decide_longest_road();
    void move_award(Award award, Seat to);

    void play(Development card);
    void play_knight();
    void play_monopoly(Resource resource);

    void offer(const Action& action);
    void answer(const Action& action);
    void close_offer(Seat partner, bool withdrawn);

    const Rules& rules_;
    State& state_;
    EventSink* sink_;
};

}  // namespace parlor::catan
