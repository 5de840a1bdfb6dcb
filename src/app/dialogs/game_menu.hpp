#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// The menu of a game in play, with the dialogs that it leads to.
class GameMenu {
public:
    explicit GameMenu(const GameKind& kind) : early_winner_(kind.early_winner) {}

    /// Gives go::Back when it is closed, and nothing while it stays open.
    Next run(Context& context, scene::TableControls& table);

private:
    enum class Page : std::uint8_t { menu, players, naming, confirm_end };

    Next draw_menu(Context& context, const Status& status);

    Phrase early_winner_;
    Page page_ = Page::menu;
    std::string name_;
};

}  // namespace parlor::app
