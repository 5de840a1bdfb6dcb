#include "app/notices.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ui/widgets.hpp"

namespace parlor::app {
namespace {

constexpr float news_seconds = 3;
constexpr float warning_seconds = 10;
constexpr float widest = 660;

}  // namespace

void Notices::tell(std::string_view text) {
    add({fmt::format("{}  {}", ui::icon::check, text), ui::color::gain, news_seconds});
}

void Notices::warn(std::string_view text) {
    add({fmt::format("{}  {}", ui::icon::warning, text), ui::color::loss, warning_seconds});
}

void Notices::add(Notice notice) {
    if (std::ranges::find(waiting_, notice.text, &Notice::text) == waiting_.end())
        waiting_.push_back(std::move(notice));
}

void Notices::draw(ui::Kit& kit, float seconds) {
    if (waiting_.empty()) return;
    Notice& notice = waiting_.front();
    const float height = kit.paragraph_height(notice.text, widest - 36, ui::Font::strong);
    kit.floating([&] {
        ui::toast(kit, {kit.screen().centre().x, kit.screen().bottom() - 110 - height}, widest, notice.text,
                  notice.edge, std::min(notice.seconds_left, 1.0F));
    });
    notice.seconds_left -= seconds;
    if (notice.seconds_left <= 0) waiting_.pop_front();
}

void draw_unsaved_sign(ui::Kit& kit, ui::Rect area, const std::string& fault) {
    const ui::Rect sign = area.cut_bottom(ui::small_height).cut_left(132);
    kit.fill(sign, ui::color::loss, 10);
    kit.text(sign, fmt::format("{}  Not saved", ui::icon::warning),
             {ui::Font::label, ui::color::ink, ui::Align::centre});
    kit.explain(sign, fault);
}

}  // namespace parlor::app
