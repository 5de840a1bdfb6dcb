#pragma once

#include "app/screen.hpp"

namespace parlor::app {

class ReplayScreen;

/// The replay and the review of one game, which lead to each other and keep their places.
class ReplayAndReviewScreen final : public Screen {
public:
    /// Opens on `first`, a go::Replay or a go::Review. Closing that one gives `back`.
    ReplayAndReviewScreen(Context& context, const GameModule& game, std::shared_ptr<const Session> whole,
                          const Next& first, Next back);
    ~ReplayAndReviewScreen() override;

    Next run(float seconds) override;
    const scene::Table& table() const override { return shown_->table(); }
    void draw(render::DrawList& list) const override { shown_->draw(list); }
    ui::Rect free_area() const override { return shown_->free_area(); }
    bool waiting() const override { return shown_->waiting(); }

private:
    /// Returns whether `next` is one of the two.
    bool open(const Next& next);

    Context& context_;
    const GameModule& game_;
    std::shared_ptr<const Session> whole_;
    Next back_;
    std::unique_ptr<ReplayScreen> replay_;
    std::unique_ptr<Screen> review_;
    Screen* first_ = nullptr;
    Screen* shown_ = nullptr;
};

}  // namespace parlor::app
