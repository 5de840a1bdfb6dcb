#include "app/dialogs/name_dialog.hpp"

#include "core/spelling.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"

namespace parlor::app {

std::optional<bool> ask_name(ui::Kit& kit, const Message& title, const Message& yes, std::string& name,
                             std::size_t most_bytes) {
    ui::Rect inside = ui::dialog(kit, title, 480, 200);
    const std::optional<bool> ended = ui::edit_ended(kit);
    ui::edit_at_once(kit, "name");
    ui::text_field(kit, "name", inside.cut_top(ui::button_height), name, most_bytes);
    const ui::Rect buttons = inside.cut_bottom(ui::button_height);
    const Message refusal = trimmed(name).empty() ? msg("It needs a name.") : Message{};
    if (ui::button(kit, "name.no", buttons.column(0, 2), msg("Cancel")) ||
        ui::take_key(kit, ui::Key::escape) || ended == false)
        return false;
    if (ui::button(kit, "name.yes", buttons.column(1, 2), yes, {ui::Tone::primary, refusal}) ||
        (ended == true && refusal.empty()))
        return true;
    return std::nullopt;
}

}  // namespace parlor::app
