#include "app/dialogs/results.hpp"

#include "app/records/parts.hpp"
#include "parlor/core/assert.hpp"
#include "scene/seat_look.hpp"
#include "ui/input.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

std::optional<Next> run_results_buttons(ui::Kit& kit, ui::Rect row, const ResultsChoices& choices) {
    constexpr ui::Icon coach_icon{"\uf19d"};
    std::optional<Next> next;
    const auto plain = [&] { return row.cut_left(116, ui::gap); };
    if (ui::button(kit, "main_menu", plain(), msg("Main menu"))) next = go::ToMenu{};
    if (ui::button(kit, "see_board", plain(), msg("See the board")) || ui::take_key(kit, ui::Key::escape))
        next = go::Nowhere{};
    if (ui::button(kit, "replay", plain(), msg("Replay"), {.refusal = choices.refusal_to_look_back}))
        next = go::Replay{};
    const ui::Rect review = row.cut_left(row.width - 124, ui::gap);
    if (ui::button(kit, "review", review, ui::with_icon(coach_icon, msg("Coach and review")),
                   {.refusal = choices.refusal_to_look_back,
                    .tip = msg("See what you should have played, and how much was luck.")}))
        next = go::Review{};
    if (choices.refusal_to_look_back.empty()) ui::outline(kit, review, ui::color::accent, 10, 1.5F);
    const Message tip =
        choices.asked_here
            ? msg("The rematch begins once every player has asked, or has been gone for two minutes.")
            : Message{};
    if (ui::button(
            kit, "rematch", row, choices.asked_here ? msg("No rematch") : msg("Rematch"),
            {choices.asked_here ? ui::Tone::plain : ui::Tone::primary, choices.refusal_of_rematch, tip}))
        next = go::Rematch{};
    return next;
}

}  // namespace

std::optional<Next> draw_results(Context& context, const scene::Table& table, const ResultsChoices& choices) {
    const Status& status = table.status();
    PARLOR_ASSERT(status.over());
    using ui::Font;
    constexpr float tallest_row = 64;
    constexpr float ending_height = 36;
    ui::Kit& kit = context.kit;
    const Seating& seating = status.seating;
    const std::vector<Standing>& standings = status.standings;
    const auto count = static_cast<float>(standings.size());
    const Message winner = ui::fitted(kit, verbatim(seating[status.pending.seat].name), 440, Font::title);
    ui::Rect inside =
        ui::dialog(kit, msg("{player} wins!", {{"player", winner}}), 740, 216 + (tallest_row + 4) * count);
    ui::text(kit, inside.cut_top(14, ui::gap), msg("In round {round}", {{"round", status.round}}),
             {Font::strong, ui::color::accent, ui::Align::centre});
    const ui::Rect ending = inside.cut_top(ending_height, ui::gap);
    ui::text_in_one_or_two_lines(kit, ending,
                                 ui::in_two_lines(kit, table.last_line(), ending.width, Font::label),
                                 {Font::label, ui::color::muted, ui::Align::centre});

    const ui::Rect buttons = inside.cut_bottom(ui::button_height, 4);
    const float row_height = std::min(inside.height / count - 4, tallest_row);
    int place = 0;
    for (const Standing& standing : standings) {
        const bool won = ++place == 1;
        const SeatSetup& seat = seating[standing.seat];
        ui::Rect row = inside.cut_top(row_height, 4);
        ui::fill(kit, row, won ? ui::mix(ui::color::well, ui::color::accent, 0.16F) : ui::color::well, 10);
        row = row.inset(12, std::max((row_height - 46) / 2, 2.0F));
        ui::text(kit, row.cut_left(26, ui::gap), won ? verbatim(ui::icon::trophy.glyph) : number(place),
                 {Font::heading, won ? ui::color::accent : ui::color::muted, ui::Align::centre});
        scene::draw_avatar(kit, context.stage.assets(), row.cut_left(row.height, 12), seat);
        ui::Rect top = row.cut_top(26);
        ui::text(kit, top.cut_right(170, ui::gap), standing.result,
                 {Font::heading, won ? ui::color::accent : ui::color::text, ui::Align::right});
        if (choices.want_rematch.contains(standing.seat)) {
            ui::text(kit, top.cut_right(180, ui::gap), ui::with_icon(ui::icon::check, msg("Wants a rematch")),
                     {Font::label, ui::color::gain, ui::Align::right});
        } else {
            draw_next_level(context, top, seat);
        }
        ui::text(kit, top, verbatim(seat.name), {Font::heading});
        ui::text(kit, row,
                 msg("{player_kind} · {detail}",
                     {{"player_kind", label_of(seat.controller)}, {"detail", standing.detail}}),
                 {Font::caption, ui::color::muted});
    }
    return run_results_buttons(kit, buttons, choices);
}

}  // namespace parlor::app
