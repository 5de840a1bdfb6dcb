#pragma once

#include "match/session.hpp"
#include "review/reviewer.hpp"
#include "ui/kit.hpp"

namespace parlor::app {

struct BarChoice {
    std::size_t step = 0;
    bool is_moment = false;  ///< A mark was clicked, so what happened there is to be shown.
};

/// Shows a game's whole length as a bar to scrub, with its big moments marked above.
std::optional<BarChoice> run_replay_bar(ui::Kit& kit, ui::Rect rect, const Session& whole,
                                        std::span<const review::Moment> moments, std::size_t position);

}  // namespace parlor::app
