#pragma once

#include <map>

#include "app/dialogs/library_dialog.hpp"

namespace parlor::app {

class MenuScreen final : public Screen {
public:
    MenuScreen(Context& context, std::span<const GameModule> games, Shelves shelves, bool library_open);

    /// After the library has changed.
    void show(Shelves shelves);

    Next run(float seconds) override;
    const scene::Table& table() const override { return *backdrops_.at(shown_)->table; }
    ui::Rect free_area() const override;

private:
    void show_behind(const GameModule& game);
    bool can_continue() const { return shelves_.game_waits || game_to_continue(shelves_.games) != nullptr; }
    Next draw_continue(ui::Rect row);
    Next draw_library();
    Next draw_game(ui::Rect card, const GameModule& game);

    Context& context_;
    std::span<const GameModule> games_;
    Shelves shelves_;
    std::optional<LibraryDialog> library_;
    std::map<const GameModule*, std::unique_ptr<LocalGame>> backdrops_;
    const GameModule* shown_ = nullptr;  ///< The game last pointed at.
};

}  // namespace parlor::app
