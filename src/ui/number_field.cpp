#include "ui/number_field.hpp"

#include <algorithm>

#include "core/typed_number.hpp"
#include "parlor/core/error.hpp"
#include "ui/interact.hpp"
#include "ui/internal/kit_state.hpp"
#include "ui/internal/number_edit.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::ui {
namespace {

/// This is far more than any number needs, so that a long one is refused, and never cut to one that fits.
constexpr std::size_t longest_number_bytes = 64;
constexpr float widest_refusal = 236;

void read_number(NumberEdit& edit, Range range) {
    try {
        edit.value = static_cast<int>(read_typed_number(edit.text, range.lowest, range.highest));
        edit.refusal = {};
    } catch (const Error& error) {
        edit.value = edit.before;
        edit.refusal = error.message();
    }
}

/// The refusal goes above the field, where it covers only what has been drawn already.
void draw_refusal(Kit& kit, Rect field, const Message& refusal) {
    const Rect clip = kit.clip();
    const float width = std::min(ui::text_width(kit, refusal, Font::caption) + 2, widest_refusal);
    Rect box = Rect::around(field.centre(), width + 20,
                            ui::paragraph_height(kit, refusal, width, Font::caption) + 10);
    box.x = std::max(std::min(box.x, clip.right() - box.width), clip.x);
    box.y = field.y - box.height - 3;
    ui::outline(kit, field, color::loss, 8, 2);
    ui::floating(kit, [&] {
        ui::fill(kit, box, color::loss, 7);
        ui::paragraph(kit, box.inset(10, 5), refusal, {Font::caption, color::ink});
    });
}

}  // namespace

bool number_field(Kit& kit, std::string_view id, Rect rect, const Message& shown, int& value, Range range) {
    const int frame = kit.frame;
    // An edit is over once its field has left the screen, or something else has set the value.
    std::erase_if(kit.number_edits, [&](const auto& entry) {
        return entry.second.last_frame < frame - 1 || (entry.first == id && entry.second.value != value);
    });
    auto found = kit.number_edits.find(id);
    std::string text = found == kit.number_edits.end() ? say(kit, shown) : found->second.text;
    const bool changed = ui::text_field(kit, id, rect, text, longest_number_bytes, Align::centre);
    const bool typing = kit.edited == id;
    const bool escaped = ui::edit_ended(kit) == false;
    if (found == kit.number_edits.end()) {
        if (!changed || escaped) return false;
        found = kit.number_edits.emplace(id, NumberEdit{.before = value}).first;
    }

    NumberEdit& edit = found->second;
    const int before = edit.before;
    edit.text = text;
    edit.last_frame = frame;
    read_number(edit, range);
    value = escaped ? before : edit.value;
    if (escaped || (!typing && edit.refusal.empty())) {
        kit.number_edits.erase(found);
        ui::keep_drawing(kit);
        return value != before;
    }
    if (!edit.refusal.empty()) draw_refusal(kit, rect, edit.refusal);
    return false;
}

Message number_refusal(const Kit& kit) {
    for (const auto& [id, edit] : kit.number_edits) {
        if (edit.last_frame >= kit.frame - 1 && !edit.refusal.empty()) return edit.refusal;
    }
    return {};
}

void drop_typed_numbers(Kit& kit) {
    kit.number_edits.clear();
}

}  // namespace parlor::ui
