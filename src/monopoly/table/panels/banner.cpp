#include <algorithm>

#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/banners.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

bool has_banner(const GameInfo& game, const Moment& moment) {
    return showing<event::TimeCalled>(&moment) != nullptr || banner_seat(game, moment.event);
}

/// The latest moment that has a banner, or null.
const Moment* moment_with_banner(const PanelContext& context) {
    const Moment* latest = context.timeline.current();
    if (latest != nullptr && has_banner(context.game, *latest)) return latest;
    latest = nullptr;
    for (const Moment& moment : context.timeline.fading()) {
        if (has_banner(context.game, moment)) latest = &moment;
    }
    return latest;
}

}  // namespace

void draw_banner(PanelContext& context, ui::Rect board) {
    constexpr float height = 56;
    constexpr float headline_height = 26;
    constexpr float width_without_text = height + 3 * ui::gap;
    constexpr float widest_name = 110;

    const Moment* moment = moment_with_banner(context);
    if (moment == nullptr) return;
    ui::Kit& kit = context.kit;
    // The call of time is about nobody.
    const std::optional<Seat> subject = banner_seat(context.game, moment->event);
    const BannerText text = banner_text(
        context.game, moment->event,
        subject ? ui::fitted(kit, context.game.name(*subject), widest_name, ui::Font::label) : Message{});
    const ui::Color edge =
        subject ? scene::seat_color(context.game.seating[*subject].color) : ui::color::loss;
    const float whole = moment->timing.end + moment->timing.tail;
    const float entered = ui::reduced_motion(kit) ? 1 : scene::ease(scene::share_of(moment->time, 0, 0.22F));
    const float opacity = entered * (1 - scene::share_of(moment->time, whole - 0.14F, whole));
    const float text_width = std::max(ui::text_width(kit, text.headline, ui::Font::engraved),
                                      ui::text_width(kit, text.sentence, ui::Font::label));
    ui::Rect ribbon = ui::Rect::around(board.cut_top(height).centre() - glm::vec2{0, ui::gap * (1 - entered)},
                                       std::min(board.width, text_width + width_without_text), height);
    ui::floating(kit, [&] {
        ui::fill(kit, ribbon, ui::color::panel.faded(0.96F * opacity), height / 2);
        ui::outline(kit, ribbon, edge.faded(opacity), height / 2, 2);
        ribbon = ribbon.inset(narrow_gap + 2);
        const ui::Rect emblem = ribbon.cut_left(ribbon.height, ui::gap);
        if (subject) {
            scene::draw_avatar(kit, context.assets, emblem, context.game.seating[*subject], opacity);
        } else {
            ui::text(kit, emblem, ui::icon::hourglass,
                     {ui::Font::heading, edge.faded(opacity), ui::Align::centre});
        }
        ribbon.cut_right(ui::padding);
        ui::text(kit, ribbon.cut_top(headline_height), text.headline,
                 {ui::Font::engraved, ui::color::accent.faded(opacity)});
        ui::text(kit, ribbon, ui::fitted(kit, text.sentence, ribbon.width, ui::Font::label),
                 {ui::Font::label, ui::color::text.faded(opacity)});
    });
}

}  // namespace parlor::monopoly
