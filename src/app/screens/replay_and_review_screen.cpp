#include "app/screens/replay_and_review_screen.hpp"

#include "app/screens/replay_screen.hpp"
#include "app/screens/review_screen.hpp"

namespace parlor::app {

ReplayAndReviewScreen::ReplayAndReviewScreen(Context& context, const GameModule& game,
                                             std::shared_ptr<const Session> whole, const Next& first,
                                             Next back)
    : context_(context), game_(game), whole_(std::move(whole)), back_(std::move(back)) {
    open(first);
    first_ = shown_;
}

ReplayAndReviewScreen::~ReplayAndReviewScreen() = default;

bool ReplayAndReviewScreen::open(const Next& next) {
    if (const auto* replay = std::get_if<go::Replay>(&next)) {
        if (!replay_) replay_ = std::make_unique<ReplayScreen>(context_, game_, whole_);
        if (replay->step) replay_->show_move(*replay->step);
        shown_ = replay_.get();
        return true;
    }
    if (!std::holds_alternative<go::Review>(next)) return false;
    if (!review_) review_ = std::make_unique<ReviewScreen>(context_, game_, *whole_);
    shown_ = review_.get();
    return true;
}

Next ReplayAndReviewScreen::run(float seconds) {
    Next next = shown_->run(seconds);
    if (std::holds_alternative<go::Back>(next)) {
        if (shown_ == first_) return back_;
        shown_ = first_;
    } else if (!open(next)) {
        return next;
    }
    ui::keep_drawing(context_.kit);
    return {};
}

}  // namespace parlor::app
