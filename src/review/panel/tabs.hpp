// The tabs of the review, and what they share.
#pragma once

#include <optional>

#include "match/setup.hpp"
#include "review/analysis.hpp"
#include "scene/stage.hpp"

namespace parlor::review {

struct TabContext {
    ui::Kit& kit;
    scene::Stage& stage;
    const Setup& setup;
    const Findings& findings;
    const Story& story;
};

/// In a narrower card, each turning point has its words under its figures.
inline constexpr float least_width_of_turning_points = 560;

// These two return the step at which the player wants the replay, if any.
std::optional<int> run_chances(const TabContext& context, ui::Rect room, ui::Rect card, float progress);
std::optional<int> run_luck(const TabContext& context, ui::Rect room);

void run_dice(const TabContext& context, ui::Rect room);
/// Returns the place that the pointer picks out, in the list or on the board.
std::optional<int> run_board(const TabContext& context, ui::Rect room);

}  // namespace parlor::review
