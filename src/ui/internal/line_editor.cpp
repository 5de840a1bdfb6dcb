#include "ui/internal/line_editor.hpp"

#include <glib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "render/handle.hpp"

namespace parlor::ui {
namespace {

using GlibText = render::Handle<char, g_free>;
using render::Grapheme;

constexpr std::size_t most_undos = 100;

std::string in_nfc(const std::string& valid) {
    return GlibText(g_utf8_normalize(valid.c_str(), -1, G_NORMALIZE_NFC)).get();
}

/// A private-use code would show as one of the icons, and a change of direction would run on past a name.
bool belongs_in_a_line(gunichar letter) {
    constexpr std::array unwanted{G_UNICODE_CONTROL, G_UNICODE_PRIVATE_USE, G_UNICODE_LINE_SEPARATOR,
                                  G_UNICODE_PARAGRAPH_SEPARATOR};
    const bool sets_direction =
        (letter >= 0x202A && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
    return !sets_direction && std::ranges::find(unwanted, g_unichar_type(letter)) == unwanted.end();
}

/// Stops once it has more than `enough` bytes, since a clipboard may hold a whole book.
std::string as_one_line(std::string_view text, std::size_t enough) {
    const GlibText valid(g_utf8_make_valid(std::string(text).c_str(), -1));
    std::string line;
    for (const char* at = valid.get(); *at != '\0' && line.size() <= enough; at = g_utf8_next_char(at)) {
        if (belongs_in_a_line(g_utf8_get_char(at))) line += utf8_of(g_utf8_get_char(at));
    }
    return in_nfc(line);
}

}  // namespace

std::string utf8_of(char32_t letter) {
    if (letter == 0 || g_unichar_validate(letter) == 0) return {};
    std::array<char, 6> bytes{};
    return {bytes.data(), static_cast<std::size_t>(g_unichar_to_utf8(letter, bytes.data()))};
}

LineEditor::LineEditor(std::string_view text, std::size_t most_bytes, render::Typeface typeface)
    : most_bytes_(most_bytes), typeface_(typeface) {
    show({as_one_line(text, std::numeric_limits<std::size_t>::max())});
    select_all();
}

std::size_t LineEditor::selection_begin() const {
    return std::min(now_.caret, now_.anchor);
}

std::size_t LineEditor::selection_end() const {
    return std::max(now_.caret, now_.anchor);
}

std::string LineEditor::selection() const {
    return now_.text.substr(selection_begin(), selection_end() - selection_begin());
}

std::size_t LineEditor::next_position(bool forward, bool by_word) const {
    std::size_t behind = 0;
    for (const Grapheme& grapheme : graphemes_) {
        if (by_word && !grapheme.starts_word) continue;
        if (forward && grapheme.begin > now_.caret) return grapheme.begin;
        if (grapheme.begin < now_.caret) behind = grapheme.begin;
    }
    return forward ? now_.text.size() : behind;
}

std::size_t LineEditor::position_at(float ems) const {
    if (graphemes_.empty()) return 0;
    const Grapheme under = std::ranges::min(graphemes_, {}, [&](const Grapheme& one) {
        const auto [left, right] = std::minmax(one.leading_edge, one.trailing_edge);
        return std::max(left - ems, ems - right);
    });
    return std::abs(ems - under.leading_edge) < std::abs(ems - under.trailing_edge) ? under.begin : under.end;
}

float LineEditor::caret_place() const {
    if (graphemes_.empty()) return 0;
    const auto before = std::ranges::find(graphemes_, now_.caret, &Grapheme::end);
    return before == graphemes_.end() ? graphemes_.front().leading_edge : before->trailing_edge;
}

bool LineEditor::runs_right_to_left() const {
    return !graphemes_.empty() && graphemes_.back().trailing_edge < graphemes_.front().leading_edge;
}

void LineEditor::move_to(std::size_t position, bool selects) {
    now_.caret = position;
    if (!selects) now_.anchor = position;
}

void LineEditor::select_all() {
    move_to(0, false);
    move_to(now_.text.size(), true);
}

void LineEditor::select_word() {
    const std::size_t end = next_position(true, true);
    move_to(end, false);
    move_to(next_position(false, true), false);
    move_to(end, true);
}

void LineEditor::insert(std::string_view typed) {
    // NFC shortens no text to less than a quarter.
    std::string line = as_one_line(typed, 4 * most_bytes_);
    const std::string before = now_.text.substr(0, selection_begin());
    const std::string after = now_.text.substr(selection_end());
    std::vector<Grapheme> added = render::graphemes_of(line, typeface_);
    const auto overflows = [&] {
        return in_nfc(std::string(before).append(line).append(after)).size() > most_bytes_;
    };
    for (; !added.empty() && overflows(); added.pop_back()) line.resize(added.back().begin);
    if (!line.empty()) replace(selection_begin(), selection_end(), line);
}

void LineEditor::erase(bool forward, bool by_word) {
    const std::size_t other = now_.anchor != now_.caret ? now_.anchor : next_position(forward, by_word);
    if (other != now_.caret) replace(std::min(other, now_.caret), std::max(other, now_.caret), {});
}

void LineEditor::undo() {
    step_history(undos_, redos_);
}

void LineEditor::redo() {
    step_history(redos_, undos_);
}

void LineEditor::show(Snapshot snapshot) {
    now_ = std::move(snapshot);
    graphemes_ = render::graphemes_of(now_.text, typeface_);
}

void LineEditor::replace(std::size_t begin, std::size_t end, const std::string& with) {
    if (undos_.size() == most_undos) undos_.erase(undos_.begin());
    undos_.push_back(now_);
    redos_.clear();
    const std::string head = in_nfc(now_.text.substr(0, begin) + with);
    show({in_nfc(head + now_.text.substr(end))});
    // What follows the caret may have joined the grapheme before it.
    const auto next = std::ranges::lower_bound(graphemes_, head.size(), {}, &Grapheme::begin);
    move_to(next == graphemes_.end() ? now_.text.size() : next->begin, false);
}

void LineEditor::step_history(std::vector<Snapshot>& from, std::vector<Snapshot>& to) {
    if (from.empty()) return;
    to.push_back(now_);
    show(std::move(from.back()));
    from.pop_back();
}

}  // namespace parlor::ui
