#include "app/online/online_menu.hpp"

#include "app/dialogs/game_menu.hpp"
#include "app/dialogs/library_dialog.hpp"
#include "app/online/attendance.hpp"
#include "app/online/online_players.hpp"
#include "app/online/table_rules.hpp"

namespace parlor::app {

Message refusal_to_look_back(const guest::Guest& guest) {
    if (guest.record() != nullptr) return {};
    return guest.room()->phase == online::Phase::over
               ? msg("The host has not sent the game's record yet.")
               : msg("At an online table, this must wait until the game is over.");
}

Next OnlineMenu::run(Context& context, scene::TableControls& table) {
    switch (page_) {
        case Page::menu: return draw_menu(context.kit, table.status());
        case Page::players:
            return run_online_players(context, guest_, table, removing_) ? Next{} : go::Back{};
        case Page::rules: return run_table_rules(context.kit, guest_) ? Next{} : go::Back{};
        case Page::confirm_end: return ask_to_end(context.kit);
        default: return ask_to_leave(context.kit);
    }
}

Next OnlineMenu::draw_menu(ui::Kit& kit, const Status& status) {
    ui::Rect inside = open_game_menu(kit, status, 7);
    const auto row = [&] { return inside.cut_top(ui::button_height, ui::gap); };
    Next next = run_resume_button(kit, row());

    ui::Rect pair = row();
    if (ui::button(kit, "players", pair.column(0, 2), msg("Players"),
                   {.tip = msg("Who has each seat, who is watching, and your own choices.")}))
        page_ = Page::players;
    if (ui::button(kit, "table_rules", pair.column(1, 2), msg("Table rules"),
                   {.tip = msg("The turn clock, hints, and who may join.")}))
        page_ = Page::rules;
    if (ui::button(kit, "invitation", row(), msg("Show the invitation"),
                   {.refusal = invite_ ? Message{} : msg("This table has no invitation.")})) {
        invite_();
        next = go::Back{};
    }
    next = either(next, run_looking_buttons(kit, inside, refusal_to_look_back(guest_)));

    pair = row();
    if (ui::button(kit, "end_now", pair.column(0, 2), msg("End the game now"),
                   {.refusal = status.over() ? msg("The game is over.") : refusal_to_direct(guest_)}))
        page_ = Page::confirm_end;
    if (ui::button(
            kit, "leave", pair.column(1, 2), hosted_ ? msg("Close table") : msg("Leave the table"),
            {.refusal = refusal_to_ask(guest_),
             .tip = hosted_ ? msg("Deletes the table for everyone. Main menu and Quit keep it.")
                            : msg("Gives up your place for good. Main menu and Quit keep it for you.")}))
        page_ = Page::confirm_leave;
    return either(next, run_exit_buttons(kit, row()));
}

Next OnlineMenu::ask_to_end(ui::Kit& kit) {
    const std::optional<bool> answer = ui::confirm(kit, ending_question(guest_.room()->kind->early_winner));
    if (answer == false) page_ = Page::menu;
    if (answer != true) return {};
    guest_.end_game();
    return go::Back{};
}

Next OnlineMenu::ask_to_leave(ui::Kit& kit) {
    if (page_ == Page::leaving) {
        if (guest_.stage() == guest::Guest::Stage::turned_away) return go::ToMenu{};
        ui::begin_modal(kit);
        ui::toast(kit, ui::screen(kit).centre(), 300, msg("Leaving…"), ui::color::accent, 1);
        return is_connected(guest_) && !ui::take_key(kit, ui::Key::escape) ? Next{} : go::Back{};
    }
    const bool plays = !own_seats(guest_).empty() && guest_.room()->phase == online::Phase::playing;
    const std::optional<bool> answer =
        ui::confirm(kit, hosted_ ? question_before_forgetting(true)
                                 : ui::Question{msg("Leave the table for good?"),
                                                plays ? msg("A bot takes over your seat, and anyone with the "
                                                            "invitation can take it from the bot.")
                                                      : msg("You will need the invitation to come back."),
                                                msg("Leave")});
    if (answer) page_ = *answer ? Page::leaving : Page::menu;
    if (answer == true) hosted_ ? guest_.close_table() : guest_.leave();
    return {};
}

}  // namespace parlor::app
