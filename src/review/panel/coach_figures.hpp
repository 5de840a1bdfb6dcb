// The figures that sum a seat's game up in the Coach tab.
#pragma once

#include "review/coach/report.hpp"
#include "ui/kit.hpp"

namespace parlor::review {

inline constexpr float scorecard_height = 96;
inline constexpr float total_row_height = 23;

/// A whole percentage, or a sign that there is none, or none yet.
Message accuracy_text(const SeatReport& report);
/// The accuracy, the opening's grade, and the split into luck and play.
void draw_scorecard(ui::Kit& kit, ui::Rect row, const SeatReport& report);
void draw_total(ui::Kit& kit, ui::Rect row, const Total& total);

}  // namespace parlor::review
