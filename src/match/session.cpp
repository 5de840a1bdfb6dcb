#include "match/session.hpp"

#include <algorithm>
#include <cmath>

#include "match/find_named.hpp"

namespace parlor {
namespace {

constexpr int most_turns_foreseen = 10'000;

}  // namespace

Session::Session(const GameKind& kind, Setup setup) : kind_(&kind), setup_(std::move(setup)) {
    for (const SeatSetup& seat : setup_.seats) require_controller(kind, seat.controller);
    // It is needed only to start the game, and can be large.
    setup_.earlier_data.reset();
}

void Session::hand_over(Seat seat, Controller controller) {
    require_controller(*kind_, controller);
    setup_.seats.at(index(seat)).controller = controller;
    standing_orders_[seat] = {};
}

void Session::replace_seats(const std::vector<SeatSetup>& seats) {
    PARLOR_ASSERT(seats.size() == setup_.seats.size());
    for (const Seat seat : setup_.everyone()) {
        const Controller controller = seats[index(seat)].controller;
        if (controller != setup_[seat].controller) hand_over(seat, controller);
    }
    setup_.seats = seats;
}

void Session::set_switch(Seat seat, std::string_view id, bool on) {
    (seat == Seat::none ? setup_.switches : setup_.seats.at(index(seat)).switches)[std::string(id)] = on;
}

std::optional<int> Session::turns_left() const {
    if (time_limit() == 0) return std::nullopt;
    // One turn at the stated pace stands in for those that have not been played yet.
    const double pace = (clock_.seconds() + kind().seconds_a_turn) / (progress().turns + 1);
    return static_cast<int>(std::min((time_limit() - clock_.seconds()) / pace, double{most_turns_foreseen}));
}

void Session::run_clock(double seconds) {
    if (clock_.seconds() >= time_limit() || over()) return;
    clock_.run_to(std::min<double>(clock_.seconds() + seconds, time_limit()), steps(), progress().turns);
}

std::optional<int> Session::seconds_left_at(std::size_t at) const {
    if (time_limit() == 0) return std::nullopt;
    const double used = at == steps() ? clock_.seconds() : clock_.seconds_at(at);
    return std::max(static_cast<int>(std::ceil(time_limit() - used)), 0);
}

void Session::reseat(const Setup& setup) {
    if (setup.seats.size() != setup_.seats.size())
        throw Error("bad_seats", msg_n("this game has {count} seat", "this game has {count} seats",
                                       std::ssize(setup_.seats)));
    for (const SeatSetup& seat : setup.seats) require_controller(*kind_, seat.controller);
    setup_.seats = setup.seats;
    setup_.seed = setup.seed;
    setup_.real_dice = setup.real_dice;
    setup_.switches = setup.switches;
    cancel_standing_orders();
}

void require_controller(const GameKind& kind, Controller controller) {
    if (controller == Level::baseline && !kind.has_baseline)
        throw Error("bad_seats", msg("{game} has no baseline bot", {{"game", verbatim(kind.id)}}));
}

const GameKind& find_game(Games games, std::string_view id) {
    return *find_named(games, &GameKind::id, id, [](const Arguments& names) {
        return msg("unknown game {name}; choose from {choices}", names);
    });
}

}  // namespace parlor
