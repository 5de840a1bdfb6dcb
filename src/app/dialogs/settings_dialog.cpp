#include "app/dialogs/settings_dialog.hpp"

#include "app/screens/toolbar.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Rect;

constexpr float setting_height = 40;
constexpr float settings_column_gap = 28;
constexpr float section_heading_height = 30;
constexpr float setting_label_width = 132;

void draw_section_heading(ui::Kit& kit, Rect& room, const Message& text) {
    ui::text(kit, room.cut_top(section_heading_height).cut_bottom(22), text,
             {ui::Font::label, ui::color::accent});
}

/// Returns the room for the control.
Rect labelled_row(ui::Kit& kit, Rect row, const Message& label, const Message& help) {
    const Rect left = row.cut_left(setting_label_width);
    ui::explain(kit, left, help);
    ui::text(kit, left, label);
    return row.inset(0, std::max((row.height - ui::small_height) / 2, 1.0F));
}

void choose_quality(ui::Kit& kit, Rect rect, render::Quality& quality) {
    using enum render::Quality;
    constexpr std::array order{automatic, low, medium, high};
    auto chosen = static_cast<int>(std::ranges::find(order, quality) - order.begin());
    if (ui::segmented(
            kit, "quality", rect,
            {msg("Auto"), msg_in("quality", "Low"), msg_in("quality", "Medium"), msg_in("quality", "High")},
            chosen))
        quality = order.at(chosen);
}

/// Returns Auto, and the five largest round sizes that the window can hold.
std::vector<int> scales_offered(const ui::Kit& kit) {
    const int largest = std::min(static_cast<int>(100 * ui::largest_scale(kit)), Settings::largest_scale);
    const int step = largest >= 300 ? 50 : 25;
    std::vector<int> offered{Settings::monitor_scale};
    for (int percent = std::max((largest / step - 4) * step, Settings::least_scale); percent <= largest;
         percent += step)
        offered.push_back(percent);
    return offered;
}

void choose_scale(ui::Kit& kit, Rect rect, int& percent) {
    std::vector<int> offered = scales_offered(kit);
    // A size that was chosen in another window stays in sight.
    const auto place = std::ranges::lower_bound(offered, percent);
    auto chosen = static_cast<int>(place - offered.begin());
    if (place == offered.end() || *place != percent) offered.insert(place, percent);
    std::vector<Message> labels{msg("Auto")};
    for (const int each : std::span(offered).subspan(1))
        labels.push_back(msg_in("percentage", "{number}%", {{"number", each}}));
    if (ui::segmented(kit, "scale", rect, labels, chosen)) percent = offered.at(chosen);
}

void explained_toggle(ui::Kit& kit, std::string_view id, Rect row, const Message& label, const Message& help,
                      bool& value) {
    ui::toggle(kit, id, row, label, value);
    if (ui::hovering(kit, row)) ui::tooltip(kit, help);
}

void run_play_settings(Context& context, Rect room) {
    ui::Kit& kit = context.kit;
    Settings& settings = context.settings;
    const auto row = [&] { return room.cut_top(setting_height); };
    draw_section_heading(kit, room, msg_in("heading in the settings", "Play"));
    choose_pace(kit, "speed",
                labelled_row(kit, row(), msg("People's speed"),
                             msg("How fast pieces move in a person's turn. It changes no result.")),
                settings.pace);
    if (choose_pace(kit, "bot_speed",
                    labelled_row(kit, row(), msg("Bots' speed"),
                                 msg("How fast bots take their turns. It changes no result.")),
                    settings.bot_pace))
        context.watching_pace.reset();
    explained_toggle(kit, "auto_end_turn", row(), msg("End my turn automatically"),
                     msg("Your turn ends by itself once you have nothing left to do but offer a trade, "
                         "unless that would tell other people of your hand."),
                     settings.auto_end_turn);
    explained_toggle(kit, "familiar_terms", row(), msg("Familiar terms"),
                     msg("Says knight, robber, longest road and railroad, as the boxed games do."),
                     settings.familiar_terms);
    if (ui::toggle(kit, "tips", row(), msg("First-time tips"), settings.tips) && settings.tips)
        settings.tips_seen.clear();

    draw_section_heading(kit, room, msg("Volume"));
    ui::slider(kit, "volume.cues", row(), msg("Sounds"), settings.volumes.cues);
    ui::slider(kit, "volume.music", row(), msg("Music"), settings.volumes.music);
}

void run_picture_settings(ui::Kit& kit, Settings& settings, Rect room) {
    const auto row = [&] { return room.cut_top(setting_height); };
    draw_section_heading(kit, room, msg("Picture"));
    choose_quality(
        kit,
        labelled_row(kit, row(), msg("Quality"), msg("Auto gives the best that this computer keeps smooth.")),
        settings.quality);
    const Rect label = room.cut_top(section_heading_height);
    ui::explain(kit, label,
                msg("Auto follows the monitor and the window. A larger window offers larger sizes."));
    ui::text(kit, label, msg("Interface size"));
    choose_scale(kit, row().cut_top(ui::small_height), settings.scale_percent);
    ui::toggle(kit, "full_screen", row(), msg("Full screen (F11)"), settings.full_screen);
    explained_toggle(kit, "camera_follows", row(), msg("The camera follows the action"),
                     msg("Switch this off to keep the camera still."), settings.camera_follows);
    explained_toggle(kit, "miniatures", row(), msg("Miniature town"),
                     msg("Switch this off for a plain, flat board in Lantern Quay."), settings.miniatures);
    ui::toggle(kit, "reduced_motion", row(), msg("Reduced motion"), settings.reduced_motion);
}

}  // namespace

bool run_settings_dialog(Context& context) {
    ui::Kit& kit = context.kit;
    Rect room = ui::dialog(kit, msg("Settings"), 920, 492);
    const Rect last = room.cut_bottom(ui::button_height).column(1, 2, settings_column_gap);
    room.y -= ui::gap;
    run_play_settings(context, room.column(0, 2, settings_column_gap));
    run_picture_settings(kit, context.settings, room.column(1, 2, settings_column_gap));
    return !ui::button(kit, "settings.done", last, msg("Done"), {ui::Tone::primary}) &&
           !ui::take_key(kit, ui::Key::escape);
}

}  // namespace parlor::app
