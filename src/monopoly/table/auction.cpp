#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/table/prompt_sheet.hpp"
#include "scene/seat_look.hpp"
#include "ui/focus.hpp"
#include "ui/text.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;

bool still_in(const Desk& desk, const task::Auction& auction, Seat seat) {
    return desk.shown.playing(seat) && !auction.passed[seat];
}

void draw_standing(Desk& desk, Rect rect, const task::Auction& auction) {
    for (int at = desk.shown.seats - 1; at >= 0; --at) {
        if (still_in(desk, auction, seat_at(at)))
            scene::draw_symbol(desk.kit, rect.cut_right(16).centre(), 6, desk.cast.setup[seat_at(at)]);
    }
    const bool opened = auction.bidder != Seat::none;
    const std::string standing =
        opened ? fmt::format("{} by {}", dollars_text(auction.high_bid), desk.cast.name(auction.bidder))
               : "No bids yet";
    ui::text(desk.kit, rect, ui::fitted(desk.kit, standing, rect.width, ui::Font::heading),
             {ui::Font::heading, opened ? ui::color::text : ui::color::muted});
}

Action bid(Money amount) {
    return {.verb = Verb::bid, .amount = amount};
}

void add_controls(Desk& desk, PromptSheet& sheet, const task::Auction& auction) {
    const Money high = auction.high_bid;
    Money& amount = desk.panels.bid;
    sheet.row(ui::small_height, [&desk, high](Rect rect) {
        ui::prefer_focus(desk.kit, "bid+1");
        int at = 0;
        for (const Money raise : {1, 10, 50, 100}) {
            const Rect cell = rect.column(at++, 4, 4);
            if (ui::button(desk.kit, fmt::format("bid+{}", raise), cell, fmt::format("Bid +{}", raise),
                           {.refusal = desk.refusal(bid(high + raise)),
                            .tip = "Bid " + dollars_text(high + raise),
                            .key = ui::digit_key(at)}))
                desk.chosen = {bid(high + raise)};
        }
    });
    sheet.row(ui::small_height, [&desk, &amount, high](Rect rect) {
        ui::amount_field(desk.kit, "amount", rect, amount, {high + 1, 99'999'999});
    });
    sheet.row(ui::small_height, [&desk, &amount](Rect rect) {
        desk.button("bid", rect.cut_left(104, ui::gap), "Bid " + dollars_text(amount), bid(amount));
        if (ui::button(
                desk.kit, "bid_up_to", rect, "Bid up to " + dollars_text(amount),
                {.refusal = desk.refusal(bid(amount)),
                 .tip = "Outbids the others for you, $10 at a time, up to this sum. Then it passes."})) {
            desk.bid_limit = amount;
        }
    });
    sheet.raising(amount);
    sheet.row(ui::small_height, [&desk](Rect rect) {
        desk.button("pass", rect, "Pass", {Verb::pass}, ui::Tone::plain,
                    "You cannot bid again in this auction.");
    });
}

}  // namespace

void add_auction(Desk& desk, PromptSheet& sheet, const task::Auction& auction) {
    sheet.header(auction.asked, desk.director.asked() ? "Your bid" : "Auction");
    sheet.deed(auction.square);
    sheet.row(26, [&desk, auction](Rect rect) { draw_standing(desk, rect, auction); });
    // The controls stay while bots bid, so that the panel does not jump about under the pointer.
    for (int at = 0; at < desk.shown.seats; ++at) {
        if (desk.cast.human(seat_at(at)) && still_in(desk, auction, seat_at(at))) {
            add_controls(desk, sheet, auction);
            return;
        }
    }
}

}  // namespace parlor::monopoly
