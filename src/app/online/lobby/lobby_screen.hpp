#pragma once

#include "app/online/chat_panel.hpp"
#include "app/online/lobby/invitation.hpp"
#include "app/online/lobby/lobby_rules.hpp"
#include "app/online/lobby/lobby_seats.hpp"
#include "app/setup/preview.hpp"

namespace parlor::app {

/// An online table before its first game: the invitation, who has come, the rules and the chat.
class LobbyScreen final : public Screen {
public:
    /// The host must have described the table.
    LobbyScreen(Context& context, Visit& visit, const GameModule& game, Notices& notices,
                std::optional<RuleSetFile> rule_sets);

    Next run(float seconds) override;
    const scene::Table& table() const override { return preview_.table(); }
    void draw(render::DrawList& list) const override { preview_.draw(list); }
    ui::Rect free_area() const override;

private:
    struct Layout {
        ui::Rect invitation;
        ui::Rect players;
        ui::Rect middle;
        // On a small screen these two are empty, and take turns with the players.
        ui::Rect rules;
        ui::Rect chat;
    };

    const online::RoomInfo& room() const { return *guest_.room(); }
    Layout layout() const;
    void show_board();
    Next run_players(const Layout& places);
    void run_pages(ui::Rect area);
    void run_main_button(ui::Rect rect);
    void draw_trouble(ui::Rect board);
    Next run_leaving();

    Context& context_;
    Visit& visit_;
    guest::Guest& guest_;
    SetupPreview preview_;
    Invitation invitation_;
    LobbySeats seats_;
    LobbyRules rules_;
    ChatPanel chat_;
    int page_ = 0;
    bool leaving_ = false;
};

}  // namespace parlor::app
