#include <algorithm>

#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/banners.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {

void draw_banner(PanelContext& context, ui::Rect board, const Moment& moment) {
    // Over a board that is narrower than this, the banner reaches over the panels.
    constexpr float least_room = 600;
    constexpr float height = 92;
    constexpr float width_without_text = 120;
    constexpr float widest_name = 170;

    const std::optional<Seat> subject = banner_seat(moment.event);
    if (!subject) return;
    ui::Kit& kit = context.kit;
    const SeatSetup& seat = context.game.seating[*subject];
    const BannerText text =
        banner_text(context.game, moment.event,
                    ui::fitted(kit, context.game.name(*subject), widest_name, ui::Font::strong));
    const float entered = scene::ease(scene::share_of(moment.time, 0, 0.22F));
    const float opacity =
        entered * (1 - scene::share_of(moment.time, moment.timing.end - 0.14F, moment.timing.end));
    const float text_width = std::max(ui::text_width(kit, text.headline, ui::Font::title),
                                      ui::text_width(kit, text.sentence, ui::Font::strong));
    const float width = std::min(std::max(board.width, least_room), text_width + width_without_text);
    ui::Rect ribbon = ui::Rect::around(board.centre() - glm::vec2{0, 56 - 16 * (1 - entered)}, width, height);
    ui::fill(kit, ribbon, ui::color::panel.faded(0.96F * opacity), height / 2);
    ui::outline(kit, ribbon, scene::seat_color(seat.color).faded(opacity), height / 2, 2);
    ribbon = ribbon.inset(ui::padding);
    scene::draw_avatar(kit, context.assets, ribbon.cut_left(ribbon.height, ui::padding), seat, opacity);
    ui::text(kit, ribbon.cut_top(42), text.headline, {ui::Font::title, ui::color::accent.faded(opacity)});
    ui::text(kit, ribbon.cut_top(22), text.sentence, {ui::Font::strong, ui::color::text.faded(opacity)});
}

}  // namespace parlor::monopoly
