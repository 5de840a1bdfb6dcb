#include "catan/table/privacy.hpp"

#include <utility>

#include "parlor/core/assert.hpp"

namespace parlor::catan {
namespace {

/// The opening needs no hand, and several people answer an offer together.
bool is_played_face_down(const PublicState& shown, SeatSet humans) {
    return shown.opening || (shown.prompt() == Prompt::trade && (shown.bargain.asked & humans).size() > 1);
}

}  // namespace

void Privacy::follow(const Seating& seating, const PublicState& shown, Seat asked) {
    const SeatSet humans = seating.local;
    const bool over = shown.winner != Seat::none;
    open_ = over || (humans.empty() && open_hands) ? shown.everyone() : SeatSet{};
    if (std::exchange(humans_, humans) != humans) cover();
    ever_human_ = ever_human_ | humans;
    invited_ = Seat::none;
    overlooked_ =
        !humans.empty() && (ever_human_.size() > 1 || seating.online) && private_hands.is_on(seating);

    if (!overlooked_) {
        if (humans.size() == 1) holder_ = humans.front();
        if (asked != Seat::none) holder_ = asked;
        return;
    }
    if (hides_hands(seating) && holder_ != asked) cover();
    if (holder_ == Seat::none && !is_played_face_down(shown, humans)) invited_ = asked;
}

void Privacy::show_hand() {
    PARLOR_ASSERT(invited_ != Seat::none);
    holder_ = std::exchange(invited_, Seat::none);
}

SeatSet Privacy::sight() const {
    return holder_ == Seat::none ? open_ : open_ | SeatSet{holder_};
}

}  // namespace parlor::catan
