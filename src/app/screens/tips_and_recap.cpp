#include "app/screens/tips_and_recap.hpp"

#include <utility>

#include "scene/seat_look.hpp"
#include "ui/paint.hpp"
#include "ui/rows.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;

constexpr float card_heading_height = 24;
constexpr float recap_frame_height = card_heading_height + 14;
constexpr float recap_symbol_width = 16;
constexpr int most_showings = 3;

std::optional<Tip> unseen_tip(const Settings& settings, const scene::TableGuide& table,
                              const Status& status) {
    if (!settings.tips || table.asked() == Seat::none) return std::nullopt;
    std::vector<Tip> tips = table.tips();
    tips.push_back({"help", status.hints_allowed
                                ? msg("New to this game? F1 explains it, and the light bulb suggests a move.")
                                : msg("New to this game? F1 explains it.")});
    if (status.undoer != Seat::none) tips.push_back({"undo", msg("Changed your mind? Z takes that back.")});
    for (Tip& tip : tips) {
        if (!settings.tips_seen.contains(tip.id)) return std::move(tip);
    }
    return std::nullopt;
}

/// Returns whether it had room.
bool draw_tip(Context& context, const Tip& tip, Rect& room) {
    ui::Kit& kit = context.kit;
    const float height =
        ui::paragraph_height(kit, tip.text, room.width - 2 * ui::padding, Font::caption) + 46;
    if (height > room.height) return false;
    Rect card = room.cut_bottom(height, ui::gap);
    ui::panel(kit, card, ui::mix(ui::color::panel, ui::color::accent, 0.12F));
    card = card.inset(ui::padding, 8);
    Rect top = card.cut_top(card_heading_height, 4);
    if (ui::button(kit, "tip.seen", top.cut_right(64, 4), msg("Got it")))
        context.settings.tips_seen.emplace(tip.id);
    if (ui::button(kit, "tip.off", top.cut_right(120), msg("No more tips"),
                   {.tone = ui::Tone::quiet, .tip = msg("Settings can bring them back.")}))
        context.settings.tips = false;
    ui::text(kit, top, msg("Tip"), {Font::label, ui::color::accent});
    ui::paragraph(kit, card, tip.text, {Font::caption});
    return true;
}

/// Returns whether it was closed.
bool draw_recap(ui::Kit& kit, const std::vector<RecapLine>& lines, const Seating& seating, Rect room) {
    const float width = room.width - 2 * ui::padding - recap_symbol_width - 8;
    const ui::Rows rows(lines, [&](const RecapLine& line) {
        return ui::paragraph_height(kit, line.text, width, Font::caption) + 4;
    });
    Rect card = room.cut_top(std::min(rows.total() + recap_frame_height, room.height), ui::gap);
    ui::panel(kit, card);
    card = card.inset(ui::padding, 6);
    card.width += 8;
    Rect top = card.cut_top(card_heading_height);
    const bool closed = ui::button(kit, "recap.close", top.cut_right(26), ui::icon::close,
                                   {.tone = ui::Tone::quiet, .tip = msg("Close")});
    ui::text(kit, top, msg("Since your last turn"), {Font::label, ui::color::accent});
    rows.scroll(kit, "recap", card, [&](std::size_t at, Rect row) {
        scene::draw_symbol(kit, {row.x + 5, row.y + 8}, 4.5F, seating[lines[at].seat]);
        ui::paragraph(kit, {row.x + recap_symbol_width, row.y, width, row.height}, lines[at].text,
                      {Font::caption});
    });
    return closed;
}

}  // namespace

void TipsAndRecap::run_tip(Context& context, const scene::TableGuide& table, const Status& status,
                           Rect& room) {
    if (std::exchange(progress_, status.progress) != status.progress) {
        retire_ignored_tip(context.settings);
        recap_closed_ = false;
    }
    const std::optional<Tip> tip = unseen_tip(context.settings, table, status);
    if (tip && draw_tip(context, *tip, room)) shown_tip_ = tip->id;
}

bool TipsAndRecap::run_recap(ui::Kit& kit, scene::TableGuide& table, const Seating& seating, Rect room) {
    if (recap_closed_ || table.recap().empty() || room.height < 2 * recap_frame_height) return false;
    recap_closed_ = draw_recap(kit, table.recap(), seating, room);
    return true;
}

void TipsAndRecap::retire_ignored_tip(Settings& settings) {
    const std::string_view id = std::exchange(shown_tip_, {});
    if (!id.empty() && ++times_ignored_[id] % most_showings == 0) settings.tips_seen.emplace(id);
}

}  // namespace parlor::app
