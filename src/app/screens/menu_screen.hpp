#pragma once

#include <map>

#include "app/dialogs/library_dialog.hpp"
#include "app/online/lobby/join_dialog.hpp"
#include "app/records/records_dialog.hpp"

namespace parlor::app {

class MenuScreen final : public Screen {
public:
    MenuScreen(Context& context, std::span<const GameModule> games, MenuGames menu_games, bool library_open);

    /// Call it after the library has changed.
    void show(MenuGames menu_games);
    JoinDialog& open_join_dialog() { return join_.emplace(context_, menu_games_.tables); }
    void open_records(RecordPage page) {
        records_.emplace(context_, games_, menu_games_.saved, std::move(page));
    }

    Next run(float seconds) override;
    const scene::Table& table() const override { return *backdrops_.at(shown_)->table; }
    ui::Rect free_area() const override;

private:
    void show_behind(const GameModule& game);
    bool can_continue() const {
        return menu_games_.continues_at_table || game_to_continue(menu_games_.saved) != nullptr ||
               table_to_continue() != nullptr;
    }
    /// Null if a game at this screen comes first.
    const KeptTable* table_to_continue() const;
    Next draw_continue(ui::Rect row);
    /// Without a place for it elsewhere, the button for the records takes a second row.
    Next draw_foot(ui::Rect column, std::optional<ui::Rect> records_place);
    Next draw_dialog(const Next& from_menu);
    Next draw_game(ui::Rect card, const GameModule& game);

    Context& context_;
    std::span<const GameModule> games_;
    MenuGames menu_games_;
    std::optional<LibraryDialog> library_;
    std::optional<JoinDialog> join_;
    std::optional<RecordsDialog> records_;
    std::map<const GameModule*, std::unique_ptr<LocalGame>> backdrops_;
    const GameModule* shown_ = nullptr;  ///< This game was the last to be pointed at.
};

}  // namespace parlor::app
