// The marks with which a hint or the coach shows moves: on the board, and on the controls that make them.
#pragma once

#include "feed/advice.hpp"
#include "scene/advice/place.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

struct MoveMark {
    Message label;  ///< On the board.
    Message badge;  ///< On a control, which has less room.
    MarkTone tone = MarkTone::best;
    MovePlace place;
};

struct MoveMarks {
    std::vector<MoveMark> all;  ///< The most important first.
    /// The others fade while one is stressed.
    std::optional<std::size_t> stressed;
};

inline constexpr float tag_height = 20;

/// A word or a figure on a pill of the tone's colour.
void draw_tag(ui::Kit& kit, ui::Rect rect, const Message& text, MarkTone tone, float opacity = 1);

/// Call this before any panel, so that they all cover it. Labels keep within `room` where they can.
void mark_board(ui::Kit& kit, const Camera& camera, const MoveMarks& marks,
                std::span<const Landmark> landmarks, ui::Rect room);
/// Call this once the controls are drawn.
void mark_controls(ui::Kit& kit, const MoveMarks& marks);

}  // namespace parlor::scene
