#pragma once

#include "match/session.hpp"
#include "review/coach/report.hpp"
#include "review/reviewer.hpp"
#include "ui/kit.hpp"

namespace parlor::app {

struct BarChoice {
    std::size_t step = 0;
    bool is_moment = false;  ///< A mark was clicked, so what happened there is to be shown.
};

/// Each is in the order of the log.
struct BarMarks {
    std::span<const review::Moment> moments;
    std::span<const review::Judgement> mistakes;
};

/// Shows a game's whole length as a bar to scrub, with its big moments marked above and its mistakes below.
std::optional<BarChoice> run_replay_bar(ui::Kit& kit, ui::Rect rect, const Session& whole,
                                        const BarMarks& marks, std::size_t position);

}  // namespace parlor::app
