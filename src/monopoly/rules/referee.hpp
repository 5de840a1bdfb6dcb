#pragma once

#include "monopoly/rules/limits.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {

/// Carries out one checked action or outcome, and everything that follows until the game waits again.
/// Events are emitted after the change that they tell of. Each source file holds one part of the rules.
class Referee {
public:
    Referee(const Rules& rules, State& state, EventSink* sink)
        : rules_(rules), board_(rules.board), options_(rules.options), state_(state), sink_(sink) {}

    // referee.cpp
    void act(Seat seat, const Action& action);
    void end_turn();
    void resolve(const Outcome& outcome);
    void finish(event::GameOver::By by);

private:
    enum class Arrival : std::uint8_t { ordinary, by_next_card };

    template <class T>
    void emit(const T& event) {
        if (sink_ != nullptr) sink_->on_event(event, state_);
    }
    template <class T>
    T pop() {
        const T task = std::get<T>(state_.tasks.back());
        state_.tasks.pop_back();
        return task;
    }
    template <class T>
    void push(const T& task) {
        // The task is set in place, because copying a Task that was only just written stalls the processor.
        static constexpr Task blank;
        state_.tasks.push_back(blank);
        state_.tasks.back().emplace<T>(task);
    }
    /// Replaces the top task.
    template <class T>
    void replace(const T& task) {
        state_.tasks.back().emplace<T>(task);
    }
    Player& mover() { return state_.players[state_.turn]; }

    // referee.cpp
    void run_automatic_tasks();
    void finish_move(bool roll_again);
    void run_rare_task();

    // moving.cpp
    void throw_landed(Roll roll);
    void roll_freely(Roll roll);
    void roll_in_jail(Roll roll);
    void move(int steps, Arrival arrival = Arrival::ordinary);
    void advance(int steps, event::Moved::By by);
    void pay_salary();
    void land(Arrival arrival);
    void land_on_deed(Arrival arrival, int pips);
    void charge_rent(const Rent& rent);
    void send_to_jail(bool for_doubles);
    void release(event::Released::By by);

    // speed_die.cpp
    void follow_speed_die(Roll roll);
    void take_chosen_move(int steps);
    void take_bonus_move(task::BonusMove bonus);

    // cards.cpp
    void start_draw(Deck deck);
    void play_card(Drawn drawn);
    void charge_each_rival(Money amount, bool drawer_pays);
    void hand_over_jail_cards(Seat from, Seat to, int count);

    // property.cpp
    void buy(Seat seat, Square square, Money price, bool at_auction);
    void build(Seat seat, Square square);
    void sell_building(Seat seat, Square square);
    void sell_all(Seat seat, Square square);
    void mortgage(Seat seat, Square square);
    void unmortgage(Seat seat, Square square);
    void set_level(Square square, int level);
    void hand_over_deeds(Seat from, Seat to, SquareSet deeds);
    void announce_groups(Seat seat, SquareSet gained);

    // dealing.cpp
    void open_auction(Square square, Seat first);
    void answer_auction(Seat seat, const Action& action);
    void offer(const Offer& terms, int counters_left);
    void accept();
    void queue_fees_and_lift(Seat seat, SquareSet received, bool may_lift);

    // debts.cpp
    void pay(const Payment& payment);
    void charge(const Payment& payment);
    void go_bankrupt(Seat seat, const Payment* debt);
    void sell_estate(task::SellEstate estate);

    const Rules& rules_;
    const Board& board_;
    const Options& options_;
    State& state_;
    EventSink* sink_;
};

}  // namespace parlor::monopoly
