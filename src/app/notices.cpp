#include "app/notices.hpp"

#include <algorithm>

#include "ui/widgets.hpp"

namespace parlor::app {
namespace {

constexpr float news_seconds = 3;
constexpr float warning_seconds = 10;
constexpr float widest_notice = 660;

}  // namespace

void Notices::tell(const Message& text) {
    add({ui::with_icon(ui::icon::check, text), ui::color::gain, news_seconds});
}

void Notices::warn(const Message& text) {
    add({ui::with_icon(ui::icon::warning, text), ui::color::loss, warning_seconds});
}

void Notices::add(Notice notice) {
    if (std::ranges::find(waiting_, notice.text, &Notice::text) == waiting_.end())
        waiting_.push_back(std::move(notice));
}

void Notices::draw(ui::Kit& kit, float seconds) {
    if (waiting_.empty()) return;
    Notice& notice = waiting_.front();
    const float height = ui::paragraph_height(kit, notice.text, widest_notice - 36, ui::Font::strong);
    ui::floating(kit, [&] {
        ui::toast(kit, {ui::screen(kit).centre().x, ui::screen(kit).bottom() - 110 - height}, widest_notice,
                  notice.text, notice.edge, std::min(notice.seconds_left, 1.0F));
    });
    notice.seconds_left -= seconds;
    if (notice.seconds_left <= 0) waiting_.pop_front();
}

void draw_unsaved_sign(ui::Kit& kit, ui::Rect area, const Message& fault) {
    const ui::Rect sign = area.cut_bottom(ui::small_height).cut_left(132);
    ui::fill(kit, sign, ui::color::loss, 10);
    ui::text(kit, sign, ui::with_icon(ui::icon::warning, msg("Not saved")),
             {ui::Font::label, ui::color::ink, ui::Align::centre});
    ui::explain(kit, sign, msg("The game is not saved: {cause}.", {{"cause", fault}}));
}

}  // namespace parlor::app
