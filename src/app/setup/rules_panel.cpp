#include "app/setup/rules_panel.hpp"

#include "app/setup/option_rows.hpp"

namespace parlor::app {
namespace {

void choose_preset(ui::Kit& kit, ui::Rect row, const GameKind& kind, Setup& setup) {
    const std::vector<Preset>& presets = kind.options.presets();
    std::vector<Message> labels(presets.size());
    std::ranges::transform(presets, labels.begin(), &Preset::label);
    auto chosen = static_cast<int>(&kind.options.preset(setup.preset) - presets.data());
    const auto count = static_cast<int>(presets.size());
    for (int at = 0; at < count; ++at) {
        if (ui::hovering(kit, row.column(at, count, 0))) ui::tooltip(kit, presets[at].help);
    }
    if (!ui::segmented(kit, "preset", row, labels, chosen)) return;
    const Preset& preset = presets.at(chosen);
    setup.preset = preset.name;
    // No preset changes the choice of board.
    for (const OptionSpec* spec : listed_options(kind))
        setup.options.find(spec->name)->second = preset.options.find(spec->name)->second;
}

void describe_rules(ui::Kit& kit, ui::Rect rect, const GameKind& kind, const Setup& setup,
                    const RuleSet* set) {
    const Preset& preset = kind.options.preset(setup.preset);
    const std::vector<const OptionSpec*> changes = changed_options(kind, setup.options, preset.options);
    const ui::TextStyle style{ui::Font::caption, ui::color::muted};
    if (set == nullptr && changes.empty()) return ui::paragraph(kit, rect, preset.help, style);
    if (set != nullptr) {
        ui::text(
            kit, rect.cut_top(17),
            ui::fitted(kit, ui::with_icon(ui::icon::star, verbatim(set->name)), rect.width, ui::Font::label),
            {ui::Font::label});
    }
    if (changes.empty()) return;
    const Message list = options_text(changes, setup.options);
    ui::explain(kit, rect, list);
    const Message text =
        msg_n("{preset}, with {count} change: {options}.", "{preset}, with {count} changes: {options}.",
              std::ssize(changes), {{"preset", preset.label}, {"options", list}});
    if (set != nullptr) return ui::text(kit, rect, ui::fitted(kit, text, rect.width, style.font), style);
    ui::paragraph(kit, rect, ui::in_two_lines(kit, text, rect.width, style.font), style);
}

}  // namespace

void run_rules_panel(ui::Kit& kit, ui::Rect area, const GameKind& kind, Setup& setup, SavedRules& saved) {
    ui::Rect heading = area.cut_top(30, 6);
    const ui::Rect button = heading.cut_right(190, ui::gap);
    ui::text(kit, heading, msg("Rules"), {ui::Font::heading});
    saved.run_button(button);
    choose_preset(kit, area.cut_top(36, 6), kind, setup);
    describe_rules(kit, area.cut_top(34), kind, setup, saved.in_use());
    run_option_list(kit, area, kind, setup.options, kind.options.preset(setup.preset).options);
}

}  // namespace parlor::app
