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

// The parts that the menu of an online game has too.
/// Opens a dialog for this many rows of buttons.
ui::Rect open_game_menu(ui::Kit& kit, const Status& status, int rows);
Next run_resume_button(ui::Kit& kit, ui::Rect row);
/// Cuts two rows from the top: Replay and Review, which `refusal` disables, and the help and the settings.
Next run_looking_buttons(ui::Kit& kit, ui::Rect& inside, const Message& refusal);
Next run_exit_buttons(ui::Kit& kit, ui::Rect row);
ui::Question ending_question(Phrase early_winner);
/// The menu stays open under the question that Quit may bring.
bool closes_the_menu(const Next& next);

}  // namespace parlor::app
