#pragma once

#include <optional>

#include "app/review/studied_game.hpp"
#include "app/screen.hpp"
#include "app/screens/side_column.hpp"
#include "core/pool.hpp"
#include "review/panel/retry.hpp"

namespace parlor::app {

/// Try again: the position of a mistake, in which a person makes one move for the coach to judge. It is
/// played on a copy of the game that nothing saves. It gives go::Back.
class RetryScreen final : public Screen {
public:
    /// The game must outlive it. `way_back` is the label of the button that leaves.
    RetryScreen(Context& context, const StudiedGame& game, review::Judgement mistake, Message way_back);

    Next run(float seconds) override;
    const scene::Table& table() const override { return *tried_->table; }
    ui::Rect free_area() const override;
    bool waiting() const override { return moved_ ? table().at_rest() : table().waiting(); }
    bool working() const override { return judging_.has_value(); }

private:
    struct Notice {
        Message heading;
        Message text;
        ui::Color color = ui::color::accent;
    };

    void set_up(bool shows_answer);
    void judge_once_moved();
    void take_verdict();
    Notice notice() const;
    Next run_banner(ui::Rect& board);
    Next run_buttons(ui::Rect row);

    Context& context_;
    const StudiedGame& game_;
    review::Judgement mistake_;
    Message way_back_;
    std::unique_ptr<LocalGame> tried_;
    SideColumn side_;
    bool shows_answer_ = false;
    bool moved_ = false;
    std::optional<bool> restart_;  ///< It is asked for in this frame, with the answer or without.
    std::optional<Job<review::Retry>> judging_;
    std::optional<review::RetryVerdict> verdict_;
    float banner_height_ = 0;
};

}  // namespace parlor::app
