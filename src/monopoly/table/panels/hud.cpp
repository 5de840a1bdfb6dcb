#include "monopoly/table/panels/hud.hpp"

#include "monopoly/table/panels/deed_card.hpp"
#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/destinations.hpp"
#include "monopoly/text/explanations.hpp"
#include "monopoly/text/prompts.hpp"

namespace parlor::monopoly {
namespace {

void draw_hovered_deed(PanelContext& context, ui::Rect board) {
    const auto [deed, at] = context.hovered;
    const ui::Rect card = place_beside(at, {deed_card_width, deed_card_height(context.game, deed)}, board);
    ui::floating(context.kit, [&] {
        ui::plate(context.kit, card.inset(2));
        draw_deed_card(context, card, context.hovered.square);
    });
}

/// Whether the person who is asked could do anything with this deed, or at least try.
bool has_popover(const PanelContext& context, Square deed) {
    const Seat owner = context.live.owner(deed);
    const Prompt asked = prompt(context.live);
    if (!context.asked() || owner == Seat::none || asked == Prompt::trade || asked == Prompt::move)
        return false;
    return owner == context.decider || asked == Prompt::roll || asked == Prompt::end_turn ||
           asked == Prompt::debt;
}

void use_the_board(PanelContext& context, Pointed pointed) {
    PanelState& panels = context.panels;
    const ui::TablePointer& pointer = ui::table_pointer(context.kit);
    const bool was_open = panels.popover && panels.popover->square == pointed.square;
    // A popover stays where it opened, so it goes when the view is moved.
    if (pointer.clicked || pointer.right_clicked || pointer.dragging || pointer.wheel != 0)
        panels.popover.reset();
    if (pointed.square == no_square || was_open) return;
    if (pointer.clicked && context.open_destinations().contains(pointed.square))
        context.chosen = {move_to(context.live, pointed.square)};
    if (!context.game.rules.board[pointed.square].is_deed())
        return ui::tooltip(context.kit, explain_square(context.game, context.shown, pointed.square));

    context.hovered = pointed;
    if (!pointer.clicked) return;
    if (panels.draft) {
        pick_for_trade(context, pointed.square);
    } else if (has_popover(context, pointed.square)) {
        ui::change_meaning(context.kit);
        panels.managing = false;
        panels.popover = pointed;
    }
}

/// The racks leave room under them for a hint, on the right if they can. In the smallest windows, a long hint
/// must wait until the draft is closed.
void draw_racks_and_shared(PanelContext& context, const scene::HudAreas& areas, ui::Rect right) {
    constexpr float least_rack_height = 120;
    ui::Rect left = areas.under_chips();
    const auto reserve_in = [&](ui::Rect& column) {
        const float wanted = context.hint.height(context.kit, column.width) + ui::gap + 1;
        if (!context.hint.given() || column.height - wanted < least_rack_height) return 0.0F;
        return column.cut_bottom(wanted).height;
    };
    const float reserved = reserve_in(right);
    const bool hint_fits = !context.hint.given() || reserved > 0 || reserve_in(left) > 0;
    draw_trade_racks(context, left, right);
    right.height += reserved;
    if (hint_fits) areas.draw_shared(right);
}

void ask_to_confirm(PanelContext& context, Verb verb) {
    const auto [title, text, yes] = confirmation_of(context.game, pending(context.live).seat, verb);
    const std::optional<bool> answer = ui::confirm(context.kit, {title, text, yes});
    if (answer) context.panels.confirming.reset();
    if (answer == true) context.chosen = {{verb}};
}

void close_what_is_done(PanelContext& context, const Action& action) {
    PanelState& panels = context.panels;
    if (names_square(action.verb)) return;
    // The same spot is about to ask something else.
    ui::change_meaning(context.kit);
    if (action.verb == Verb::offer) panels.last_offer = panels.draft;
    if (action.verb == Verb::offer || action.verb == Verb::counter) panels.sending = panels.draft;
    if (action.verb == Verb::end_turn) panels.last_offer.reset();
    panels.draft.reset();
    panels.popover.reset();
    panels.remark.reset();
}

}  // namespace

std::optional<Offer> offer_on_the_table(const GameInfo& game, const PanelState& panels,
                                        const TableView& shown, const TableView& live) {
    if (panels.draft) return panels.draft;
    if (panels.sending) return panels.sending;
    for (const TableView* state : {&shown, &live}) {
        const auto* trade = state->waiting_for<task::Trade>();
        if (trade == nullptr || game.between_bots(trade->offer)) continue;
        // Whoever plays against a bot has their own side on the left.
        const bool answering = game.is_local(trade->offer.to);
        return answering ? trade->offer.turned_round() : trade->offer;
    }
    return std::nullopt;
}

void run_hud(PanelContext& context, const scene::HudAreas& areas, Pointed pointed) {
    PanelState& panels = context.panels;
    if (!context.asked()) panels.popover.reset();
    ui::Rect board = areas.board;
    if (panels.popover)
        ui::arriving(context.kit, "popover.arrival", {0, ui::gap}, [&] { draw_popover(context, board); });

    if (pointed.square != no_square && context.open_destinations().contains(pointed.square))
        context.previewed = pointed.square;
    ui::Rect right = areas.right;
    draw_finish_line(context, right);
    if (panels.managing) {
        draw_manager(context, right);
    } else {
        draw_prompt(context, right);
    }
    if (panels.draft) {
        draw_racks_and_shared(context, areas, right);
    } else {
        areas.draw_shared(right);
    }
    if (const std::optional<Offer> offer =
            offer_on_the_table(context.game, panels, context.shown, context.live)) {
        const ui::Rect tray = board.cut_bottom(trade_tray_height - ui::gap, ui::gap);
        ui::arriving(context.kit, "tray.arrival", {0, trade_tray_height},
                     [&] { draw_trade_tray(context, tray, *offer); });
    }
    draw_banner(context, board);

    use_the_board(context, pointed);
    if (context.previewed == no_square) context.previewed = context.advised;
    if (context.previewed != no_square) context.highlighted.insert(context.previewed);
    if (context.hovered.square != no_square) {
        context.highlighted.insert(context.hovered.square);
        if (!panels.popover) draw_hovered_deed(context, board);
    }
    draw_seats(context, areas);
    if (panels.confirming) ask_to_confirm(context, *panels.confirming);
    for (const Action& action : context.chosen) close_what_is_done(context, action);
}

}  // namespace parlor::monopoly
