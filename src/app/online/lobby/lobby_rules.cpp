#include "app/online/lobby/lobby_rules.hpp"

#include <cmath>

#include "app/online/attendance.hpp"
#include "app/online/table_rules.hpp"
#include "app/setup/option_rows.hpp"
#include "app/setup/rules_panel.hpp"

namespace parlor::app {
namespace {

constexpr float rules_heading_height = ui::small_height + 6;
constexpr float rules_scroll_bar_room = 14;

Message duration_text(double seconds) {
    const auto whole = static_cast<int>(std::ceil(seconds));
    return whole > 0 && whole % 60 == 0 ? msg_n("{count} minute", "{count} minutes", whole / 60)
                                        : msg_n("{count} second", "{count} seconds", whole);
}

}  // namespace

LobbyRules::LobbyRules(Context& context, guest::Guest& guest, std::optional<RuleSetFile> rule_sets,
                       bool knows_layout)
    : context_(context), guest_(guest), rule_sets_(std::move(rule_sets)), knows_layout_(knows_layout) {
    const std::optional<ShuffledBoard>& board = room().kind->shuffled_board;
    if (board && board->maps != nullptr) maps_ = board->maps();
}

Message LobbyRules::board_words() const {
    const std::optional<ShuffledBoard>& board = room().kind->shuffled_board;
    if (!board) return {};
    const OptionValues& options = room().setup.options;
    const std::string& id = id_option(options, board->map_option);
    const auto map = std::ranges::find(maps_, id, &MapChoice::id);
    const bool is_shown =
        map != maps_.end() && (knows_layout_ || number_option(options, board->fixed_option) != 0);
    return sentences({msg("Map: {map}.", {{"map", map != maps_.end() ? map->title : verbatim(id)}}),
                      is_shown ? Message{} : msg("The board that you see is only an example.")});
}

std::vector<Message> LobbyRules::words() const {
    const GameKind& kind = *room().kind;
    const Setup& setup = room().setup;
    const online::TableSettings& settings = room().settings;
    // A newer host may have a preset that is not known here.
    const auto known = std::ranges::find(kind.options.presets(), setup.preset, &Preset::name);
    const Preset& preset = known != kind.options.presets().end() ? *known : kind.options.presets().front();
    const std::vector<const OptionSpec*> changes = changed_options(kind, setup.options, preset.options);
    std::vector<Message> all{
        changes.empty()
            ? msg("{preset}. {description}", {{"preset", preset.label}, {"description", preset.help}})
            : msg_n("{preset}, with {count} change: {options}.", "{preset}, with {count} changes: {options}.",
                    std::ssize(changes),
                    {{"preset", preset.label}, {"options", options_text(changes, setup.options)}}),
        board_words(),
        sentences(
            {settings.turn_seconds > 0
                 ? msg("The turn clock gives {time}.", {{"time", duration_text(settings.turn_seconds)}})
                 : msg("There is no turn clock."),
             msg("A bot stands in after {time} away.", {{"time", duration_text(settings.grace_seconds)}})}),
        sentences({settings.hints ? msg("Hints are allowed.") : msg("There are no hints."),
                   settings.random_start ? msg("Chance decides who starts.") : msg("The first seat starts."),
                   settings.locked ? msg("Nobody else can join.") : Message{}})};
    std::erase_if(all, std::mem_fn(&Message::empty));
    return all;
}

ui::Rows LobbyRules::rows_of(const std::vector<Message>& lines, float width) const {
    return {lines, [&](const Message& line) {
                return ui::paragraph_height(context_.kit, line, width - rules_scroll_bar_room,
                                            ui::Font::caption) +
                       4;
            }};
}

float LobbyRules::height(float width) const {
    return rules_heading_height + rows_of(words(), width).total() + 1;
}

void LobbyRules::run(ui::Rect area) {
    ui::Kit& kit = context_.kit;
    ui::Rect heading = area.cut_top(rules_heading_height).cut_top(ui::small_height);
    if (is_table_host(guest_)) {
        if (ui::button(kit, "table_rules", heading.cut_right(40, 6), ui::icon::hourglass,
                       {.tip = msg("The turn clock, hints, and who may join.")}))
            setting_table_ = true;
        if (ui::button(kit, "rules.change", heading.cut_right(110, ui::gap),
                       ui::with_icon(ui::icon::pencil, msg("Change"))))
            draft_.emplace(kit, room(), rule_sets_);
    }
    ui::text(kit, heading, msg("Rules"), {ui::Font::heading});

    const std::vector<Message> lines = words();
    rows_of(lines, area.width).scroll(kit, "lobby.rules", area, [&](std::size_t at, ui::Rect row) {
        ui::paragraph(kit, row.cut_left(area.width - rules_scroll_bar_room), lines[at],
                      {ui::Font::caption, at == 0 ? ui::color::text : ui::color::muted});
    });
}

void LobbyRules::run_dialog() {
    ui::Kit& kit = context_.kit;
    if (setting_table_) setting_table_ = run_table_rules(kit, guest_);
    if (!draft_) return;
    ui::Rect inside =
        ui::dialog(kit, ui::fitted(kit, from_data(room().title), 380, ui::Font::title), 440, 700);
    const ui::Rect buttons = inside.cut_bottom(ui::button_height, ui::gap);
    const ui::Rect starter = inside.cut_bottom(ui::small_height, 4);
    run_rules_panel(kit, inside, *room().kind, draft_->setup, draft_->saved);
    ui::fill(kit, ui::Rect(starter).cut_top(1), ui::color::line);
    ui::toggle(kit, "random_start", starter, msg("Chance decides who starts"), draft_->random_start);
    const bool cancel = ui::button(kit, "rules.cancel", buttons.column(0, 2), msg("Cancel"));
    const bool apply = ui::button(kit, "rules.apply", buttons.column(1, 2), msg("Apply"),
                                  {ui::Tone::primary, ui::number_refusal(kit)});
    const bool escape = ui::take_key(kit, ui::Key::escape);
    draft_->saved.run_dialog();
    if (apply) {
        guest_.change_rules(draft_->setup);
        online::TableSettings settings = room().settings;
        settings.random_start = draft_->random_start;
        guest_.change_settings(settings);
    }
    if (cancel || apply || escape) draft_.reset();
}

}  // namespace parlor::app
