#pragma once

#include "parlor/core/reason.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

/// What the Hard bot would do in a person's place. It lasts for one decision.
class Hint {
public:
    /// Returns true once, when the hint has been asked for.
    bool take_request();
    bool awaited() const { return step_ == Step::requested || step_ == Step::awaited; }
    bool given() const { return step_ == Step::given; }
    /// `move` is a whole sentence.
    void give(const Message& move, Reason reason);

    /// Where hints are not allowed, there is no button.
    void allow(bool allowed);
    bool allowed() const { return allowed_; }
    /// Asks for the hint, or puts it away.
    void button(ui::Kit& kit, ui::Rect rect, const Message& refusal);
    /// It is 0 until the hint is given.
    float height(const ui::Kit& kit, float width) const;
    /// Cuts the hint from the bottom of `column`, or puts it at that of `spare` if there is no room.
    void draw(ui::Kit& kit, ui::Rect& column, ui::Rect spare) const;

private:
    enum class Step : std::uint8_t { unasked, requested, awaited, given };

    Step step_ = Step::unasked;
    Message text_;
    bool allowed_ = true;
};

}  // namespace parlor::scene
