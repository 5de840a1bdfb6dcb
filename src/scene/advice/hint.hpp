#pragma once

#include "scene/advice/hint_card.hpp"

namespace parlor::scene {

/// The best moves that the Expert bot finds in a person's place. It lasts for one decision.
class Hint {
public:
    /// Returns true once, when the hint has been asked for.
    bool take_request();
    bool awaited() const { return step_ == Step::requested || step_ == Step::awaited; }
    bool given() const { return step_ == Step::given; }
    /// The best first. Without any, the card says that there is no hint.
    void give(std::vector<HintRow> rows);

    /// There are none unless it is given.
    MoveMarks marks() const;
    /// The row that is pointed at, or else the one that was clicked last, or else the first.
    std::size_t featured() const { return pointed_.value_or(chosen_); }
    /// Returns once each row that is clicked.
    std::optional<std::size_t> take_choice();

    /// Where hints are not allowed, there is no button.
    void allow(bool allowed);
    bool allowed() const { return allowed_; }
    /// Asks for the hint, or puts it away.
    void button(ui::Kit& kit, ui::Rect rect, const Message& refusal);
    /// It is 0 until the hint is given.
    float height(const ui::Kit& kit, float width) const;
    /// Cuts the hint from the bottom of `column`, or puts it at that of `spare` if there is no room.
    void draw(ui::Kit& kit, ui::Rect& column, ui::Rect spare);

private:
    enum class Step : std::uint8_t { unasked, requested, awaited, given };

    Step step_ = Step::unasked;
    std::vector<HintRow> rows_;  ///< They are kept while it is put away, so that it needs no second search.
    std::optional<std::size_t> pointed_;
    std::optional<std::size_t> clicked_;
    std::size_t chosen_ = 0;
    bool allowed_ = true;
};

}  // namespace parlor::scene
