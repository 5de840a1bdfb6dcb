#include "ui/number_field.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/typed_number.hpp"
#include "parlor/core/error.hpp"
#include "ui/imgui_version.hpp"
#include "ui/number_edit.hpp"

namespace parlor::ui {
namespace {

/// Far more than any number needs, so that a long one is refused, and never cut to one that fits.
constexpr std::size_t most_bytes = 64;
constexpr float widest_refusal = 236;

NumberEdits& edits() {
    return *static_cast<NumberEdits*>(ImGui::GetIO().UserData);
}

void read(NumberEdit& edit, Range range) {
    try {
        edit.value = static_cast<int>(read_typed_number(edit.text, range.lowest, range.highest));
        edit.refusal.clear();
    } catch (const Error& error) {
        edit.value = edit.before;
        edit.refusal = capitalised(error.what()) + ".";
    }
}

/// Above the field, where it covers only what has been drawn already.
void draw_refusal(Kit& kit, Rect field, const std::string& refusal) {
    const float unit = kit.pixels_per_unit();
    const ImVec2 from = ImGui::GetWindowDrawList()->GetClipRectMin();
    const ImVec2 to = ImGui::GetWindowDrawList()->GetClipRectMax();
    const float width = std::min(kit.text_width(refusal, Font::caption) + 2, widest_refusal);
    Rect box =
        Rect::around(field.centre(), width + 20, kit.paragraph_height(refusal, width, Font::caption) + 10);
    box.x = std::max(std::min(box.x, to.x / unit - box.width), from.x / unit);
    box.y = field.y - box.height - 3;
    kit.outline(field, color::loss, 8, 2);
    kit.floating([&] {
        kit.fill(box, color::loss, 7);
        kit.paragraph(box.inset(10, 5), refusal, {Font::caption, color::ink});
    });
}

}  // namespace

bool number_field(Kit& kit, std::string_view id, Rect rect, std::string_view shown, int& value, Range range) {
    const int frame = ImGui::GetFrameCount();
    // An edit is over once its field has left the screen, or something else has set the value.
    std::erase_if(edits(), [&](const auto& entry) {
        return entry.second.last_frame < frame - 1 || (entry.first == id && entry.second.value != value);
    });
    auto found = edits().find(id);
    std::string text = found == edits().end() ? std::string(shown) : found->second.text;
    const bool changed = kit.text_field(id, rect, text, most_bytes, Align::centre);
    const bool typing = ImGui::IsItemActive();
    const bool escaped = kit.edit_ended() == false;
    if (found == edits().end()) {
        if (!changed || escaped) return false;
        found = edits().emplace(id, NumberEdit{.before = value}).first;
    }

    NumberEdit& edit = found->second;
    const int before = edit.before;
    edit.text = text;
    edit.last_frame = frame;
    read(edit, range);
    value = escaped ? before : edit.value;
    if (escaped || (!typing && edit.refusal.empty())) {
        edits().erase(found);
        kit.keep_drawing();
        return value != before;
    }
    if (!edit.refusal.empty()) draw_refusal(kit, rect, edit.refusal);
    return false;
}

std::string_view number_refusal() {
    for (const auto& [id, edit] : edits()) {
        if (edit.last_frame >= ImGui::GetFrameCount() - 1 && !edit.refusal.empty()) return edit.refusal;
    }
    return {};
}

void drop_typed_numbers() {
    edits().clear();
}

}  // namespace parlor::ui
