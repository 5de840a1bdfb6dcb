#pragma once

#include "app/screen.hpp"
#include "guest/guest.hpp"

namespace parlor::app {

/// A band above the board, which says why an online game is not going on as usual, and what can be done.
class TableBanner {
public:
    /// `invite` opens the invitation. Both must outlive it.
    TableBanner(guest::Guest& guest, const std::function<void()>& invite) : guest_(guest), invite_(invite) {}

    /// Cuts it from the top of `board`, if there is something to say.
    Next run(ui::Kit& kit, ui::Rect& board);
    /// What it last took from the board's area.
    float height() const { return height_; }

private:
    enum class Remedy : std::uint8_t { none, try_again, main_menu, resume, invite, come_back, take_seat };

    struct Words {
        ui::Icon icon;
        ui::Color color;
        Message headline;
        Message detail;
        Remedy remedy = Remedy::none;
    };

    std::optional<Words> words_on_link() const;
    std::optional<Words> words_on_room() const;
    Next run_remedy(ui::Kit& kit, ui::Rect rect, Remedy remedy);

    guest::Guest& guest_;
    const std::function<void()>& invite_;
    float seconds_returning_ = 0;
    float height_ = 0;
};

}  // namespace parlor::app
