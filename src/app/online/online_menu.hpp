#pragma once

#include "app/screen.hpp"
#include "guest/guest.hpp"

namespace parlor::app {

/// The menu of a game at an online table, with the dialogs that it leads to.
class OnlineMenu {
public:
    /// `invite` opens the invitation. Both must outlive it. A table that is `hosted` by this program cannot
    /// go on without it.
    OnlineMenu(guest::Guest& guest, const std::function<void()>& invite, bool hosted)
        : guest_(guest), invite_(invite), hosted_(hosted) {}

    /// Gives go::Back when it is closed, and nothing while it stays open.
    Next run(Context& context, scene::TableControls& table);

private:
    enum class Page : std::uint8_t { menu, players, rules, confirm_end, confirm_leave, leaving };

    Next draw_menu(ui::Kit& kit, const Status& status);
    Next ask_to_end(ui::Kit& kit);
    Next ask_to_leave(ui::Kit& kit);

    guest::Guest& guest_;
    const std::function<void()>& invite_;
    bool hosted_;
    Page page_ = Page::menu;
    std::optional<int> removing_;  ///< The person whom the players' dialog is asking about.
};

/// Why the game cannot be replayed or reviewed yet, or an empty message.
Message refusal_to_look_back(const guest::Guest& guest);

}  // namespace parlor::app
