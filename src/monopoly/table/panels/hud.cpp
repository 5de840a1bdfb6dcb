#include "monopoly/table/panels/hud.hpp"

#include <utility>

#include "monopoly/table/panels/deed_card.hpp"
#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/explanations.hpp"
#include "monopoly/text/prompts.hpp"
#include "parlor/monopoly/figures.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"

namespace parlor::monopoly {
namespace {

constexpr float hover_card_width = 250;
constexpr float hover_card_offset = 48;

/// The card goes beside the pointer, toward the middle of the board. While a panel covers the board, it goes
/// at the right.
void draw_hovered_deed(PanelContext& context, const scene::HudAreas& areas, bool board_is_covered) {
    ui::Rect card{0, 0, hover_card_width, deed_card_height(context.game, context.hovered)};
    const glm::vec2 pointer = ui::pointer(context.kit);
    const ui::Rect& board = areas.board;
    if (board_is_covered && pointer.x < board.right()) {
        card = {areas.right.x, areas.right.bottom() - card.height, areas.right.width, card.height};
    } else {
        card.x = std::clamp(pointer.x < board.centre().x ? pointer.x + hover_card_offset
                                                         : pointer.x - hover_card_offset - card.width,
                            board.x, board.right() - card.width);
        card.y = std::clamp(pointer.y < board.centre().y ? pointer.y + hover_card_offset
                                                         : pointer.y - hover_card_offset - card.height,
                            board.y, board.bottom() - card.height);
    }
    ui::fill(context.kit, card.inset(-3), ui::color::shade.faded(0.4F), 11);
    draw_deed_card(context.kit, card, context.game, context.shown, context.hovered);
}

/// Puts a deed in the draft, or takes it out. A new offer can turn to another rival for it.
void pick_for_trade(PanelContext& context, Square deed) {
    Offer& draft = *context.panels.draft;
    const Seat owner = context.live.owner(deed);
    const bool elsewhere = owner != draft.from && owner != draft.to;
    if (owner == Seat::none || group_is_built(context.game.rules, context.live, deed) ||
        (elsewhere && context.live.waiting_for<task::Trade>() != nullptr))
        return;
    if (elsewhere) draft = {draft.from, owner, draft.give};
    toggle_deed(owner == draft.from ? draft.give : draft.get, deed);
}

void point_at(PanelContext& context, Square square) {
    if (!context.game.rules.board[square].is_deed()) {
        ui::tooltip(context.kit, explain_square(context.game, context.shown, square));
        return;
    }
    context.hovered = square;
    if (!ui::table_pointer(context.kit).clicked) return;
    if (context.panels.draft) {
        pick_for_trade(context, square);
    } else if (context.asked() == context.live.owner(square) && prompt(context.live) != Prompt::trade) {
        context.panels.managing = true;
    }
}

void ask_to_confirm(PanelContext& context, Verb verb) {
    const auto [title, text, yes] = confirmation_of(context.game, pending(context.live).seat, verb);
    const std::optional<bool> answer = ui::confirm(context.kit, {title, text, yes});
    if (answer) context.panels.confirming.reset();
    if (answer == true) context.chosen = {{verb}};
}

}  // namespace

void prepare_panels(PanelState& panels, const Rules& rules, const TableView& state) {
    panels.raising.reset();
    panels.wants_raised.reset();
    if (const auto* auction = state.waiting_for<task::Auction>()) {
        if (std::exchange(panels.bid_of, auction->asked) != auction->asked) {
            panels.bid = std::min(rules.board[auction->square].price, state.players[auction->asked].cash);
        }
        panels.bid = std::max(panels.bid, auction->high_bid + 1);
    }
}

void run_hud(PanelContext& context, const scene::HudAreas& areas, Square pointed) {
    PanelState& panels = context.panels;
    ui::Rect right = areas.right;
    if (panels.managing) {
        draw_manager(context, right);
    } else {
        draw_prompt(context, right);
        areas.draw_shared(right);
    }
    const bool trading = panels.draft && !panels.peeking;
    // Where the board's area is too narrow for the trade panel, the panel covers the seats too.
    const bool seats_covered = trading && areas.board.width < least_trade_width;
    if (panels.draft)
        context.highlighted = context.highlighted | panels.draft->give.deeds | panels.draft->get.deeds;
    ui::Rect middle = areas.board;
    if (seats_covered) middle.cut_left(areas.left.x - middle.x);
    if (trading) {
        draw_trade(context, middle);
    }
    if (const Moment* moment = context.timeline.current())
        ui::floating(context.kit, [&] { draw_banner(context, areas.board, *moment); });
    if (!seats_covered) draw_seats(context, areas);

    if (pointed != no_square && !trading) point_at(context, pointed);
    if (context.hovered != no_square) {
        context.highlighted.insert(context.hovered);
        ui::floating(context.kit, [&] { draw_hovered_deed(context, areas, trading); });
    }
    if (panels.confirming) ask_to_confirm(context, *panels.confirming);

    for (const Action& action : context.chosen) {
        if (action.verb == Verb::offer) panels.last_offer = panels.draft;
        if (action.verb == Verb::end_turn) panels.last_offer.reset();
        panels.draft.reset();
        panels.peeking = false;
    }
}

}  // namespace parlor::monopoly
