#include "catan/table/privacy.hpp"
#include "parlor/core/assert.hpp"

#include <utility>

namespace parlor::catan {
namespace {

/// Whether a counter asks the offerer for cards that the offer has not shown them to hold.
bool asks_for_more(const Bargain& bargain) {
    for (const Seat seat : bargain.willing) {
        if (!bargain.offer.give.includes(bargain.answers[seat].give)) return true;
    }
    return false;
}

/// The opening needs no hand, and people answer an offer together.
bool is_played_face_down(const PublicState& shown, SeatSet humans) {
    const bool weighs_counters = shown.prompt() == Prompt::confirm && asks_for_more(shown.bargain);
    return shown.opening || (shown.bargain.asked.meets(humans) && !weighs_counters);
}

}  // namespace

void Privacy::follow(const Seating& seating, const PublicState& shown, Seat asked) {
    const SeatSet humans = seating.local;
    const bool over = shown.winner != Seat::none;
    open_ = over || (humans.empty() && open_hands) ? shown.everyone() : SeatSet{};
    awaited_ = Seat::none;
    if (std::exchange(humans_, humans) != humans) cover();
    ever_human_ = ever_human_ | humans;
    if (humans.empty()) return;

    if (humans.size() == 1) {
        if (ever_human_ == humans || !private_hands.is_on(seating)) holder_ = humans.front();
        if (holder_ == Seat::none) awaited_ = asked;
    } else if (!hides_hands(seating)) {
        if (asked != Seat::none) holder_ = asked;
    } else if (is_played_face_down(shown, humans)) {
        cover();
    } else if (holder_ != (asked == Seat::none ? shown.turn : asked)) {
        cover();
        awaited_ = asked;
    }
}

void Privacy::take_screen() {
    PARLOR_ASSERT(awaited_ != Seat::none);
    holder_ = std::exchange(awaited_, Seat::none);
}

SeatSet Privacy::sight() const {
    return holder_ == Seat::none ? open_ : open_ | SeatSet{holder_};
}

}  // namespace parlor::catan
