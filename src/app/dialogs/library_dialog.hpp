#pragma once

#include "app/screen.hpp"
#include "app/storage/picture.hpp"

namespace parlor::app {

/// The name that the player gave the game, or else its title.
Message name_of(const KeptGame& game);

/// Lists the unfinished, saved and finished games, to open, rename and delete.
class LibraryDialog {
public:
    LibraryDialog(Context& context, std::vector<KeptGame> games);

    /// Gives go::Back when it is closed.
    Next run();
    void show(std::vector<KeptGame> games) { games_ = std::move(games); }

private:
    Next draw_row(ui::Rect row, const KeptGame& game, int place);
    Next ask();

    Context& context_;
    std::vector<KeptGame> games_;
    ShownPictures pictures_;
    int tab_ = 0;
    std::optional<go::Rename> renaming_;
    std::optional<KeptGame> deleting_;
};

}  // namespace parlor::app
