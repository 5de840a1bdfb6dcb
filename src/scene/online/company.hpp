#pragma once

#include <optional>

#include "parlor/core/message.hpp"
#include "parlor/core/seat.hpp"
#include "ui/style.hpp"

namespace parlor::scene {

inline constexpr ui::Icon away_icon{"\uf127"};
inline constexpr ui::Icon stand_in_icon{"\uf2db"};
inline constexpr ui::Icon open_seat_icon{"\uf234"};

/// What is left of the time for one question.
struct TurnClock {
    float seconds = 0;
    float share = 0;

    int whole_seconds() const;
    bool runs_out() const;
    ui::Color color() const { return runs_out() ? ui::color::loss : ui::color::accent; }
};

/// How the people of an online table stand. It is empty at any other table.
struct Company {
    SeatSet away;       ///< Their people are not connected.
    SeatSet stand_ins;  ///< A bot plays them for now.
    SeatSet open;       ///< They are for a person, and nobody has them.
    SeatSet awaited;    ///< People whose answer the host waits for.
    PerSeat<std::optional<TurnClock>> clocks;
    Message halt;  ///< Why no move can be made at this screen, if it is not that the game is paused.

    /// "Away" and the like. It is empty for a seat whose player is there.
    Message absence_of(Seat seat) const;
};

/// Such as 44:05.
Message clock_face(int seconds);

}  // namespace parlor::scene
