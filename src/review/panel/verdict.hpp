// The coach's verdict on one move: its card, its badge, and its marks on the board.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "feed/advice.hpp"
#include "review/coach/report.hpp"
#include "seats/seat_setup.hpp"
#include "ui/kit.hpp"

namespace parlor::review {

/// A gain or a loss of chance in whole percentage points. Only 0 gives 0.
int points_of(float chance);
/// "−12%", "+5%" or "0%".
Message points_text(int points);

ui::Color color_of(const Judgement& move);
/// "Blunder", "Best move" and so on.
Message heading_of(const Judgement& move);
/// A disc with the mark that a chess book would give the move, from "!" to "??".
void draw_verdict_badge(ui::Kit& kit, glm::vec2 centre, const Judgement& move);
std::vector<MarkedMove<std::string>> marks_of(const Judgement& move);

struct VerdictCard {
    const Judgement& move;
    const SeatSetup& player;
    /// Draws what the player held. Without it, the card has no row for that.
    std::function<void(ui::Rect)> draw_hand;
    bool leads_to_replay = false;

    enum class Request : std::uint8_t { none, try_again, replay };

    /// What it needs so as not to scroll.
    float height(const ui::Kit& kit, float width) const;
    Request run(ui::Kit& kit, ui::Rect card) const;
};

}  // namespace parlor::review
