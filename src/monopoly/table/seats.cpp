#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/table/beats.hpp"
#include "monopoly/table/panels.hpp"
#include "parlor/monopoly/figures.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

using ui::Align;
using ui::Font;
using ui::Rect;
namespace color = ui::color;

constexpr float tile_width = 13.4F;
constexpr float tile_height = 19;
constexpr float group_gap = 5;

void draw_tile(Desk& desk, Rect tile, Seat seat, Square deed) {
    ui::Kit& kit = desk.kit;
    const State& state = desk.shown;
    // Dark groups are lifted, or they would vanish into the panel.
    const ui::Color band = ui::mix({desk.cast.group(deed).color}, color::text,
                                   desk.cast.rules.board.streets.contains(deed) ? 0 : 0.35F);
    if (kit.hovering(tile.inset(-1))) desk.hovered = deed;
    if (!state.players[seat].deeds.contains(deed)) {
        kit.fill(tile, color::well, 2);
        kit.fill({tile.x, tile.y, tile.width, 3}, band.faded(0.4F), 1);
    } else if (state.mortgaged.contains(deed)) {
        kit.outline(tile, band, 2);
        kit.text(tile.inset(-2, 0), "m", {Font::caption, band, Align::centre});
    } else {
        kit.fill(tile, band, 2);
        const int level = state.level(deed);
        const std::string mark = level == desk.cast.rules.options.hotel_level() ? "H" : std::to_string(level);
        if (level > 0) kit.text(tile.inset(-2, 0), mark, {Font::label, ui::ink_for(band), Align::centre});
    }
}

void draw_holdings(Desk& desk, Rect area, Seat seat) {
    glm::vec2 at{area.x, area.y};
    for (const SquareSet group : desk.cast.rules.board.groups) {
        if (at.x + tile_width * static_cast<float>(group.size()) > area.right() + 2)
            at = {area.x, at.y + tile_height + 4};
        for (const Square deed : group) {
            draw_tile(desk, {at.x, at.y, tile_width - 1.4F, tile_height}, seat, deed);
            at.x += tile_width;
        }
        at.x += group_gap;
    }
}

std::string status_of(const Desk& desk, Seat seat) {
    const Player& player = desk.shown.players[seat];
    if (desk.shown.winner == seat) return fmt::format("{} Winner", ui::icon::trophy);
    std::string status = player.in_jail ? fmt::format("{} In jail", ui::icon::lock)
                                        : scene::level_label(desk.cast.setup[seat].level);
    if (const int cards = desk.shown.jail_cards(seat); cards > 0) {
        status += fmt::format(" · {} {}", ui::icon::key, cards == 1 ? "Card" : "2 cards");
    }
    return status;
}

/// A bid, an answer or a debt can fall to someone whose turn it is not.
Seat acting_seat(const State& shown) {
    if (shown.winner != Seat::none) return shown.winner;
    return prompt(shown) == Prompt::none ? shown.turn : pending(shown).seat;
}

void draw_seat(Desk& desk, Rect card, Seat seat) {
    ui::Kit& kit = desk.kit;
    const Player& player = desk.shown.players[seat];
    Rect inside = scene::draw_seat_card(kit, desk.assets, card, desk.cast.setup[seat],
                                        {.status = status_of(desk, seat),
                                         .status_color = player.in_jail ? color::loss : color::muted,
                                         .acting = seat == acting_seat(desk.shown),
                                         .opacity = player.bankrupt() ? 0.4F : 1});
    if (kit.hovering(card)) desk.lit = desk.lit | player.deeds;
    if (player.bankrupt()) {
        kit.text(inside, "Out of the game", {Font::strong, color::muted.faded(0.7F), Align::centre});
        return;
    }

    Rect money = inside.cut_top(32, 6);
    const auto cash = static_cast<float>(player.cash);
    const float counting = kit.eased(fmt::format("cash.{}", index(seat)), cash, 0.3F);
    const std::string total = dollars(counting == cash ? player.cash : std::lround(counting));
    const ui::Color ink = counting == cash ? color::text : counting < cash ? color::gain : color::loss;
    kit.text(money.cut_left(kit.text_width(total, Font::figure)), total, {Font::figure, ink});
    const std::string worth = "worth " + dollars(net_worth(desk.cast.rules, desk.shown, seat));
    if (kit.text_width(worth, Font::caption) + 6 < money.width)
        kit.text(money, worth, {Font::caption, color::muted, Align::right});
    draw_holdings(desk, inside, seat);
}

void draw_bank(Desk& desk, Rect card) {
    ui::Kit& kit = desk.kit;
    const State& state = desk.shown;
    const Options& options = desk.cast.rules.options;
    Rect inside = scene::draw_bank_card(kit, card,
                                        options.round_limit > 0
                                            ? fmt::format("Round {} of {}", state.round, options.round_limit)
                                            : fmt::format("Round {}", state.round));
    const std::string stock =
        options.limited_buildings
            ? fmt::format("{}, {}", counted(state.bank_houses, "house"), counted(state.bank_hotels, "hotel"))
            : "No building limit";
    if (options.free_parking_pot) {
        const std::string pot = "Pot " + dollars(state.pot);
        kit.text(inside.cut_right(kit.text_width(pot, Font::label), 4), pot, {Font::label, color::gain});
    }
    kit.text(inside, stock, {Font::caption, color::muted});
}

void draw_flying_money(Desk& desk, const scene::SeatColumn& column) {
    const Moment* moment = desk.director.timeline().current();
    const std::optional<Transfer> transfer =
        moment != nullptr && !moment->contacted ? transfer_in(moment->event) : std::nullopt;
    if (!transfer) return;
    const float share = scene::ease(scene::share_of(moment->time, 0, moment->timing.contact));
    const glm::vec2 at =
        glm::mix(column.card(transfer->from).centre(), column.card(transfer->to).centre(), share) +
        glm::vec2{170 * scene::arc(share), 0};
    const std::string sum = dollars(transfer->amount);
    const Rect bill = Rect::around(at, desk.kit.text_width(sum, Font::heading) + 32, 38);
    desk.kit.fill(bill, {0xCFE3C0}, 4);
    desk.kit.outline(bill.inset(3), {0x4E7A55}, 3);
    desk.kit.text(bill, sum, {Font::heading, {0x1E3D27}, Align::centre});
}

}  // namespace

void draw_seats(Desk& desk, const scene::SeatColumn& column) {
    draw_bank(desk, column.card(Seat::none));
    for (const Seat seat : desk.cast.setup.everyone()) draw_seat(desk, column.card(seat), seat);
    draw_flying_money(desk, column);
}

}  // namespace parlor::monopoly
