#pragma once

#include "parlor/core/progress.hpp"
#include "parlor/core/reason.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

/// What the Hard bot would do in a person's place. It lasts for one decision.
class Hint {
public:
    /// Forgets a hint that was for another decision.
    void follow(const Progress& progress, bool person_is_asked);

    bool awaited() const { return stage_ == Step::awaited; }
    bool given() const { return stage_ == Step::given; }
    /// `move` is a whole sentence.
    void give(const Message& move, Reason reason);

    /// Asks for the hint, or puts it away.
    void button(ui::Kit& kit, ui::Rect rect, const Message& refusal);
    /// Where the caption would be.
    void draw(ui::Kit& kit, ui::Rect board) const;

private:
    enum class Step : std::uint8_t { unasked, awaited, given };

    Step stage_ = Step::unasked;
    Progress progress_;
    Message text_;
};

}  // namespace parlor::scene
