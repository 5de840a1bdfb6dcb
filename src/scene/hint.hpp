#pragma once

#include "parlor/match/match.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

/// What the Hard bot would do in a person's place. It lasts for one decision.
class Hint {
public:
    /// Forgets a hint that was for another decision.
    void follow(const Progress& progress, bool person_is_asked);

    bool awaited() const { return stage_ == Step::awaited; }
    bool given() const { return stage_ == Step::given; }
    void give(const std::string& move, std::string_view reason);

    /// Asks for the hint, or puts it away.
    void button(ui::Kit& kit, ui::Rect rect, std::string_view refusal);
    /// Where the caption would be.
    void draw(ui::Kit& kit, ui::Rect board) const;

private:
    enum class Step : std::uint8_t { unasked, awaited, given };

    Step stage_ = Step::unasked;
    Progress progress_;
    std::string text_;
};

}  // namespace parlor::scene
