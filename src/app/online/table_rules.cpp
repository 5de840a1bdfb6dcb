#include "app/online/table_rules.hpp"

#include <array>
#include <cmath>

#include "app/online/attendance.hpp"
#include "scene/online/company.hpp"
#include "ui/widgets.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;

constexpr float rule_help_height = 20;
constexpr float rule_row_height = ui::small_height + rule_help_height;
constexpr float rule_control_width = 300;
constexpr auto turn_times = std::to_array<double>({0, 30, 60, 120, 300});
constexpr auto grace_times = std::to_array<double>({15, 30, 60, 120, 300});

/// The rows of the dialog. Those who may not change a setting are only told it.
struct RuleRows {
    ui::Kit& kit;
    Rect room;
    bool editable;

    Rect row(const Message& help) {
        Rect both = room.cut_top(rule_row_height, ui::padding);
        ui::text(kit, both.cut_bottom(rule_help_height), help, {Font::caption, ui::color::muted});
        return both;
    }

    void tell(Rect rect, const Message& label, const Message& value) const {
        ui::text(kit, rect.cut_right(rule_control_width / 2), value,
                 {Font::strong, ui::color::text, ui::Align::right});
        ui::text(kit, rect, label);
    }

    void time(std::string_view id, const Message& label, const Message& help, std::span<const double> choices,
              double& seconds) {
        const auto face = [](double time) {
            return time == 0 ? msg_in("setting", "Off")
                             : scene::clock_face(static_cast<int>(std::ceil(time)));
        };
        Rect rect = row(help);
        if (!editable) return tell(rect, label, face(seconds));
        std::vector<Message> labels(choices.size());
        std::ranges::transform(choices, labels.begin(), face);
        auto chosen = static_cast<int>(std::ranges::find(choices, seconds) - choices.begin());
        if (ui::segmented(kit, id, rect.cut_right(rule_control_width, ui::gap), labels, chosen))
            seconds = choices[chosen];
        ui::text(kit, rect, label);
    }

    void flag(std::string_view id, const Message& label, const Message& help, bool& on) {
        const Rect rect = row(help);
        if (!editable) return tell(rect, label, on ? msg_in("setting", "On") : msg_in("setting", "Off"));
        ui::toggle(kit, id, rect, label, on);
    }
};

}  // namespace

bool run_table_rules(ui::Kit& kit, guest::Guest& guest) {
    const Message refusal = refusal_to_direct(guest);
    Rect inside = ui::dialog(kit, msg("Table rules"), 640, 4 * (rule_row_height + ui::padding) + 148);
    const Rect last = inside.cut_bottom(ui::button_height);
    RuleRows rows{kit, inside, refusal.empty()};
    online::TableSettings settings = guest.room()->settings;
    rows.time("rule.clock", msg("Turn clock"),
              msg("A bot stands in for whoever takes longer over a question."), turn_times,
              settings.turn_seconds);
    rows.time("rule.grace", msg("Time to come back"),
              msg("A bot stands in for whoever has been disconnected for this long."), grace_times,
              settings.grace_seconds);
    rows.flag("rule.hints", msg("Hints"), msg("Anyone can ask what the Expert bot would do in their place."),
              settings.hints);
    rows.flag("rule.locked", msg("Locked"),
              msg("Nobody new can join. Those who have a place can still come back."), settings.locked);
    if (settings != guest.room()->settings) guest.change_settings(settings);
    return !ui::button(kit, "done", last, msg("Done"), {ui::Tone::primary}) &&
           !ui::take_key(kit, ui::Key::escape);
}

}  // namespace parlor::app
