#include "app/online/visit/arrival.hpp"

#include <utility>

#include "ui/widgets.hpp"

namespace parlor::app {

Arrival::Arrival(Message title, Attempt attempt, Attempt instead)
    : title_(std::move(title)), attempt_(std::move(attempt)), instead_(std::move(instead)) {
    begin(attempt_);
}

void Arrival::begin(const Attempt& attempt) {
    visit_.reset();
    try {
        visit_ = attempt();
    } catch (const Error& error) {
        failure_ = error.message();
    }
}

bool Arrival::poll() {
    using Stage = guest::Guest::Stage;
    if (!visit_) return false;
    const bool changed = visit_->poll();
    const Stage stage = visit_->guest().stage();
    if (stage != Stage::stopped && stage != Stage::turned_away) return changed;
    failure_ = visit_->guest().trouble();
    if (stage == Stage::stopped && visit_->hosting() == nullptr) stopped_ = std::move(visit_);
    visit_.reset();
    if (stage == Stage::turned_away && instead_ && !std::exchange(tried_instead_, true)) begin(instead_);
    return true;
}

std::unique_ptr<Visit> Arrival::take_visit() {
    return visit_ && visit_->has_arrived() ? std::move(visit_) : nullptr;
}

Message Arrival::progress() const {
    const guest::Guest& guest = visit_->guest();
    if (!guest.trouble().empty()) return sentences({guest.trouble(), msg("Parlor keeps trying.")});
    if (guest.room() != nullptr && !visit_->has_arrived()) return msg("Catching up with the game…");
    if (visit_->hosting() != nullptr) return msg("Setting the table…");
    return msg("Connecting to {address}…", {{"address", net::short_form_of(visit_->address())}});
}

bool Arrival::run(ui::Kit& kit) {
    constexpr float width = 500;
    const Message text = visit_ ? progress() : failure_;
    ui::Rect inside =
        ui::dialog(kit, title_, width, ui::paragraph_height(kit, text, width - 48, ui::Font::body) + 160);
    const ui::Rect buttons = inside.cut_bottom(ui::button_height);
    ui::paragraph(kit, inside, text,
                  {ui::Font::body, visit_ ? ui::color::muted : ui::color::loss, ui::Align::centre});
    const bool back = ui::button(kit, "arrival.back", visit_ ? buttons : buttons.column(0, 2),
                                 visit_ ? msg("Cancel") : msg("Back")) ||
                      ui::take_key(kit, ui::Key::escape);
    if (!visit_ && ui::button(kit, "arrival.again", buttons.column(1, 2), msg("Try again"))) {
        try_again();
    }
    return !back;
}

void Arrival::try_again() {
    tried_instead_ = false;
    if (!stopped_) return begin(attempt_);
    visit_ = std::move(stopped_);
    visit_->guest().try_again();
}

}  // namespace parlor::app
