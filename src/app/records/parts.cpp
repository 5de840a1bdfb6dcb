#include "app/records/parts.hpp"

#include "app/dates.hpp"
#include "records/keeper.hpp"
#include "scene/seat_look.hpp"
#include "text/percent.hpp"

namespace parlor::app {

Message day_of(records::Time time) {
    return day_of(std::filesystem::file_time_type(std::chrono::file_clock::from_sys(time)));
}

Message advice_text(records::Advice advice) {
    const Arguments level{{"level", short_label_of(advice.level)}};
    if (advice.way == records::Advice::Way::up) return msg("Ready for {level}", level);
    return advice.way == records::Advice::Way::stay ? msg("Stay with {level}", level)
                                                    : msg("Try {level}", level);
}

Message tally_text(int games, int wins) {
    return msg("{games} · {wins}", {{"games", msg_n("{count} game", "{count} games", games)},
                                    {"wins", msg_n("{count} win", "{count} wins", wins)}});
}

Message accuracy_text(float accuracy) {
    return percent_text(accuracy / 100);
}

void draw_next_level(Context& context, ui::Rect& row, const SeatSetup& player) {
    const std::shared_ptr<const records::Records> known = context.records.records();
    const records::Person* person =
        player.controller.is_bot() ? nullptr : records::find_person(known->people, player.name);
    const auto advice = person != nullptr ? person->advice_in(context.last_ended) : std::nullopt;
    if (!advice || advice->way != records::Advice::Way::up) return;
    const Message text = ui::with_icon(ui::icon::star, advice_text(*advice));
    const ui::Rect badge =
        row.cut_right(ui::text_width(context.kit, text, ui::Font::label) + 24, ui::gap).inset(0, 1);
    ui::fill(context.kit, badge, ui::color::accent, badge.height / 2);
    ui::text(context.kit, badge, text, {ui::Font::label, ui::color::ink, ui::Align::centre});
}

bool run_person_row(Context& context, std::string_view id, ui::Rect row, const records::Person& person,
                    const PersonRow& style) {
    ui::Kit& kit = context.kit;
    const Message name = verbatim(person.look.name);
    const ui::Touch touch = ui::touch(kit, id, row, name, style.refusal);
    const float opacity = style.refusal.empty() ? 1 : 0.45F;
    const ui::Color rest =
        style.chosen ? ui::mix(ui::color::well, ui::color::accent, 0.16F) : ui::color::well;
    ui::fill(kit, row, ui::mix(rest, ui::color::raised, touch.warmth), 10);
    if (style.chosen) ui::outline(kit, row, ui::color::accent, 10);
    row = row.inset(8, 6);
    scene::draw_avatar(kit, context.stage.assets(), row.cut_left(row.height, 12), person.look, opacity);
    ui::text(kit, row.cut_top(24), name, {ui::Font::strong, ui::color::text.faded(opacity)});
    ui::text(kit, row, style.note, {ui::Font::caption, ui::color::muted.faded(opacity)});
    return touch.clicked;
}

}  // namespace parlor::app
