// Puts marks into words. A mark that does not fit the game is an Error.
#pragma once

#include "review/coach/marks.hpp"

namespace parlor::review {

/// One move, which is called good unless its mark is a loss worth telling.
Judgement tell_attempt(const Position& position, const Mark& mark);

/// The report has no `stage`, `split` or `totals`.
SeatReport tell_marks(const Judge& judge, Seat seat, const SeatMarks& marks);

}  // namespace parlor::review
