#include <fmt/core.h>
#include <glm/common.hpp>

#include <array>

#include "monopoly/table/panels/deed_card.hpp"
#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/tooltips.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

void draw_popover_tail(ui::Kit& kit, ui::Rect frame, glm::vec2 toward) {
    constexpr std::array<glm::vec2, 4> diamond{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    constexpr float reach = 12;
    const bool beside = toward.x < frame.x || toward.x > frame.right();
    const ui::Rect edge = beside ? frame.inset(0, 2 * reach) : frame.inset(2 * reach, 0);
    ui::shape(kit, glm::clamp(toward, {edge.x, edge.y}, {edge.right(), edge.bottom()}), reach, diamond,
              ui::color::panel);
}

void draw_owners_buttons(PanelContext& context, ui::Rect rows, Square deed, bool buildable) {
    const Verb loan = context.live.mortgaged.contains(deed) ? Verb::unmortgage : Verb::mortgage;
    if (buildable) {
        context.property_button(rows.cut_top(ui::small_height, narrow_gap), Verb::build, deed,
                                ui::Tone::primary);
        context.property_button(rows.cut_left(0.42F * rows.width, narrow_gap), Verb::sell_building, deed);
    }
    context.property_button(rows, loan, deed);
}

void draw_suitors_button(PanelContext& context, ui::Rect rect, Square deed) {
    const bool built = group_is_built(context.game.rules, context.live, deed);
    if (ui::button(context.kit, "trade.for", rect, msg("Trade for it"),
                   {ui::Tone::primary, built ? Message(disabled::group_is_built) : context.busy()}))
        context.open_trade({context.decider, context.live.owner(deed), {}, {.deeds = {deed}}});
}

}  // namespace

void draw_popover(PanelContext& context, ui::Rect board) {
    PARLOR_ASSERT(context.panels.popover.has_value());
    const auto [deed, at] = *context.panels.popover;
    const Board& squares = context.game.rules.board;
    const SquareSet owned = context.live.players[context.decider].deeds;
    const bool buildable = (owned & squares.streets).includes(squares.group_of(deed));
    const float card_height = deed_card_height(context.game, deed);
    const float buttons_height = buildable ? 2 * ui::small_height + narrow_gap : ui::small_height;
    const ui::Rect frame =
        place_beside(at, {deed_card_width + 2 * ui::gap, card_height + buttons_height + 3 * ui::gap}, board);
    ui::panel(context.kit, frame);
    draw_popover_tail(context.kit, frame, at);
    context.highlighted.insert(deed);

    ui::Rect inside = frame.inset(ui::gap);
    draw_deed_card(context, inside.cut_top(card_height, ui::gap), deed);
    if (owned.contains(deed)) {
        draw_owners_buttons(context, inside, deed, buildable);
        const bool mortgaged = context.live.mortgaged.contains(deed);
        ui::prefer_focus(context.kit, fmt::format("{}.{}", mortgaged ? "unmortgage" : "mortgage", deed));
    } else {
        draw_suitors_button(context, inside, deed);
    }
    if (ui::take_key(context.kit, ui::Key::escape)) context.panels.popover.reset();
}

}  // namespace parlor::monopoly
