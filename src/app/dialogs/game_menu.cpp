#include "app/dialogs/game_menu.hpp"

#include "app/dialogs/name_dialog.hpp"
#include "app/dialogs/players_dialog.hpp"
#include "ui/input.hpp"
#include "ui/text.hpp"

namespace parlor::app {

Next GameMenu::run(Context& context, scene::TableControls& table) {
    ui::Kit& kit = context.kit;
    if (page_ == Page::menu) return draw_menu(context, table.status());
    if (page_ == Page::players) return run_players_dialog(context, table) ? Next{} : go::Back{};

    const std::optional<bool> answer = page_ == Page::naming
                                           ? ask_name(kit, msg("Save as"), msg("Save"), name_)
                                           : ui::confirm(kit, ending_question(early_winner_));
    if (answer == false) page_ = Page::menu;
    if (answer != true) return {};
    if (page_ == Page::naming) return go::SaveAs{name_};
    table.send(command::Adjourn{});
    return go::Back{};
}

Next GameMenu::draw_menu(Context& context, const Status& status) {
    ui::Kit& kit = context.kit;
    ui::Rect inside = open_game_menu(kit, status, 6);
    const auto row = [&] { return inside.cut_top(ui::button_height, ui::gap); };
    const Message over = status.over() ? msg("The game is over.") : Message{};
    Next next = run_resume_button(kit, row());

    const ui::Rect pair = row();
    if (ui::button(kit, "save_as", pair.column(0, 2), msg("Save as…"),
                   {.refusal = context.has_library ? Message{} : msg("There is no folder for saved games."),
                    .tip = msg("Every move is saved anyway. This keeps the present moment under a name.")})) {
        name_ = ui::say(kit, msg("Round {round}", {{"round", status.round}}));
        page_ = Page::naming;
    }
    if (ui::button(kit, "players", pair.column(1, 2), msg("Players"),
                   {.refusal = over, .tip = msg("Hand a seat to a bot, take one over, or use real dice.")}))
        page_ = Page::players;

    next = either(next, run_looking_buttons(kit, inside, {}));
    if (ui::button(kit, "end_now", row(), msg("End the game now"), {.refusal = over}))
        page_ = Page::confirm_end;
    return either(next, run_exit_buttons(kit, row()));
}

ui::Rect open_game_menu(ui::Kit& kit, const Status& status, int rows) {
    return ui::dialog(kit, ui::fitted(kit, from_data(status.title), 370, ui::Font::title), 420,
                      100 + static_cast<float>(rows) * (ui::button_height + ui::gap));
}

Next run_resume_button(ui::Kit& kit, ui::Rect row) {
    const bool resumes = ui::button(kit, "resume", row, msg("Back to the game"), {ui::Tone::primary}) ||
                         ui::take_key(kit, ui::Key::escape);
    return resumes ? Next{go::Back{}} : Next{};
}

Next run_looking_buttons(ui::Kit& kit, ui::Rect& inside, const Message& refusal) {
    Next next;
    ui::Rect pair = inside.cut_top(ui::button_height, ui::gap);
    if (ui::button(kit, "replay", pair.column(0, 2), msg("Replay"),
                   {.refusal = refusal, .tip = msg("Go back over the game so far.")}))
        next = go::Replay{};
    if (ui::button(kit, "review", pair.column(1, 2), msg("Review"),
                   {.refusal = refusal, .tip = msg("The coach, chances of winning, luck and the dice.")}))
        next = go::Review{};

    pair = inside.cut_top(ui::button_height, ui::gap);
    if (ui::button(kit, "help", pair.column(0, 2), msg("How to play"),
                   {.tip = msg("The rules in force, and the keys (F1)")}))
        next = go::Help{};
    if (ui::button(kit, "settings", pair.column(1, 2), msg("Settings"))) next = go::ToSettings{};
    return next;
}

Next run_exit_buttons(ui::Kit& kit, ui::Rect row) {
    Next next;
    if (ui::button(kit, "main_menu", row.column(0, 2), msg("Main menu"))) next = go::ToMenu{};
    if (ui::button(kit, "quit", row.column(1, 2), msg("Quit"))) next = go::Quit{};
    return next;
}

ui::Question ending_question(Phrase early_winner) {
    return {msg("End the game now?"), sentences({msg("The scores are counted as they stand."), early_winner}),
            msg("End the game")};
}

bool closes_the_menu(const Next& next) {
    return !std::holds_alternative<go::Nowhere>(next) && !std::holds_alternative<go::Quit>(next);
}

}  // namespace parlor::app
