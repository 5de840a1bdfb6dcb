#include "app/screens/toolbar.hpp"

#include <fmt/core.h>

namespace parlor::app {
namespace {

using ui::Rect;

constexpr float left_width = 200;
constexpr float right_width = 280;
constexpr float toolbar_height = 40;
/// From the default view, a square board is about this tall for its width.
constexpr float board_aspect = 0.72F;
constexpr scene::Viewpoint top_down{.pitch = 89};

}  // namespace

scene::HudAreas play_areas(Rect screen) {
    Rect rest = screen.inset(ui::gap);
    const Rect left = rest.cut_left(left_width, ui::gap);
    Rect right = rest.cut_right(right_width, ui::gap);
    right.cut_top(toolbar_height, ui::gap);
    return {left, rest, right};
}

Rect toolbar_area(Rect screen) {
    const Rect right = play_areas(screen).right;
    return {right.x, ui::gap, right.width, toolbar_height};
}

Rect board_view(const Context& context, const scene::Table& table, float own_dock_height) {
    scene::HudAreas areas = play_areas(ui::screen(context.kit));
    areas.seats = static_cast<int>(table.status().seating.seats.size());
    Rect view = areas.board;
    view.cut_bottom(table.dock_height() + own_dock_height);
    if (context.stage.camera().goal() == top_down || table.fills_left_column()) return view;
    // The board's near corner may reach under the chips, as far as its side leans away from them.
    const float height = std::min(view.height, board_aspect * view.width);
    const float below_chips = (view.centre().y + height / 2 - areas.chip(Seat::none).bottom()) / height;
    view.cut_left(-table.extent().lean * view.width * std::clamp(below_chips, 0.0F, 1.0F));
    return view;
}

void run_view_button(Context& context, Rect rect, const scene::Viewpoint& home) {
    scene::Camera& camera = context.stage.camera();
    const bool at_home = camera.goal() == home;
    if (ui::button(context.kit, "view", rect, ui::icon::eye,
                   {.tone = ui::Tone::quiet,
                    .tip = at_home ? msg("Look from above. You can also drag the table to orbit, right-drag "
                                         "to pan and scroll to zoom.")
                                   : msg("Reset the view"),
                    .key = ui::Key::v})) {
        camera.go_to(at_home ? top_down : home);
    }
}

bool run_side_screen_tools(Context& context, Rect& bar, SideColumn& side, const scene::Table& table,
                           const Message& way_out) {
    ui::panel(context.kit, bar);
    bar = bar.inset(toolbar_margin);
    const bool closed = ui::button(
        context.kit, "close", bar.cut_right(bar.height, tool_gap), ui::icon::close,
        {.tone = ui::Tone::quiet,
         .tip = msg_in("shortcut", "{action} ({key})", {{"action", way_out}, {"key", msg("Esc")}})});
    run_view_button(context, bar.cut_right(bar.height, tool_gap), table.extent().home());
    side.run_button(context.kit, bar.cut_right(bar.height, tool_gap));
    return closed;
}

Message label_of(scene::Pace pace) {
    return pace.instant ? msg_in("speed", "Max") : verbatim(fmt::format("{:.3g}×", pace.speed));
}

Message short_label_of(scene::Pace pace) {
    return pace.instant ? ui::icon::forward : label_of(pace);
}

bool choose_pace(ui::Kit& kit, std::string_view id, Rect rect, scene::Pace& pace) {
    std::vector<Message> labels(paces.size());
    std::ranges::transform(paces, labels.begin(), [](scene::Pace each) { return label_of(each); });
    auto chosen = static_cast<int>(std::ranges::find(paces, pace) - paces.begin());
    if (!ui::segmented(kit, id, rect, labels, chosen)) return false;
    pace = paces.at(chosen);
    return true;
}

}  // namespace parlor::app
