#include "app/dialogs/help_dialog.hpp"

#include <fmt/core.h>

#include "app/keys.hpp"
#include "ui/input.hpp"
#include "ui/paint.hpp"
#include "ui/rows.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;

constexpr float scrollbar_room = 18;

Chapter at_the_table() {
    return {
        msg("At the table"),
        {{msg("Looking around"),
          msg("Drag to orbit, right-drag to pan, and scroll to zoom. Point at anything to have it "
              "explained, and at a dimmed button to see why it is off.")},
         {msg("When in doubt"),
          msg("The light bulb marks the Expert bot's best three moves in your place, each with your chance "
              "of winning. Undo takes your actions back, as far as the last roll, card or rival's "
              "decision.")},
         {msg("The bots"),
          msg("They see no hidden card, and throw the dice that you see on the table. The log gives "
              "their reasons, and the toolbar hurries them. Under Players, any seat can go to a bot or "
              "a person.")},
         {msg("Leaving"),
          msg("Every move is saved, so quit whenever you like and choose Continue next time. A finished "
              "game stays under Saved games, to replay or review.")}}};
}

void draw_chapter(ui::Kit& kit, std::string_view id, Rect page, const Chapter& chapter) {
    constexpr float heading_height = 26;
    const float width = page.width - scrollbar_room;
    const ui::Rows rows(chapter.passages, [&](const Passage& passage) {
        return heading_height + ui::paragraph_height(kit, passage.text, width, Font::body) + 14;
    });
    rows.scroll(kit, id, page, [&](std::size_t at, Rect room) {
        const Passage& passage = chapter.passages[at];
        room.width = width;
        ui::text(kit, room.cut_top(heading_height), passage.heading, {Font::strong, ui::color::accent});
        ui::paragraph(kit, room, passage.text);
    });
}

void draw_keys(ui::Kit& kit, Rect page) {
    constexpr float keys_width = 170;
    const float width = page.width - scrollbar_room - keys_width;
    const ui::Rows rows(key_list(), [&](const KeyHelp& key) {
        return std::max(ui::paragraph_height(kit, key.does, width, Font::body),
                        ui::paragraph_height(kit, key.keys, keys_width - ui::gap, Font::strong)) +
               10;
    });
    rows.scroll(kit, "help.keys", page, [&](std::size_t at, Rect row) {
        const KeyHelp& key = key_list()[at];
        row.width = keys_width + width;
        ui::paragraph(kit, row.cut_left(keys_width - ui::gap, ui::gap), key.keys,
                      {Font::strong, ui::color::accent});
        ui::paragraph(kit, row, key.does);
    });
}

}  // namespace

HelpDialog::HelpDialog(const scene::Table& table)
    : title_(from_data(table.status().title)), chapters_(table.how_to_play()) {
    chapters_.push_back(at_the_table());
}

bool HelpDialog::run(Context& context) {
    ui::Kit& kit = context.kit;
    Rect inside = ui::dialog(
        kit, msg("How to play {game}", {{"game", ui::fitted(kit, title_, 520, Font::title)}}), 860, 520);
    Rect contents = inside.cut_left(200, 16);
    const bool done = ui::button(kit, "help.done", contents.cut_bottom(ui::button_height), msg("Done"),
                                 {ui::Tone::primary});
    for (std::size_t at = 0; at <= chapters_.size(); ++at) {
        const Rect tab = contents.cut_top(ui::button_height, 4);
        if (ui::button(kit, fmt::format("help.{}", at), tab,
                       at < chapters_.size() ? chapters_[at].title : msg_in("of the keyboard", "Keys"),
                       {at == open_ ? ui::Tone::plain : ui::Tone::quiet}))
            open_ = at;
    }
    ui::fill(kit, inside, ui::color::well, 10);
    inside = inside.inset(20, 14);
    inside.width += 12;
    if (open_ < chapters_.size()) {
        draw_chapter(kit, fmt::format("help.page.{}", open_), inside, chapters_[open_]);
    } else {
        draw_keys(kit, inside);
    }
    return !done && !ui::take_key(kit, ui::Key::escape) && !ui::take_key(kit, ui::Key::f1);
}

}  // namespace parlor::app
