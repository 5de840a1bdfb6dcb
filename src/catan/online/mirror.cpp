#include "catan/online/mirror.hpp"

#include "catan/online/mirror_deal.hpp"
#include "catan/online/online_rules.hpp"
#include "catan/session/kind.hpp"
#include "guest/coded_mirror.hpp"

namespace parlor::catan {
namespace {

/// guest/seen_match.hpp explains each member.
struct Mirrored : Online {
    struct Secrets {
        explicit Secrets(const State& state) : hands(state.hands), deck(state.deck) {}

        void put_in(State& state) const {
            state.hands = hands;
            state.deck = deck;
        }

        PerSeat<Hand> hands;
        Developments deck;
    };

    static constexpr auto deal_for = &deal_stand_ins;

    /// Unlike a host's, it turns up no hand at the end, since those that are out of sight are made up.
    static TableView view_for(SeatSet seats, const State& state) {
        TableView view{state};
        for (const Seat seat : seats) view.hands[seat] = state.hands[seat];
        return view;
    }
};

}  // namespace

guest::MirroredGame mirrored_game() {
    return guest::mirrored_game_of<Mirrored>(game_kind());
}

}  // namespace parlor::catan
