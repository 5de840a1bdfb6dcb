// The text field of interact.hpp: it turns keys and clicks into calls to a LineEditor, and draws the result.
#include <algorithm>

#include "ui/internal/kit_state.hpp"
#include "ui/internal/type_size.hpp"
#include "ui/line_entry.hpp"

namespace parlor::ui {
namespace {

constexpr Font field_font = Font::strong;

void apply_shortcuts(Kit& kit, LineEditor& editor) {
    const bool control = kit.held.has(Key::control);
    const bool shift = kit.held.has(Key::shift);
    const auto shortcut = [&](Key key) { return control && kit.pressed.has(key); };
    const bool cuts = shortcut(Key::x) || (shift && kit.pressed.has(Key::erase));
    if ((cuts || shortcut(Key::c)) && !editor.selection().empty()) {
        kit.copy(editor.selection());
        if (shortcut(Key::x)) editor.erase(true, false);
    }
    if (shortcut(Key::a)) editor.select_all();
    if (shortcut(Key::v)) editor.insert(kit.pasted());
    if (shortcut(Key::z) && !shift) editor.undo();
    if (shortcut(Key::y) || (shortcut(Key::z) && shift)) editor.redo();
}

void apply_keys(Kit& kit, LineEditor& editor) {
    const bool by_word = kit.held.has(Key::control);
    const bool selects = kit.held.has(Key::shift);
    apply_shortcuts(kit, editor);
    if (kit.pressed.has(Key::left) || kit.pressed.has(Key::right)) {
        const bool forward = kit.pressed.has(Key::right) != editor.runs_right_to_left();
        const bool leaves_selection = !selects && !by_word && !editor.selection().empty();
        const std::size_t selection_edge = forward ? editor.selection_end() : editor.selection_begin();
        editor.move_to(leaves_selection ? selection_edge : editor.next_position(forward, by_word), selects);
    }
    if (kit.pressed.has(Key::home)) editor.move_to(0, selects);
    if (kit.pressed.has(Key::end)) editor.move_to(editor.text().size(), selects);
    if (kit.pressed.has(Key::backspace)) editor.erase(false, by_word);
    if (kit.pressed.has(Key::erase)) editor.erase(true, by_word);
    for (const char32_t letter : kit.typed) editor.insert(utf8_of(letter));
}

/// The field is the item that Dear ImGui saw last.
void apply_pointer(Kit& kit, Kit::FieldEdit& edit, float em) {
    if (!ImGui::IsItemActive()) return;
    const std::size_t position = edit.editor.position_at((pointer(kit).x - edit.text_left) / em);
    if (!ImGui::IsItemActivated()) {
        if (edit.drag_selects) edit.editor.move_to(position, true);
        return;
    }
    edit.editor.move_to(position, kit.held.has(Key::shift));
    edit.drag_selects = !ImGui::IsMouseDoubleClicked(0);
    if (!edit.drag_selects) edit.editor.select_word();
}

void draw_edit(Kit& kit, Kit::FieldEdit& edit, Rect room, const TypeSize& size, Align align) {
    const LineEditor& editor = edit.editor;
    const render::ShapedText& shaped = kit.texts.shape(editor.text(), size.format);
    const float spare = room.width - shaped.width * size.em;
    const float caret = editor.caret_place() * size.em;
    float& left = edit.text_left;
    if (spare >= 0) {
        left = room.x + spare * left_share(align);
    } else {
        // Text that is too long scrolls only as far as keeps the caret in sight.
        left = std::min(std::max(left, room.x - caret), room.right() - caret);
        left = std::clamp(left, room.x + spare, room.x);
    }

    const float top = room.centre().y - size.height / 2;
    ImGui::PushClipRect(kit.top_left(room.inset(-2, 0)), kit.bottom_right(room.inset(-2, 0)), true);
    for (const render::Grapheme& grapheme : editor.graphemes()) {
        if (grapheme.begin < editor.selection_begin() || grapheme.end > editor.selection_end()) continue;
        const auto [from, to] = std::minmax(grapheme.leading_edge, grapheme.trailing_edge);
        fill(kit, {left + from * size.em, top, (to - from) * size.em, size.height},
             color::accent.faded(0.35F));
    }
    for (const render::ShapedLine& line : shaped.lines)
        draw_shaped_line(kit, line, size, {left, top}, color::text);
    fill(kit, {left + caret, top, std::max(1.0F, std::floor(kit.scale)) / kit.scale, size.height},
         color::text);
    ImGui::PopClipRect();
}

/// Registers the field, and begins, continues or ends its edit. Returns whether the edit goes on.
bool run_edit(Kit& kit, std::string_view id, Rect rect, std::string& text, std::size_t most_bytes) {
    const TypeSize size(kit, field_font);
    kit.add_widget(id, rect, text, {});
    kit.add_stop(id, Stop::Kind::field, rect);
    kit.add_button(id, rect);
    std::optional<Kit::FieldEdit>& edit = kit.field_edit;
    const bool clicked = ImGui::IsItemActivated();

    if (kit.typing != id || !edit || edit->id != id) {
        const bool wanted = (kit.coming_edit && kit.coming_edit->id == id) ||
                            (focus(kit) == id && kit.typing.empty() && kit.pressed.take(Key::enter));
        if (!wanted && !clicked) return false;
        kit.coming_edit.reset();
        edit = {std::string(id), text, text, {text, most_bytes, size.format.typeface}};
        return true;
    }
    if (kit.pressed.has(Key::escape)) text = edit->original;
    if (edit_ended(kit).has_value() || (ImGui::IsMouseClicked(0) && !clicked)) return false;

    // The caller may have set the text since the last frame.
    if (text != edit->last_given) edit->editor = {text, most_bytes, size.format.typeface};
    const std::string before = edit->editor.text();
    apply_pointer(kit, *edit, size.em);
    apply_keys(kit, edit->editor);
    if (edit->editor.text() != before) text = edit->editor.text();
    edit->last_given = text;
    return true;
}

}  // namespace

bool text_field(Kit& kit, std::string_view id, Rect rect, std::string& text, std::size_t most_bytes,
                Align align) {
    const std::string before = text;
    const bool editing = kit.live() && run_edit(kit, id, rect, text, most_bytes);
    const Rect room = rect.inset(align == Align::left ? 10 : 4, 0);
    fill(kit, rect, color::well, 8);
    if (editing) {
        kit.edited = id;
        draw_edit(kit, *kit.field_edit, room, {kit, field_font}, align);
    } else {
        const Message shown = fitted(kit, verbatim(text), (room.width - 1) / smallest_text_share, field_font);
        ui::text(kit, room, shown, {field_font, color::text, align});
    }
    if (kit.live()) outline(kit, rect, editing ? color::accent : color::line, 8);
    return text != before;
}

void copy_to_clipboard(Kit& kit, const std::string& text) {
    kit.copy(text);
}

void edit_at_once(Kit& kit, std::string_view id) {
    if (kit.live() && std::ranges::find(kit.last_stops, id, &Stop::id) == kit.last_stops.end())
        kit.coming_edit = {std::string(id)};
}

bool line_entry(Kit& kit, std::string_view id, Rect rect, std::string& text, std::size_t most_bytes,
                const Message& placeholder) {
    const bool typing = kit.typing == id;
    const bool entered = typing && edit_ended(kit).value_or(false);
    const bool cancelled = typing && !edit_ended(kit).value_or(true);
    const std::string before = text;
    text_field(kit, id, rect, text, most_bytes);
    if (cancelled) text = before;
    if (text.empty() && kit.edited != id)
        ui::text(kit, rect.inset(10, 0), placeholder, {Font::body, color::muted.faded(0.7F)});
    const bool given = entered && text.find_first_not_of(' ') != std::string::npos;
    if (given) kit.coming_edit = {std::string(id)};
    return given;
}

void edit_now(Kit& kit, std::string_view id) {
    kit.coming_edit = {std::string(id)};
    if (!kit.events.empty() && std::holds_alternative<Typed>(kit.events.front().event))
        kit.events.pop_front();
}

std::optional<bool> edit_ended(const Kit& kit) {
    if (!kit.live() || kit.typing.empty()) return std::nullopt;
    if (kit.pressed.has(Key::enter)) return true;
    return kit.pressed.has(Key::escape) ? std::optional(false) : std::nullopt;
}

void Kit::copy(const std::string& text) {
    copied = text;
    if (clipboard.write != nullptr) clipboard.write(text.c_str());
}

std::string Kit::pasted() const {
    const char* text = clipboard.read != nullptr ? clipboard.read() : copied.c_str();
    return text != nullptr ? text : "";
}

}  // namespace parlor::ui
