// What the panels remember from frame to frame.
#pragma once

#include <glm/vec2.hpp>

#include <optional>

#include "catan/table/moment.hpp"

namespace parlor::catan {

/// Terms as they are laid out on the table.
struct Deal {
    Terms terms;
    OpenSide open = OpenSide::none;

    Deal reversed() const;
    bool operator==(const Deal&) const = default;
};

/// What a person is in the middle of, and can back out of.
struct PendingInput {
    std::optional<Verb> building;
    std::optional<Hex> robbing;               ///< Its victim is still to be chosen.
    std::optional<Development> reading;       ///< A card of the hand, held up to be played.
    Cards picked;                             ///< To discard, or to take from the bank.
    std::optional<Deal> draft;                ///< The trade that they are putting together.
    SeatSet left_out;                         ///< Rivals who are not to be asked.
    PerSeat<std::optional<Reason>> refusers;  ///< Who has passed on this very draft, and a bot's reason.

    bool operator==(const PendingInput&) const = default;
};

/// What people have said about the offer on the table. The rules take it from them in turn order.
struct Haggle {
    bool put_to_a_person = false;
    PerSeat<std::optional<Action>> replies;
    /// The offer's maker has confirmed or cancelled, so whoever is yet to answer passes.
    std::optional<Action> closing;
    Seat countering = Seat::none;
    Deal counter;  ///< From the side of the person who is `countering`.

    void drop_orders();
};

/// How hands that lie face down are being looked at.
struct Reveal {
    Seat peeking = Seat::none;
    Seat peeking_by_key = Seat::none;  ///< The peek lasts until Ctrl is let go.
    std::optional<float> key_seconds;  ///< How long Ctrl has been held since it turned the hand up.
    Seat armed_for = Seat::none;       ///< The pointer has been off the button since it stood for this seat.
};

struct PanelState {
    PendingInput input;
    Haggle haggle;
    Reveal reveal;
    Message refused;  ///< Why the last attempt with a face-down hand failed.
    /// Where each resource last lay in the hand.
    IdMap<Resource, std::optional<glm::vec2>, kind_count> hand_places;

    /// Call this as each event takes effect.
    void note(const Moment& moment);
    /// Drops what can no longer be done, now that an online game has moved on to `latest`.
    void drop_overtaken(const PublicState& latest, bool turn_is_here, SeatSet deciders);
};

}  // namespace parlor::catan
