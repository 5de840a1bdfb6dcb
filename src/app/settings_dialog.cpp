#include "app/settings_dialog.hpp"

#include <fmt/core.h>

#include "app/toolbar.hpp"

namespace parlor::app {
namespace {

using ui::Rect;

constexpr float row_height = 40;
constexpr float label_width = 150;

void draw_heading(ui::Kit& kit, Rect& room, std::string_view text) {
    room.cut_top(8);
    kit.text(room.cut_top(22), text, {ui::Font::label, ui::color::accent});
}

/// Returns the room for the control.
Rect labelled_row(ui::Kit& kit, Rect& room, std::string_view label, std::string_view help) {
    Rect row = room.cut_top(row_height);
    const Rect left = row.cut_left(label_width);
    kit.explain(left, help);
    kit.text(left, label);
    return row.inset(0, 3);
}

void choose_quality(ui::Kit& kit, Rect rect, render::Quality& quality) {
    using enum render::Quality;
    constexpr std::array order{automatic, low, medium, high};
    auto chosen = static_cast<int>(std::ranges::find(order, quality) - order.begin());
    if (ui::segmented(kit, "quality", rect, {"Auto", "Low", "Medium", "High"}, chosen))
        quality = order.at(chosen);
}

void choose_scale(ui::Kit& kit, Rect rect, int& percent) {
    constexpr std::array offered{Settings::monitor_scale, 80, 100, 125, 150, 200};
    std::vector<std::string> labels{"Auto"};
    for (const int each : std::span(offered).subspan(1)) labels.push_back(fmt::format("{}%", each));
    const auto* found = std::ranges::find(offered, percent);
    int chosen = found == offered.end() ? -1 : static_cast<int>(found - offered.begin());
    if (ui::segmented(kit, "scale", rect, labels, chosen)) percent = offered.at(chosen);
}

}  // namespace

bool run_settings_dialog(Context& context) {
    ui::Kit& kit = context.kit;
    Settings& settings = context.settings;
    Rect room = ui::dialog(kit, "Settings", 540, 610);
    const Rect last = room.cut_bottom(ui::button_height);
    room.y -= 8;

    draw_heading(kit, room, "Play");
    choose_pace(kit, labelled_row(kit, room, "Speed", "How fast pieces and bots move. It changes no result."),
                settings.pace);
    ui::toggle(kit, "camera_follows", room.cut_top(row_height), "The camera follows the action",
               settings.camera_follows);
    ui::toggle(kit, "reduced_motion", room.cut_top(row_height), "Reduced motion", settings.reduced_motion);
    if (ui::toggle(kit, "tips", room.cut_top(row_height), "First-time tips", settings.tips) && settings.tips)
        settings.tips_seen.clear();

    draw_heading(kit, room, "Picture");
    choose_quality(kit,
                   labelled_row(kit, room, "Quality", "Auto gives the best that this computer keeps smooth."),
                   settings.quality);
    choose_scale(kit,
                 labelled_row(kit, room, "Interface size",
                              "Auto follows the monitor. It never grows beyond what the window can hold."),
                 settings.scale_percent);
    ui::toggle(kit, "full_screen", room.cut_top(row_height), "Full screen (F11)", settings.full_screen);

    draw_heading(kit, room, "Volume");
    ui::slider(kit, "volume.cues", room.cut_top(row_height), "Sounds", settings.volumes.cues);
    ui::slider(kit, "volume.music", room.cut_top(row_height), "Music", settings.volumes.music);

    return !ui::button(kit, "settings.done", last, "Done", {ui::Tone::primary}) &&
           !kit.take_key(ui::Key::escape);
}

}  // namespace parlor::app
