#pragma once

#include <memory>

#include "review/coach/report.hpp"
#include "review/panel/move_list.hpp"
#include "review/panel/tabs.hpp"

namespace parlor::review {

/// One seat's game as the coach sees it, with a list of moves to choose from.
class CoachTab {
public:
    explicit CoachTab(Seat seat) : seat_(seat) {}

    /// Takes in the latest findings. Call it before anything else in a frame.
    void follow(std::shared_ptr<const CoachFindings> findings);
    void run(const TabContext& context, ui::Rect room, float progress);

    bool complete() const { return findings_ && findings_->complete; }
    /// The move that the board and the card are to show, or null.
    const Judgement* shown() const { return moves_.shown(); }

private:
    const SeatReport& report() const { return (*findings_)[seat_]; }
    void run_seats(const TabContext& context, ui::Rect row);
    void run_move(ui::Kit& kit, std::string_view id, ui::Rect row, const Judgement& move);
    void run_worst(ui::Kit& kit, ui::Rect& room, float row_height);
    void draw_status(ui::Kit& kit, ui::Rect row, float progress) const;

    std::shared_ptr<const CoachFindings> findings_;
    Seat seat_;
    MoveList moves_;
};

}  // namespace parlor::review
