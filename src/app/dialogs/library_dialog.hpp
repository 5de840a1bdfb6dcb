#pragma once

#include "app/screen.hpp"
#include "app/storage/picture.hpp"

namespace parlor::app {

/// The name that the player gave the game, or else its title.
Message name_of(const KeptGame& game);
Message name_of(const KeptTable& table);
/// Such as "Hosted here, in the lobby".
Message state_of(const KeptTable& table);
/// Asks before the player leaves an online table for good, or `closes` it for everyone.
ui::Question question_before_forgetting(bool closes);

/// Lists the unfinished, saved and finished games and the online tables, to open, rename and delete.
class LibraryDialog {
public:
    LibraryDialog(Context& context, const MenuGames& games);

    /// Gives go::Back when it is closed.
    Next run();
    void show(const MenuGames& games);

private:
    Next draw_row(ui::Rect row, const KeptGame& game, int place);
    Next draw_row(ui::Rect row, const KeptTable& table, int place);
    Next draw_list(ui::Rect area);
    std::int64_t count_in(int tab) const;
    Next ask();

    Context& context_;
    std::vector<KeptGame> games_;
    std::vector<KeptTable> tables_;
    ShownPictures pictures_;
    int tab_ = 0;
    std::optional<go::Rename> renaming_;
    std::optional<KeptGame> deleting_;
    std::optional<KeptTable> forgetting_;
};

}  // namespace parlor::app
