#include "ui/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "core/typed_number.hpp"
#include "parlor/core/assert.hpp"
#include "parlor/core/error.hpp"

namespace parlor::ui {
namespace {

constexpr int most_steps_without_typing = 20;
constexpr float slider_step = 0.05F;

struct Look {
    Color fill;
    Color ink;
};

Look look_of(const ButtonStyle& style) {
    if (!style.refusal.empty())
        return {color::raised.faded(style.tone == Tone::quiet ? 0 : 0.45F), color::muted.faded(0.55F)};
    switch (style.tone) {
        case Tone::primary: return {color::accent, color::ink};
        case Tone::danger: return {{0x7A2F2A}, color::text};
        case Tone::quiet: return {color::raised.faded(0), mix(color::muted, color::text, 0.5F)};
        default: return {color::raised, color::text};
    }
}

/// A language may write money in a way that `read_typed_number` does not know. Plain digits then stand in.
Message typeable_money(const Kit& kit, int amount) {
    try {
        read_typed_number(say(kit, dollars(amount)), amount, amount);
        return dollars(amount);
    } catch (const Error&) {
        return verbatim(std::to_string(amount));
    }
}

/// Moves `value` by `step` if its button is clicked.
bool step_button(Kit& kit, const std::string& id, Rect rect, const Message& label, int step, int& value,
                 Range range) {
    const bool stuck = step < 0 ? value <= range.lowest : value >= range.highest;
    const Phrase refusal = step < 0 ? phrase("It cannot go any lower.") : phrase("It cannot go any higher.");
    if (!button(kit, id, rect, label, {.refusal = stuck ? refusal : Phrase{}})) return false;
    value = std::clamp(value + step, range.lowest, range.highest);
    return true;
}

/// They are equal, unless a label would then be cut short in a row that is too low for two lines.
std::vector<Rect> segments_of(const Kit& kit, Rect row, const std::vector<Message>& labels) {
    constexpr float margins = 6;
    std::vector<float> widths;
    widths.reserve(labels.size());
    for (const Message& label : labels)
        widths.push_back(ui::text_width(kit, label, Font::label) * smallest_text_share + margins);
    const float equal = row.width / static_cast<float>(labels.size());
    if (row.height > small_height ||
        std::ranges::all_of(widths, [&](float width) { return width + 1 < equal; }))
        std::ranges::fill(widths, equal);
    const float stretch = row.width / std::accumulate(widths.begin(), widths.end(), 0.0F);
    std::vector<Rect> cells;
    cells.reserve(widths.size());
    for (const float width : widths) cells.push_back(row.cut_left(width * stretch));
    return cells;
}

}  // namespace

bool button(Kit& kit, std::string_view id, Rect rect, const Message& label, const ButtonStyle& style) {
    PARLOR_ASSERT(!style.key || letter_on(*style.key));
    const Touch touch = ui::touch(kit, id, rect, label, style.refusal);
    const Look look = look_of(style);
    const Color lit = style.tone == Tone::quiet ? color::raised : mix(look.fill, color::text, 0.16F);
    const Color fill = mix(look.fill, lit, touch.warmth);
    ui::fill(kit, rect, touch.held ? mix(fill, color::shade, 0.2F) : fill, std::min(10.0F, rect.height / 4));
    const bool roomy = rect.height >= 40 && ui::text_width(kit, label, Font::strong) <= rect.width - 12;
    // A narrow button, such as one with only an icon, has no margin to spare.
    ui::text_in_one_or_two_lines(kit, rect.inset(rect.width > 60 ? 4 : 1, 2), label,
                                 {roomy ? Font::strong : Font::label, look.ink, Align::centre});
    if (touch.hovered && style.key) {
        ui::tooltip(kit, msg_in("shortcut", "{action} ({key})",
                                {{"action", style.tip.empty() ? label : style.tip},
                                 {"key", std::string(1, *letter_on(*style.key))}}));
    } else if (touch.hovered && !style.tip.empty()) {
        ui::tooltip(kit, style.tip);
    }
    if (!style.refusal.empty()) return false;
    const bool primary = style.tone == Tone::primary;
    if (primary) ui::prefer_focus(kit, id);
    return touch.clicked || (primary && ui::take_key(kit, Key::enter)) ||
           (style.key && ui::take_key(kit, *style.key));
}

bool toggle(Kit& kit, std::string_view id, Rect rect, const Message& label, bool& value) {
    const Touch touch = ui::touch(kit, id, rect, label);
    value = value != touch.clicked;
    const Rect track = Rect::around(rect.cut_right(40, gap).centre(), 40, 22);
    ui::text(kit, rect, label);
    const float on = ui::eased(kit, fmt::format("{}.on", id), value ? 1 : 0, 0.12F);
    ui::fill(kit, track, mix(mix(color::line, color::accent, on), color::text, 0.15F * touch.warmth), 11);
    ui::fill(kit, {track.x + 3 + 18 * on, track.y + 3, 16, 16}, mix(color::muted, color::ink, on), 8);
    return touch.clicked;
}

bool segmented(Kit& kit, std::string_view id, Rect rect, const std::vector<Message>& labels, int& chosen) {
    ui::fill(kit, rect, color::well, 9);
    const auto count = static_cast<int>(labels.size());
    const std::vector<Rect> cells = segments_of(kit, rect.inset(3), labels);
    bool changed = false;
    for (int at = 0; at < count; ++at) {
        const Rect cell = cells[at];
        const Touch touch = ui::touch(kit, fmt::format("{}.{}", id, at), cell, labels[at]);
        if (touch.clicked) {
            chosen = at;
            changed = true;
        }
        ui::fill(kit, cell, at == chosen ? color::text : color::raised.faded(touch.warmth), 7);
        ui::text_in_one_or_two_lines(kit, cell.inset(3, 0), labels[at],
                                     {Font::label, at == chosen ? color::ink : color::muted, Align::centre});
    }
    return changed;
}

bool stepper(Kit& kit, std::string_view id, Rect rect, const Message& shown, int& value, Range range) {
    ui::fill(kit, rect, color::well, 8);
    const bool less = step_button(kit, fmt::format("{}.less", id), rect.cut_left(rect.height), icon::minus,
                                  -range.step, value, range);
    const bool more = step_button(kit, fmt::format("{}.more", id), rect.cut_right(rect.height), icon::plus,
                                  range.step, value, range);
    if ((range.highest - range.lowest) / range.step <= most_steps_without_typing) {
        ui::text(kit, rect, shown, {Font::label, color::text, Align::centre});
        return less || more;
    }
    return number_field(kit, id, rect.inset(2, 0), shown, value, range) || less || more;
}

bool amount_field(Kit& kit, std::string_view id, Rect rect, int& value, Range range) {
    const int before = value;
    step_button(kit, fmt::format("{}-{}", id, range.step), rect.cut_left(rect.height, 3), icon::minus,
                -range.step, value, range);
    step_button(kit, fmt::format("{}+{}", id, range.step), rect.cut_right(rect.height, 3), icon::plus,
                range.step, value, range);
    const bool stepped = value != before;
    return number_field(kit, id, rect, typeable_money(kit, value), value, range) || stepped;
}

bool slider(Kit& kit, std::string_view id, Rect rect, const Message& label, float& share) {
    ui::text(kit, rect.cut_left(72), label);
    const Touch touch = ui::touch(kit, id, rect, label);
    const Rect track = Rect::around(rect.centre(), rect.width - 18, 6);
    const float before = share;
    if (touch.focused) {
        share += slider_step * static_cast<float>(ui::take_sideways(kit));
    } else if (touch.held || touch.clicked) {
        share = (ui::pointer(kit).x - track.x) / track.width;
    }
    share = std::clamp(share, 0.0F, 1.0F);
    ui::fill(kit, track, color::line, 3);
    ui::fill(kit, {track.x, track.y, track.width * share, track.height}, color::accent, 3);
    const float knob = 16 + 2 * touch.warmth;
    ui::fill(kit, Rect::around({track.x + track.width * share, track.centre().y}, knob, knob), color::text,
             knob / 2);
    return share != before;
}

Rect dialog(Kit& kit, const Message& title, float width, float height) {
    ui::begin_modal(kit);
    const Rect frame =
        Rect::around(ui::screen(kit).centre(), width, height).overlap(ui::screen(kit).inset(gap));
    ui::panel(kit, frame);
    Rect inside = frame.inset(24, 20);
    ui::text(kit, inside.cut_top(44, gap), title, {Font::title, color::text, Align::centre});
    return inside;
}

std::optional<bool> confirm(Kit& kit, const Question& question) {
    constexpr float width = 460;
    const float text_height = ui::paragraph_height(kit, question.text, width - 48, Font::body);
    Rect inside = dialog(kit, question.title, width, text_height + 156);
    const Rect buttons = inside.cut_bottom(button_height);
    ui::paragraph(kit, inside, question.text, {Font::body, color::muted, Align::centre});
    const bool no = button(kit, "confirm.no", buttons.column(0, 2), msg("Cancel"), {.key = Key::n}) ||
                    ui::take_key(kit, Key::escape);
    const bool yes = button(kit, "confirm.yes", buttons.column(1, 2), question.yes,
                            {.tone = question.tone, .key = Key::y});
    return yes || no ? std::optional(yes) : std::nullopt;
}

void die_face(Kit& kit, Rect rect, int face, Color body, Color pips) {
    ui::fill(kit, rect, body, 0.22F * rect.width);
    const float size = 0.18F * rect.width;
    const auto pip = [&](glm::vec2 offset) {
        ui::fill(kit, Rect::around(rect.centre() + offset * (rect.width / 4), size, size), pips, size / 2);
    };
    if (face % 2 == 1) pip({});
    constexpr std::array<glm::vec2, 3> pairs{{{1, -1}, {1, 1}, {1, 0}}};
    for (const glm::vec2 offset : std::span(pairs).first(face / 2)) {
        pip(offset);
        pip(-offset);
    }
}

void toast(Kit& kit, glm::vec2 at, float widest, const Message& text, Color edge, float opacity) {
    // Two small lines take about the room of one large one.
    const bool brief = ui::text_width(kit, text, Font::strong) + 2 <= widest - 36;
    const Font font = brief ? Font::strong : Font::label;
    const float width = std::min(ui::text_width(kit, text, font) + 2, widest - 36);
    const float height = ui::paragraph_height(kit, text, width, font);
    const Rect box{at.x - width / 2 - 18, at.y - 19, width + 36, std::max(height + 9, 37.0F)};
    ui::fill(kit, box, color::panel.faded(0.94F * opacity), 18);
    ui::outline(kit, box, edge.faded(0.8F * opacity), 18);
    ui::paragraph(kit, Rect::around(box.centre() + glm::vec2{0, 0.5F}, width, height), text,
                  {font, color::text.faded(opacity), Align::centre});
}

}  // namespace parlor::ui
