// The card that tells a hint's moves in words.
#pragma once

#include "scene/advice/marks.hpp"

namespace parlor::scene {

struct HintRow {
    Message words;  ///< A whole sentence, such as "Roll the dice."
    MovePlace place;
    bool can_be_set_up = false;  ///< A click on the row fills the move in, and leaves it to be made.
    Message reason;
    std::optional<float> chance;
};

/// The rows that a person's pointer or keys are on.
struct HintTouch {
    std::optional<std::size_t> pointed;
    std::optional<std::size_t> clicked;
};

inline MarkTone tone_of_rank(std::size_t rank) {
    return rank == 0 ? MarkTone::best : MarkTone::other;
}

/// With room for the best move's reason. The others' are then tooltips.
float hint_card_height(const ui::Kit& kit, std::span<const HintRow> rows, float width);
/// Cuts the card from the bottom of `column`, or puts it at that of `spare` if there is no room. Its rows
/// have the ids hint.0 to hint.2.
HintTouch run_hint_card(ui::Kit& kit, std::span<const HintRow> rows, ui::Rect& column, ui::Rect spare);

}  // namespace parlor::scene
