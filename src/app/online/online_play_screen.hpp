#pragma once

#include "app/notices.hpp"
#include "app/online/chat_panel.hpp"
#include "app/online/online_menu.hpp"
#include "app/online/table_banner.hpp"
#include "app/screens/table_screen.hpp"

namespace parlor::app {

struct OnlinePlayOptions {
    std::function<void()> invite;  ///< Opens the invitation over the screen.
    /// Other players may be looking at this screen, so even a lone seat's hand starts face down.
    bool overlooked = false;
    bool hosted = false;  ///< This program runs the table.
};

/// A game at an online table. It runs on under every dialog, and shows the guest's refusals.
class OnlinePlayScreen final : public TableScreen {
public:
    /// The guest must have a room, and outlive the screen. Its owner polls it, and runs a frame whenever it
    /// has changed.
    OnlinePlayScreen(Context& context, guest::Guest& guest, std::unique_ptr<RemoteGame> game,
                     OnlinePlayOptions options);

    /// Gives go::ToMenu also once the guest has left the table.
    Next run(float seconds) override;
    ui::Rect free_area() const override;
    bool waiting() const override;

    const RemoteGame& game() const { return *game_; }
    /// The table's, which the animations exceed while they are behind.
    scene::Pace pace() const;

private:
    bool paused() const override { return guest_.room()->settings.paused; }
    void set_paused(bool paused) override;
    Message refusal_to_set_pace() const override;
    Message refusal_to_undo() const override;
    Message speed_label() const override;
    void draw_speeds(ui::Rect& column) override;
    void draw_signs(scene::HudAreas& areas) override;
    void draw_side(ui::Rect room) override;
    void open_menu() override { menu_.emplace(guest_, options_.invite, options_.hosted); }

    void warn_of_clock();
    void draw_chat(ui::Rect& room);
    Next draw_dialog();
    Next draw_standings();

    guest::Guest& guest_;
    std::unique_ptr<RemoteGame> game_;
    OnlinePlayOptions options_;
    scene::Company company_;
    TableBanner banner_;
    ChatPanel chat_;
    Notices refusals_;
    std::optional<OnlineMenu> menu_;
    Next from_banner_;
    bool warned_of_clock_ = false;
};

}  // namespace parlor::app
