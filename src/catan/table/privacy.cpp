#include "catan/table/privacy.hpp"

#include <utility>

#include "catan/table/switches.hpp"

namespace parlor::catan {

void Privacy::follow(const Setup& setup, const PublicState& shown, Seat asked) {
    const SeatSet humans = setup.humans();
    const bool over = shown.winner != Seat::none;
    open_ = over || (humans.empty() && open_hands) ? shown.everyone() : SeatSet{};
    behind_curtain_ = Seat::none;
    if (holder_ != Seat::none && !humans.contains(holder_)) holder_ = Seat::none;

    if (humans.size() <= 1) {
        holder_ = humans.empty() ? Seat::none : humans.front();
    } else if (!curtains.is_on(setup) || shown.opening) {
        // All that the opening deals is dealt in plain sight.
        if (asked != Seat::none) holder_ = asked;
    } else if (shown.bargain.asked.meets(humans)) {
        // People answer an offer together, so nobody's hand may be up.
        holder_ = Seat::none;
    } else if (holder_ != (asked == Seat::none ? shown.turn : asked)) {
        holder_ = Seat::none;
        behind_curtain_ = asked;
    }
}

void Privacy::lift_curtain() {
    holder_ = std::exchange(behind_curtain_, Seat::none);
}

SeatSet Privacy::sight() const {
    return holder_ == Seat::none ? open_ : open_ | SeatSet{holder_};
}

}  // namespace parlor::catan
