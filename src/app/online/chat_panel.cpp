#include "app/online/chat_panel.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "online/limits.hpp"
#include "scene/seat_look.hpp"
#include "ui/line_entry.hpp"
#include "ui/widgets.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;

constexpr ui::Icon send_icon{"\uf1d8"};
constexpr float writer_height = 20;
constexpr float chat_line_gap = 4;
constexpr float room_for_scroll_bar = 12;
constexpr float new_line_seconds = 7;
constexpr float new_line_fade_seconds = 0.3F;
constexpr std::size_t most_new_lines = 3;

bool is_notice(const guest::ChatLine& line) {
    return line.name.empty();
}

Font font_of(const guest::ChatLine& line) {
    return is_notice(line) ? Font::caption : Font::body;
}

ui::Color ink_of(const guest::ChatLine& line) {
    return is_notice(line) ? ui::color::muted : ui::color::text;
}

/// A seat is found by its name, since seats may have been numbered anew since the line was written.
void draw_writer(ui::Kit& kit, Rect row, const guest::Guest& guest, const std::string& name, float opacity) {
    ui::Color color = ui::color::muted;
    if (const online::RoomInfo* room = guest.room(); room != nullptr) {
        const auto seat = std::ranges::find(room->setup.seats, name, &SeatSetup::name);
        if (seat != room->setup.seats.end())
            color = ui::mix(scene::seat_color(seat->color), ui::color::text, 0.25F);
    }
    ui::text(kit, row, ui::fitted(kit, verbatim(name), row.width, Font::label),
             {Font::label, color.faded(opacity)});
}

/// Where the lines begin that have come after the first `count`.
auto heard_after(const guest::Guest& guest, std::size_t count) {
    const std::size_t since = guest.lines_heard() - std::min(count, guest.lines_heard());
    return guest.chat().end() - static_cast<std::ptrdiff_t>(std::min(since, guest.chat().size()));
}

}  // namespace

int ChatPanel::unread() const {
    return static_cast<int>(std::count_if(heard_after(guest_, read_), guest_.chat().end(),
                                          [](const guest::ChatLine& line) { return !is_notice(line); }));
}

void ChatPanel::draw(ui::Kit& kit, Rect rect) {
    read_ = shown_ = guest_.lines_heard();
    new_lines_.clear();
    const Rect entry = rect.cut_bottom(ui::small_height, ui::gap);
    draw_lines(kit, rect);
    draw_entry(kit, entry);
}

void ChatPanel::draw_lines(ui::Kit& kit, Rect rect) const {
    const std::deque<guest::ChatLine>& lines = guest_.chat();
    if (lines.empty()) {
        return ui::text_in_one_or_two_lines(kit, rect, msg("Nobody has written anything yet."),
                                            {Font::caption, ui::color::muted, ui::Align::centre});
    }
    const float width = rect.width - room_for_scroll_bar;
    const auto is_headed = [&](std::size_t at) {
        return !is_notice(lines[at]) && (at == 0 || lines[at - 1].name != lines[at].name);
    };
    std::vector<float> heights;
    float total = 0;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        heights.push_back(ui::paragraph_height(kit, verbatim(lines[at].text), width, font_of(lines[at])) +
                          (is_headed(at) ? writer_height : 0));
        total += heights.back() + chat_line_gap;
    }
    ui::scroll(kit, "chat", rect, total, true, [&](Rect list) {
        list.width = width;
        list.y += std::max(rect.height - total, 0.0F);
        for (std::size_t at = 0; at < lines.size(); ++at) {
            Rect row = list.cut_top(heights[at], chat_line_gap);
            if (row.overlap(rect).height <= 0) continue;
            if (is_headed(at)) draw_writer(kit, row.cut_top(writer_height), guest_, lines[at].name, 1);
            ui::paragraph(kit, row, verbatim(lines[at].text), {font_of(lines[at]), ink_of(lines[at])});
        }
    });
}

void ChatPanel::draw_entry(ui::Kit& kit, Rect row) {
    const Rect button = row.cut_right(row.height, chat_line_gap);
    // No character is less than a byte, so the host takes whatever fits.
    const bool entered = ui::line_entry(kit, field_id, row, draft_, online::longest_chat_characters,
                                        msg("Write to the table"));
    Message refusal;
    if (draft_.find_first_not_of(' ') == std::string::npos) refusal = msg("Write something first.");
    if (guest_.stage() != guest::Guest::Stage::present) refusal = msg("You are not connected to the table.");
    const bool clicked =
        ui::button(kit, "chat.send", button, send_icon, {.refusal = refusal, .tip = msg("Send")});
    if ((entered || clicked) && refusal.empty()) guest_.say(std::exchange(draft_, {}));
}

void ChatPanel::draw_new_lines(ui::Kit& kit, Rect room) {
    for (NewLine& each : new_lines_) each.seconds_left -= ui::table_pointer(kit).seconds;
    std::for_each(heard_after(guest_, std::exchange(shown_, guest_.lines_heard())), guest_.chat().end(),
                  [&](const guest::ChatLine& line) { new_lines_.push_back({line, new_line_seconds}); });
    while (!new_lines_.empty() &&
           (new_lines_.size() > most_new_lines || new_lines_.front().seconds_left <= 0))
        new_lines_.pop_front();
    if (!new_lines_.empty()) ui::keep_drawing(kit);

    const float width = room.width - 2 * ui::padding;
    for (const auto& each : std::views::reverse(new_lines_)) {
        const guest::ChatLine& line = each.line;
        const Message text = ui::in_two_lines(kit, verbatim(line.text), width, font_of(line));
        const float height = ui::paragraph_height(kit, text, width, font_of(line)) +
                             (is_notice(line) ? 0 : writer_height) + 2 * ui::gap;
        if (height > room.height) return;
        const Rect card = room.cut_bottom(height, chat_line_gap);
        const float opacity = std::min(each.seconds_left / new_line_fade_seconds, 1.0F);
        ui::floating(kit, [&] {
            ui::fill(kit, card, ui::color::panel.faded(0.94F * opacity), ui::panel_radius);
            Rect inside = card.inset(ui::padding, ui::gap);
            if (!is_notice(line)) draw_writer(kit, inside.cut_top(writer_height), guest_, line.name, opacity);
            ui::paragraph(kit, inside, text, {font_of(line), ink_of(line).faded(opacity)});
        });
    }
}

}  // namespace parlor::app
