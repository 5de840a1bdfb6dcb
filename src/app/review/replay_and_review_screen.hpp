#pragma once

#include "app/review/studied_game.hpp"
#include "app/screen.hpp"
#include "review/coach/coach.hpp"

namespace parlor::app {

class ReplayScreen;
class ReviewScreen;

/// The replay and the review of one game, which lead to each other and to Try again, keep their places, and
/// share one coach.
class ReplayAndReviewScreen final : public Screen {
public:
    /// Opens on `first`, a go::Replay or a go::Review. Closing that one gives `back`.
    ReplayAndReviewScreen(Context& context, StudiedGame game, const Next& first, Next back);
    ~ReplayAndReviewScreen() override;

    Next run(float seconds) override;
    const scene::Table& table() const override { return shown().table(); }
    void draw(render::DrawList& list) const override { shown().draw(list); }
    scene::Extent extent() const override { return shown().extent(); }
    ui::Rect free_area() const override { return shown().free_area(); }
    bool waiting() const override { return shown().waiting(); }
    bool working() const override { return shown().working(); }

private:
    Screen& shown() const { return retry_ ? *retry_ : *page_; }
    /// Returns whether `next` is one of its screens.
    bool open(const Next& next);
    void turn_to(Screen* page);
    /// Holds up the background work that is not in sight, while some that is in sight goes on.
    void share_the_cores();

    Context& context_;
    StudiedGame game_;
    Next back_;
    review::Coaching coaching_;
    std::unique_ptr<ReplayScreen> replay_;
    std::unique_ptr<ReviewScreen> review_;
    std::unique_ptr<Screen> retry_;  ///< It stands in front of the page.
    Screen* first_ = nullptr;
    Screen* page_ = nullptr;
};

}  // namespace parlor::app
