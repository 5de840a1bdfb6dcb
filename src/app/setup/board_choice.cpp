#include "app/setup/board_choice.hpp"

#include <fmt/core.h>

#include "app/setup/option_rows.hpp"
#include "app/setup/seat_looks.hpp"
#include "core/spelling.hpp"
#include "match/theme_files.hpp"

namespace parlor::app {
namespace {

using ui::Align;
using ui::Font;
using ui::Rect;

constexpr float widest_board_panel = 440;
constexpr float leaf_title_height = 68;
constexpr float map_note_height = 34;
constexpr float shuffle_panel_height = 88;
constexpr float tallest_board_note = 150;

/// One of several things that arrows go through.
struct Leaf {
    std::string_view id;
    Message caption;
    Message title;
    Message note;
    bool note_is_fault = false;
    float least_note_height = 0;
};

/// Draws its panel at the top of the column, and sets `height` to that panel's. Returns -1 or 1 if an arrow
/// is clicked, and otherwise 0.
int run_leaf(ui::Kit& kit, Rect column, const Leaf& leaf, float& height) {
    const float width = std::min(column.width, widest_board_panel);
    const float text_width = width - 2 * ui::padding;
    const float note_height = std::clamp(
        leaf.note.empty() ? 0 : ui::paragraph_height(kit, leaf.note, text_width, Font::caption) + 2,
        leaf.least_note_height, tallest_board_note);
    height = leaf_title_height + note_height;
    Rect panel{column.centre().x - width / 2, column.y, width, height};
    ui::panel(kit, panel);
    panel = panel.inset(ui::padding);
    Rect row = panel.cut_top(ui::button_height, 6);
    if (!leaf.note.empty()) {
        ui::paragraph(
            kit, {panel.x, panel.y, panel.width, note_height}, leaf.note,
            {Font::caption, leaf.note_is_fault ? ui::color::loss : ui::color::muted, Align::centre});
    }
    const bool less = ui::button(kit, fmt::format("{}.less", leaf.id),
                                 row.cut_left(ui::button_height, ui::gap), ui::icon::previous);
    const bool more = ui::button(kit, fmt::format("{}.more", leaf.id),
                                 row.cut_right(ui::button_height, ui::gap), ui::icon::next);
    ui::text(kit, row.cut_top(18), leaf.caption, {Font::label, ui::color::accent, Align::centre});
    ui::text(kit, row, ui::fitted(kit, leaf.title, (row.width - 1) / ui::smallest_text_share, Font::heading),
             {Font::heading, ui::color::text, Align::centre});
    return static_cast<int>(more) - static_cast<int>(less);
}

/// From one past the end, which is none of them, it goes to the first or the last.
std::size_t turned_to(std::size_t at, int way, std::size_t count) {
    if (way > 0) return at + 1 < count ? at + 1 : 0;
    return (at == 0 ? count : at) - 1;
}

Message seats_text(const MapChoice& map) {
    if (map.fewest_seats == map.most_seats) return msg_n("{count} player", "{count} players", map.most_seats);
    return msg("{fewest} to {most} players", {{"fewest", map.fewest_seats}, {"most", map.most_seats}});
}

}  // namespace

BoardChoice::BoardChoice(Context& context, const GameKind& kind, Setup& setup)
    : context_(context), kind_(kind), setup_(setup) {
    if (kind.themes != nullptr) {
        themes_ = kind.themes();
        built_in_themes_ = built_in_theme_files(kind.id);
    }
    if (chosen_theme() == themes_.size()) setup.theme.clear();
    if (kind.shuffled_board && kind.shuffled_board->maps != nullptr) maps_ = kind.shuffled_board->maps();
}

std::size_t BoardChoice::chosen_theme() const {
    if (setup_.theme.empty()) return 0;
    return static_cast<std::size_t>(std::ranges::find(themes_, setup_.theme, &ThemeChoice::id) -
                                    themes_.begin());
}

std::size_t BoardChoice::chosen_map() const {
    if (maps_.empty()) return 0;
    const std::string& id = id_option(setup_.options, kind_.shuffled_board->map_option);
    auto found = std::ranges::find(maps_, id, &MapChoice::id);
    if (found == maps_.end())
        found = std::ranges::find_if(maps_, [&](const MapChoice& map) {
            return same_name(map.id, id) || same_name(map.id, own_prefix + id);
        });
    return static_cast<std::size_t>(found - maps_.begin());
}

Rect BoardChoice::room_in(Rect column) const {
    if (kind_.shuffled_board) column.cut_bottom(shuffle_panel_height);
    column.cut_top(top_height_);
    return column;
}

Next BoardChoice::run(Rect column, const Message& fault) {
    if (!themes_.empty()) run_themes(column);
    if (!maps_.empty()) run_maps(column, fault);
    return kind_.shuffled_board ? run_shuffle(column) : Next{};
}

void BoardChoice::run_themes(Rect column) {
    const std::size_t chosen = chosen_theme();
    const ThemeChoice& theme = themes_.at(chosen);
    const Message title = from_data(theme.title);
    const Leaf leaf{.id = "theme",
                    .caption = msg("Theme {number} of {total}", {{"number", static_cast<int>(chosen) + 1},
                                                                 {"total", std::ssize(themes_)}}),
                    .title = theme.shares_title ? msg("{title} (your own)", {{"title", title}}) : title,
                    .note = theme.problem.empty()
                                ? Message{}
                                : msg("This theme cannot be used: {cause}.", {{"cause", theme.problem}}),
                    .note_is_fault = true};
    if (const int way = run_leaf(context_.kit, column, leaf, top_height_); way != 0)
        setup_.theme = themes_.at(turned_to(chosen, way, themes_.size())).id;
}

void BoardChoice::run_maps(Rect column, const Message& fault) {
    const std::size_t chosen = chosen_map();
    OptionValue& id = setup_.options.find(kind_.shuffled_board->map_option)->second;
    Leaf leaf{"map", msg("Map"), verbatim(std::get<std::string>(id)), fault, true, map_note_height};
    if (chosen < maps_.size()) {
        const MapChoice& map = maps_[chosen];
        const Message refused = map_refusal();
        const Message place = msg("Map {number} of {total}",
                                  {{"number", static_cast<int>(chosen) + 1}, {"total", std::ssize(maps_)}});
        leaf.caption = map.problem.empty()
                           ? msg("{map} · {players}", {{"map", place}, {"players", seats_text(map)}})
                           : place;
        leaf.title = map.own ? msg("{title} (your own)", {{"title", map.title}}) : map.title;
        leaf.note = refused.empty() ? map.blurb : refused;
        leaf.note_is_fault = !refused.empty();
    }
    if (const int way = run_leaf(context_.kit, column, leaf, top_height_); way != 0)
        id = maps_.at(turned_to(chosen, way, maps_.size())).id;
}

Next BoardChoice::run_shuffle(Rect column) {
    ui::Kit& kit = context_.kit;
    const OptionSpec& fixed = kind_.options.spec(kind_.shuffled_board->fixed_option);
    Rect panel = Rect::around(column.cut_bottom(shuffle_panel_height).centre(),
                              std::min(column.width, widest_board_panel), shuffle_panel_height);
    ui::panel(kit, panel);
    panel = panel.inset(ui::padding, ui::gap);
    const Rect buttons = panel.cut_top(40, 2);
    if (ui::button(kit, "shuffle", buttons.column(0, 3, 6),
                   ui::with_icon(ui::icon::shuffle, msg("Shuffle")))) {
        setup_.options.find(fixed.name)->second = 0;
        setup_.seed = seed_from(Random(setup_.seed));
        context_.stage.play("shuffle");
    }
    const bool listed = chosen_map() < maps_.size();
    const bool own = listed && maps_[chosen_map()].own;
    const bool edit = ui::button(kit, "map.edit", buttons.column(1, 3, 6), msg("Edit map"),
                                 {.refusal = listed ? Message{} : msg("Choose a map first."),
                                  .tip = own ? Message{} : msg("Opens a copy of this map in the editor.")});
    const bool blank = ui::button(kit, "map.new", buttons.column(2, 3, 6), msg("New map"));
    run_option(kit, panel.inset(4, 0), fixed, setup_.options, fixed.help);
    if (edit) return go::EditMap{maps_[chosen_map()].id};
    return blank ? Next{go::EditMap{}} : Next{};
}

Message BoardChoice::map_refusal() const {
    if (chosen_map() == maps_.size()) return {};
    const MapChoice& map = maps_[chosen_map()];
    if (!map.problem.empty()) return msg("This map cannot be used: {cause}.", {{"cause", map.problem}});
    const std::int64_t seats = std::ssize(setup_.seats);
    if (seats >= map.fewest_seats && seats <= map.most_seats) return {};
    return msg("This map is for {players}, and you have {seats}. Choose another map, or change the players.",
               {{"players", seats_text(map)}, {"seats", seats}});
}

Message BoardChoice::refusal() const {
    if (!themes_.empty() && !themes_.at(chosen_theme()).problem.empty())
        return msg("This theme cannot be used. Fix it, or choose another.");
    return map_refusal();
}

Message BoardChoice::refusal_of_server() const {
    if (!themes_.empty() && !built_in_themes_.contains(themes_.at(chosen_theme()).id))
        return msg("Your own themes cannot go to a server. Choose a built-in one, or host the table here.");
    if (chosen_map() < maps_.size() && maps_[chosen_map()].own)
        return msg("Your own maps cannot go to a server. Choose a built-in one, or host the table here.");
    return {};
}

Setup BoardChoice::showable() const {
    Setup shown = setup_;
    if (!themes_.empty() && !themes_.at(chosen_theme()).problem.empty()) shown.theme.clear();
    if (chosen_map() == maps_.size()) return shown;
    const MapChoice& map = maps_[chosen_map()];
    while (std::ssize(shown.seats) > std::max(map.most_seats, min_seats)) shown.seats.pop_back();
    while (std::ssize(shown.seats) < std::min(map.fewest_seats, max_seats))
        shown.seats.push_back(newcomer(context_.kit, shown.seats));
    return shown;
}

}  // namespace parlor::app
