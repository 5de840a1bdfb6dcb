#pragma once

#include <limits>

#include "online/errand.hpp"
#include "online/game/table_game.hpp"
#include "online/room_info.hpp"

namespace parlor::online {

/// Takes the steps of one game that are no person's to take, at the table's pace, and keeps its clocks. Its
/// time passes only while the table is in play.
class Dealer {
public:
    static constexpr double never = std::numeric_limits<double>::infinity();

    /// `ring` asks for an `advance`, from any thread. The game and the language must outlive the dealer.
    Dealer(TableGame& game, const Catalog& language, std::function<void()> ring)
        : game_(game), language_(language), ring_(std::move(ring)) {}

    void pass_time(double seconds);
    /// Takes every step that is due, and returns how soon another may be. `helped` are the seats that want
    /// their obvious moves made for them.
    double advance(const RoomInfo& room, SeatSet helped);
    /// The people of these seats are back.
    void welcome(SeatSet seats);
    /// Gives every open question its whole time again.
    void restart_clocks() { questions_ = {}; }

    SeatSet stand_ins() const { return stand_ins_; }
    /// For a seat that is asked. It is empty without a turn clock, and for a bot.
    std::optional<double> seconds_to_answer(const RoomInfo& room, Seat seat) const;

private:
    struct Question {
        Revision revision = -1;
        double shown_at = 0;
        bool renewed = false;  ///< Its time has been given again, which is done only once.
    };

    void note_questions();
    double stand_in_for_the_absent(const RoomInfo& room);
    bool take_step(const RoomInfo& room, SeatSet helped);
    bool must_end(const RoomInfo& room) const;
    bool let_bot_move(Seat seat, Level level);

    TableGame& game_;
    const Catalog& language_;
    std::function<void()> ring_;
    double now_ = 0;
    double shown_at_ = 0;  ///< When every screen will have shown the last step.
    PerSeat<Question> questions_;
    PerSeat<std::optional<double>> gone_since_;
    SeatSet stand_ins_;
    std::optional<Errand> bot_;
    Revision bot_revision_ = 0;
};

}  // namespace parlor::online
