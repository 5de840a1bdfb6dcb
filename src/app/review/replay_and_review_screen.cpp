#include "app/review/replay_and_review_screen.hpp"

#include <utility>

#include "app/review/replay_screen.hpp"
#include "app/review/retry_screen.hpp"
#include "app/review/review_screen.hpp"

namespace parlor::app {

ReplayAndReviewScreen::ReplayAndReviewScreen(Context& context, StudiedGame game, const Next& first, Next back)
    : context_(context),
      game_(std::move(game)),
      back_(std::move(back)),
      coaching_(*game_.module.reviewer(*game_.whole),
                {.seats = game_.coach_effort ? SeatSet::all() : SeatSet{},
                 .first = SeatSet{game_.first_seat()},
                 .folder = game_.folder,
                 .effort = game_.coach_effort.value_or(0)}) {
    open(first);
    first_ = page_;
}

ReplayAndReviewScreen::~ReplayAndReviewScreen() = default;

bool ReplayAndReviewScreen::open(const Next& next) {
    if (const auto* replay = std::get_if<go::Replay>(&next)) {
        if (!replay_)
            replay_ = std::make_unique<ReplayScreen>(context_, game_.module, game_.whole, coaching_);
        if (replay->step) replay_->show_move(*replay->step);
        turn_to(replay_.get());
    } else if (const auto* retry = std::get_if<go::Retry>(&next)) {
        retry_ = std::make_unique<RetryScreen>(
            context_, game_, *retry->mistake,
            page_ == review_.get() ? msg("Back to the review") : msg("Back to the replay"));
    } else if (std::holds_alternative<go::Review>(next)) {
        if (!review_) review_ = std::make_unique<ReviewScreen>(context_, game_, coaching_);
        turn_to(review_.get());
    } else {
        return false;
    }
    return true;
}

void ReplayAndReviewScreen::turn_to(Screen* page) {
    retry_.reset();
    page_ = page;
    context_.stage.camera().go_to(page == review_.get() ? review_->viewpoint() : page->extent().home());
}

Next ReplayAndReviewScreen::run(float seconds) {
    Next next = shown().run(seconds);
    share_the_cores();
    if (std::holds_alternative<go::Back>(next)) {
        if (&shown() == first_) return back_;
        turn_to(retry_ ? page_ : first_);
    } else if (!open(next)) {
        return next;
    }
    ui::keep_drawing(context_.kit);
    return {};
}

void ReplayAndReviewScreen::share_the_cores() {
    const bool judging = retry_ && retry_->working();
    const bool charting = &shown() == review_.get() && review_->panel().awaits_playouts();
    coaching_.hold(judging || charting);
    if (review_) review_->panel().hold_playouts(judging || (!charting && !coaching_.findings()->complete));
}

}  // namespace parlor::app
