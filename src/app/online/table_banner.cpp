#include "app/online/table_banner.hpp"

#include "app/online/attendance.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;
using LinkStage = guest::Guest::Stage;

/// A link that is back within this is not worth a word.
constexpr float unnoticed_drop_seconds = 0.6F;
constexpr float widest_banner = 560;
constexpr float banner_icon_width = 24;
constexpr float remedy_width = 116;
constexpr float banner_headline_height = 24;

}  // namespace

std::optional<TableBanner::Words> TableBanner::words_on_link() const {
    const auto lost = [&](const Message& headline, Remedy remedy) {
        return Words{scene::away_icon, ui::color::loss, headline, guest_.trouble(), remedy};
    };
    switch (guest_.stage()) {
        case LinkStage::turned_away: return lost(msg("You are no longer at this table"), Remedy::main_menu);
        case LinkStage::stopped: return lost(msg("Not connected"), Remedy::try_again);
        case LinkStage::arriving:
        case LinkStage::returning:
            if (seconds_returning_ < unnoticed_drop_seconds) return std::nullopt;
            return lost(msg("Connection lost, trying again"), Remedy::none);
        case LinkStage::present: break;
    }
    if (guest_.trouble().empty()) return std::nullopt;
    return Words{ui::icon::warning, ui::color::loss, msg("The host has trouble"), guest_.trouble()};
}

std::optional<TableBanner::Words> TableBanner::words_on_room() const {
    const online::RoomInfo& room = *guest_.room();
    if (room.phase != online::Phase::playing) return std::nullopt;
    const bool hosts = is_table_host(guest_);
    const ui::Color gold = ui::color::accent;
    if (room.settings.paused) {
        return hosts ? Words{ui::icon::pause, gold, msg("Paused"), msg("Everyone waits for you."),
                             Remedy::resume}
                     : Words{ui::icon::pause, gold, msg("Paused"),
                             msg("The table's host will resume the game.")};
    }
    if (room.waiting) {
        return Words{ui::icon::hourglass, gold, msg("Waiting for players to come back"),
                     msg("The game and its clocks stand still."), invite_ ? Remedy::invite : Remedy::none};
    }
    if (room.stand_ins.meets(own_seats(guest_)))
        return Words{scene::stand_in_icon, gold, msg("A bot is playing for you"), {}, Remedy::come_back};
    // A host who has no seat is showing the game to others.
    if (room.open_seats().empty() || !own_seats(guest_).empty() || hosts) return std::nullopt;
    return Words{scene::open_seat_icon, gold, msg("A seat is open"),
                 msg("A bot plays it until someone takes it."), Remedy::take_seat};
}

Next TableBanner::run(ui::Kit& kit, Rect& board) {
    const bool returning = guest_.stage() == LinkStage::returning || guest_.stage() == LinkStage::arriving;
    seconds_returning_ = returning ? seconds_returning_ + ui::table_pointer(kit).seconds : 0;
    std::optional<Words> words = words_on_link();
    if (returning && !words) ui::keep_drawing(kit);
    if (!words) words = words_on_room();
    height_ = 0;
    if (!words) return {};

    const float beside_text = banner_icon_width + ui::gap + 2 * ui::padding +
                              (words->remedy == Remedy::none ? 0 : remedy_width + ui::gap);
    const float text_width = std::min(std::max(ui::text_width(kit, words->headline, Font::strong),
                                               ui::text_width(kit, words->detail, Font::caption)) +
                                          2,
                                      std::min(board.width, widest_banner) - beside_text);
    const Message detail = ui::in_two_lines(kit, words->detail, 1.4F * text_width, Font::caption);
    const float headline_height = std::max(
        ui::paragraph_height(kit, words->headline, text_width, Font::strong), banner_headline_height);
    const float text_height =
        headline_height + (detail.empty() ? 0 : ui::paragraph_height(kit, detail, text_width, Font::caption));
    const float height = std::max(text_height, ui::small_height) + 2 * ui::gap;
    const Rect frame =
        Rect::around(board.cut_top(height, ui::gap).centre(), text_width + beside_text, height);
    height_ = height + ui::gap;

    Next next;
    ui::arriving(kit, "banner.arrival", {0, -ui::gap}, [&] {
        ui::panel(kit, frame, ui::mix(ui::color::panel, words->color, 0.12F));
        ui::outline(kit, frame, words->color, ui::panel_radius);
        Rect inside = frame.inset(ui::padding, ui::gap);
        ui::text(kit, inside.cut_left(banner_icon_width, ui::gap), words->icon,
                 {Font::strong, words->color, ui::Align::centre});
        Rect text = Rect::around(inside.cut_left(text_width, ui::gap).centre(), text_width, text_height);
        ui::text_in_one_or_two_lines(kit, text.cut_top(headline_height), words->headline, {Font::strong});
        if (!detail.empty()) ui::paragraph(kit, text, detail, {Font::caption, ui::color::muted});
        next = run_remedy(kit, Rect::around(inside.centre(), remedy_width, ui::small_height), words->remedy);
    });
    return next;
}

Next TableBanner::run_remedy(ui::Kit& kit, Rect rect, Remedy remedy) {
    const auto button = [&](std::string_view id, const Message& label, ui::Tone tone = ui::Tone::primary) {
        return ui::button(kit, id, rect, label, {tone});
    };
    switch (remedy) {
        case Remedy::none: break;
        case Remedy::main_menu: return button("banner.menu", msg("Main menu")) ? Next{go::ToMenu{}} : Next{};
        case Remedy::try_again:
            if (button("banner.retry", msg("Try again"))) guest_.try_again();
            break;
        case Remedy::resume:
            if (button("unpause", msg("Resume"))) {
                online::TableSettings settings = guest_.room()->settings;
                settings.paused = false;
                guest_.change_settings(settings);
            }
            break;
        case Remedy::invite:
            if (button("banner.invite", msg("Invitation"))) invite_();
            break;
        case Remedy::come_back:
            if (button("banner.back", msg("I'm back"))) guest_.come_back();
            break;
        case Remedy::take_seat:
            if (button("banner.sit", msg("Take the seat"), ui::Tone::plain))
                take_open_seat(guest_, guest_.room()->open_seats().front());
    }
    return {};
}

}  // namespace parlor::app
