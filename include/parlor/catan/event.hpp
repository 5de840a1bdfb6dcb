// What happens in a game, in order. Only CardDrawn and Stolen hold secrets, which `seen_by` takes out.
#pragma once

#include <optional>
#include <variant>

#include "parlor/catan/action.hpp"
#include "parlor/catan/state.hpp"

namespace parlor::catan {

enum class Award : std::uint8_t { longest_road, largest_army };

namespace event {

struct TurnStarted {
    Seat seat;
    Seat partner_of = Seat::none;  ///< The roller, if this is a partner's part.
};
struct Rolled {
    Seat seat;
    Roll roll;
};
/// The deck of balanced dice has run out.
struct RollsReshuffled {};
/// Follows every roll but a 7, even if nobody gains, and the second settlement of the opening.
struct Produced {
    HexSet hexes;
    CornerSet corners;  ///< The buildings that may claim from them.
    PerSeat<Cards> gains;
};
/// The robber keeps somebody from producing.
struct Blocked {
    Hex hex;
};
struct Shortage {
    Resource resource;
    int claimed;
    int in_bank;
    Seat lone_claimant;  ///< Who takes what is left, if anyone.
};
struct Discarded {
    Seat seat;
    Cards cards;
};
/// The friendly robber may have had nowhere to go, and then the two hexes are the same.
struct RobberMoved {
    Seat seat;
    Hex from;
    Hex to;
};
struct Stolen {
    Seat seat;
    Seat victim;
    std::optional<Resource> resource;  ///< Only the thief and the victim see it.
};
struct RoadBuilt {
    Seat seat;
    Edge edge;
    Cards paid;
};
struct SettlementBuilt {
    Seat seat;
    Corner corner;
    Cards paid;
};
struct CityBuilt {
    Seat seat;
    Corner corner;
    Cards paid;
};
/// A settlement has shortened this seat's longest road.
struct RoadCut {
    Seat seat;
    int length;
};
struct CardBought {
    Seat seat;
    Cards paid;
};
struct CardDrawn {
    Seat seat;
    std::optional<Development> card;  ///< Only the seat that drew it sees it.
};
struct CardPlayed {
    Seat seat;
    Development card;
};
struct PlentyTaken {
    Seat seat;
    Cards cards;
};
struct Monopolised {
    Seat seat;
    Resource resource;
    PerSeat<int> taken;
};
struct BankTraded {
    Seat seat;
    Terms terms;
};
// Terms are from the side of `seat`.
struct Offered {
    Seat seat;
    SeatSet to;
    Terms terms;
    OpenSide open = OpenSide::none;
};
struct Answered {
    Seat seat;
    Verb answer;  ///< accept, reject or counter.
    Terms terms;
};
struct Traded {
    Seat seat;
    Seat partner;
    Terms terms;
};
struct OfferClosed {
    Seat seat;
    bool withdrawn;  ///< The maker cancelled it. Otherwise nobody was willing.
};
/// Either seat may be Seat::none.
struct AwardMoved {
    Award award;
    Seat from;
    Seat to;
};
struct GameOver {
    Seat winner;
    bool adjourned;
};

}  // namespace event

using Event =
    std::variant<event::TurnStarted, event::Rolled, event::RollsReshuffled, event::Produced, event::Blocked,
                 event::Shortage, event::Discarded, event::RobberMoved, event::Stolen, event::RoadBuilt,
                 event::SettlementBuilt, event::CityBuilt, event::RoadCut, event::CardBought,
                 event::CardDrawn, event::CardPlayed, event::PlentyTaken, event::Monopolised,
                 event::BankTraded, event::Offered, event::Answered, event::Traded, event::OfferClosed,
                 event::AwardMoved, event::GameOver>;
using EventSink = Sink<Event, State>;

/// The event without the parts that are hidden from all of these seats.
Event seen_by(SeatSet seats, const Event& event);

}  // namespace parlor::catan
