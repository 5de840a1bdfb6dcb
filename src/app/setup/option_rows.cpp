#include "app/setup/option_rows.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ui/widgets.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;

constexpr float option_height = 33;
constexpr float group_heading_height = 28;
constexpr float stepper_width = 140;
/// The marks hang in the panel's margin.
constexpr float change_mark_room = 12;

/// In the order in which the game first names them.
std::vector<Phrase> groups_of(const std::vector<const OptionSpec*>& specs) {
    std::vector<Phrase> groups;
    for (const OptionSpec* spec : specs) {
        if (std::ranges::find(groups, spec->group) == groups.end()) groups.push_back(spec->group);
    }
    return groups;
}

void draw_group_heading(ui::Kit& kit, Rect row, Phrase group) {
    row.cut_top(6);
    const Message heading = group.empty() ? msg("Other options") : Message(group);
    ui::text(kit, row.cut_left(ui::text_width(kit, heading, Font::label) + 1, ui::gap), heading,
             {Font::label, ui::color::accent});
    ui::fill(kit, {row.x, row.centre().y, row.width, 1}, ui::color::line);
}

void run_listed_option(ui::Kit& kit, Rect row, const OptionSpec& spec, OptionValues& values, int usual) {
    const bool changed = number_option(values, spec.name) != usual;
    if (changed) ui::fill(kit, Rect::around({row.x - 7, row.centre().y}, 4, 18), ui::color::accent, 2);
    const Message note =
        changed ? msg("In the preset it is {value}.", {{"value", value_text(spec, usual)}}) : Message{};
    run_option(kit, row, spec, values, sentences({spec.help, note}));
}

}  // namespace

std::vector<const OptionSpec*> listed_options(const GameKind& kind) {
    std::vector<const OptionSpec*> specs;
    for (const OptionSpec& spec : kind.options.specs()) {
        if (!spec.is_id() && !(kind.shuffled_board && spec.name == kind.shuffled_board->fixed_option))
            specs.push_back(&spec);
    }
    return specs;
}

std::vector<const OptionSpec*> changed_options(const GameKind& kind, const OptionValues& one,
                                               const OptionValues& other) {
    std::vector<const OptionSpec*> specs = listed_options(kind);
    std::erase_if(specs, [&](const OptionSpec* spec) {
        return number_option(one, spec->name) == number_option(other, spec->name);
    });
    return specs;
}

Message value_text(const OptionSpec& spec, int value) {
    if (spec.is_toggle()) return value != 0 ? msg_in("a switch", "On") : msg_in("a switch", "Off");
    if (value == 0 && !spec.zero.empty()) return spec.zero;
    if (spec.unit == OptionUnit::minutes) return msg_in("duration", "{minutes} min", {{"minutes", value}});
    return spec.unit == OptionUnit::dollars ? dollars(value) : number(value);
}

Message options_text(const std::vector<const OptionSpec*>& specs, const OptionValues& values) {
    std::vector<Message> items;
    items.reserve(specs.size());
    for (const OptionSpec* spec : specs) {
        const Message value = spec->is_id() ? verbatim(id_option(values, spec->name))
                                            : value_text(*spec, number_option(values, spec->name));
        items.push_back(msg("{option} ({value})", {{"option", spec->label}, {"value", value}}));
    }
    return listed(items);
}

void run_option(ui::Kit& kit, Rect row, const OptionSpec& spec, OptionValues& values, const Message& tip) {
    const std::string id = fmt::format("option.{}", spec.name);
    int& value = std::get<int>(values.find(spec.name)->second);
    if (ui::hovering(kit, ui::focus(kit).empty()
                              ? Rect{row.x, row.y, row.width - stepper_width - 6, row.height}
                              : row))
        ui::tooltip(kit, tip);
    if (spec.is_toggle()) {
        bool on = value != 0;
        if (ui::toggle(kit, id, row, spec.label, on)) value = on ? 1 : 0;
        return;
    }
    // What the field shows must be a number that can be typed again, so minutes are named in the label.
    const bool in_minutes = spec.unit == OptionUnit::minutes;
    ui::stepper(kit, id, row.cut_right(stepper_width, ui::gap).inset(0, 2),
                in_minutes && value != 0 ? number(value) : value_text(spec, value), value,
                {spec.lowest, spec.highest, spec.step});
    ui::text(kit, row,
             in_minutes ? msg("{option} (minutes)", {{"option", spec.label}}) : Message(spec.label));
}

void run_option_list(ui::Kit& kit, Rect area, const GameKind& kind, OptionValues& values,
                     const OptionValues& usual) {
    const std::vector<const OptionSpec*> specs = listed_options(kind);
    const std::vector<Phrase> groups = groups_of(specs);
    const float height = option_height * static_cast<float>(specs.size()) +
                         group_heading_height * static_cast<float>(groups.size());
    area.cut_left(-change_mark_room);
    // A scroll bar runs in the other margin.
    if (height > area.height) area.cut_right(-change_mark_room);
    ui::scroll(kit, "options", area, height, false, [&](Rect list) {
        list.cut_left(change_mark_room);
        for (const Phrase group : groups) {
            draw_group_heading(kit, list.cut_top(group_heading_height), group);
            for (const OptionSpec* spec : specs) {
                if (spec->group == group)
                    run_listed_option(kit, list.cut_top(option_height), *spec, values,
                                      number_option(usual, spec->name));
            }
        }
    });
}

}  // namespace parlor::app
