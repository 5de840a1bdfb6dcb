#include "monopoly/table/hud.hpp"

#include <utility>

#include "monopoly/table/deed_card.hpp"
#include "monopoly/table/flourish.hpp"
#include "monopoly/table/panels.hpp"
#include "monopoly/table/wording.hpp"
#include "parlor/monopoly/figures.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"

namespace parlor::monopoly {
namespace {

constexpr float hover_card_width = 250;

/// Beside the pointer, toward the middle of the board; or, for a panel that covers the board, at the right.
void draw_hovered_deed(Desk& desk, const scene::HudAreas& areas, bool board_is_covered) {
    ui::Rect card{0, 0, hover_card_width, deed_card_height(desk.cast, desk.hovered)};
    const glm::vec2 pointer = ui::pointer(desk.kit);
    const ui::Rect& board = areas.board;
    if (board_is_covered && pointer.x < board.right()) {
        card = {areas.right.x, areas.right.bottom() - card.height, areas.right.width, card.height};
    } else {
        card.x = std::clamp(pointer.x < board.centre().x ? pointer.x + 48 : pointer.x - 48 - card.width,
                            board.x, board.right() - card.width);
        card.y = std::clamp(pointer.y < board.centre().y ? pointer.y + 48 : pointer.y - 48 - card.height,
                            board.y, board.bottom() - card.height);
    }
    ui::fill(desk.kit, card.inset(-3), ui::color::shade.faded(0.4F), 11);
    draw_deed_card(desk.kit, card, desk.cast, desk.shown, desk.hovered);
}

/// Puts a deed in the draft, or takes it out. A new offer can turn to another rival for it.
void pick_for_trade(Desk& desk, Square deed) {
    Offer& draft = *desk.panels.draft;
    const Seat owner = desk.live.owner(deed);
    const bool elsewhere = owner != draft.from && owner != draft.to;
    if (owner == Seat::none || group_is_built(desk.cast.rules, desk.live, deed) ||
        (elsewhere && desk.live.waiting_for<task::Trade>() != nullptr))
        return;
    if (elsewhere) draft = {draft.from, owner, draft.give};
    toggle_deed(owner == draft.from ? draft.give : draft.get, deed);
}

void point_at(Desk& desk, Square square) {
    if (!desk.cast.rules.board[square].is_deed()) {
        ui::tooltip(desk.kit, explain_square(desk.cast, desk.shown, square));
        return;
    }
    desk.hovered = square;
    if (!ui::table_pointer(desk.kit).clicked) return;
    if (desk.panels.draft) {
        pick_for_trade(desk, square);
    } else if (desk.director.asked() == desk.live.owner(square) && prompt(desk.live) != Prompt::trade) {
        desk.panels.managing = true;
    }
}

void ask_to_confirm(Desk& desk, Verb verb) {
    const std::string name = desk.cast.name(pending(desk.live).seat);
    const ui::Question question =
        verb == Verb::resign
            ? ui::Question{"Resign?",
                           name + " leaves the game for good, and everything they own goes back to the Bank.",
                           "Resign"}
            : ui::Question{"Go bankrupt?",
                           name + " leaves the game for good, and hands over everything they own.",
                           "Go bankrupt"};
    const std::optional<bool> answer = ui::confirm(desk.kit, question);
    if (answer) desk.panels.confirming.reset();
    if (answer == true) desk.chosen = {{verb}};
}

}  // namespace

void prepare_panels(PanelState& panels, const Rules& rules, const State& state) {
    if (const auto* auction = state.waiting_for<task::Auction>()) {
        if (std::exchange(panels.bid_of, auction->asked) != auction->asked) {
            panels.bid = std::min(rules.board[auction->square].price, state.players[auction->asked].cash);
        }
        panels.bid = std::max(panels.bid, auction->high_bid + 1);
    }
}

void run_hud(Desk& desk, const scene::HudAreas& areas, scene::GameLog& log, Square pointed) {
    PanelState& panels = desk.panels;
    ui::Rect right = areas.right;
    if (panels.managing) {
        draw_manager(desk, right);
    } else {
        draw_prompt(desk, right);
        areas.before_log(right);
        log.draw(desk.kit, right, desk.cast.setup);
    }
    const bool trading = panels.draft && !panels.peeking;
    // Where the board's place is too narrow for a trade, it takes that of the seats too.
    const bool seats_covered = trading && areas.board.width < least_trade_width;
    if (panels.draft) desk.lit = desk.lit | panels.draft->give.deeds | panels.draft->get.deeds;
    ui::Rect middle = areas.board;
    if (seats_covered) middle.cut_left(areas.left.x - middle.x);
    if (trading) {
        draw_trade(desk, middle);
    } else if (showing<event::CardDrawn>(desk.director.timeline().current()) == nullptr &&
               !desk.hint.given() && !desk.paused) {
        log.draw_caption(desk.kit, areas.board, desk.cast.setup, desk.director.asked().has_value());
    }
    if (const Moment* moment = desk.director.timeline().current())
        ui::floating(desk.kit, [&] { draw_banner(desk.kit, desk.assets, areas.board, desk.cast, *moment); });
    if (!desk.paused) desk.hint.draw(desk.kit, middle);
    const scene::SeatColumn seats{.area = areas.left, .bank_height = 56, .seat_height = 152};
    if (!seats_covered) draw_seats(desk, seats);
    if (!trading) log.draw_bubble(desk.kit, seats, desk.cast.setup);

    if (pointed != no_square && !trading) point_at(desk, pointed);
    if (desk.hovered != no_square) {
        desk.lit.insert(desk.hovered);
        ui::floating(desk.kit, [&] { draw_hovered_deed(desk, areas, trading); });
    }
    if (panels.confirming) ask_to_confirm(desk, *panels.confirming);

    for (const Action& action : desk.chosen) {
        if (action.verb == Verb::offer) panels.last_offer = panels.draft;
        if (action.verb == Verb::end_turn) panels.last_offer.reset();
        desk.director.act(action);
        panels.draft.reset();
        panels.peeking = false;
    }
}

}  // namespace parlor::monopoly
