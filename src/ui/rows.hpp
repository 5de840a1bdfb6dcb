#pragma once

#include "ui/interact.hpp"
#include "ui/kit.hpp"

namespace parlor::ui {

/// Rows of differing heights, each measured once, so that a panel can be sized before they are drawn.
class Rows {
public:
    template <class Items, class Measure>
    Rows(const Items& items, Measure height_of) {
        for (const auto& item : items) total_ += heights_.emplace_back(height_of(item));
    }

    float total() const { return total_; }

    /// Calls `draw(index, rect)` for each, in a list that scrolls.
    template <class Draw>
    void scroll(Kit& kit, std::string_view id, Rect rect, Draw draw) const {
        ui::scroll(kit, id, rect, total_, false, [&](Rect list) {
            for (std::size_t at = 0; at < heights_.size(); ++at) draw(at, list.cut_top(heights_[at]));
        });
    }

private:
    std::vector<float> heights_;
    float total_ = 0;
};

}  // namespace parlor::ui
