#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/table/panels/prompt_sheet.hpp"
#include "scene/seat_look.hpp"
#include "ui/focus.hpp"
#include "ui/text.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;

bool still_in(const PanelContext& context, const task::Auction& auction, Seat seat) {
    return context.shown.playing(seat) && !auction.passed[seat];
}

void draw_standing(PanelContext& context, Rect rect, const task::Auction& auction) {
    for (int at = context.shown.seats - 1; at >= 0; --at) {
        if (still_in(context, auction, seat_at(at)))
            scene::draw_symbol(context.kit, rect.cut_right(16).centre(), 6,
                               context.game.seating[seat_at(at)]);
    }
    const bool opened = auction.bidder != Seat::none;
    const std::string standing =
        opened ? fmt::format("{} by {}", dollars_text(auction.high_bid), context.game.name(auction.bidder))
               : "No bids yet";
    ui::text(context.kit, rect, ui::fitted(context.kit, standing, rect.width, ui::Font::heading),
             {ui::Font::heading, opened ? ui::color::text : ui::color::muted});
}

Action bid(Money amount) {
    return {.verb = Verb::bid, .amount = amount};
}

void add_controls(PanelContext& context, PromptSheet& sheet, const task::Auction& auction) {
    const Money high = auction.high_bid;
    Money& amount = context.panels.bid;
    sheet.row(ui::small_height, [&context, high](Rect rect) {
        ui::prefer_focus(context.kit, "bid+1");
        int at = 0;
        for (const Money raise : {1, 10, 50, 100}) {
            const Rect cell = rect.column(at++, 4, 4);
            if (ui::button(context.kit, fmt::format("bid+{}", raise), cell, fmt::format("Bid +{}", raise),
                           {.refusal = context.refusal(bid(high + raise)),
                            .tip = "Bid " + dollars_text(high + raise),
                            .key = ui::digit_key(at)}))
                context.chosen = {bid(high + raise)};
        }
    });
    sheet.row(ui::small_height, [&context, &amount, high](Rect rect) {
        ui::amount_field(context.kit, "amount", rect, amount, {high + 1, 99'999'999});
    });
    sheet.row(ui::small_height, [&context, &amount](Rect rect) {
        context.button("bid", rect.cut_left(104, ui::gap), "Bid " + dollars_text(amount), bid(amount));
        if (ui::button(
                context.kit, "bid_up_to", rect, "Bid up to " + dollars_text(amount),
                {.refusal = context.refusal(bid(amount)),
                 .tip = "Outbids the others for you, $10 at a time, up to this sum. Then it passes."})) {
            context.bid_limit = amount;
        }
    });
    sheet.raising(amount);
    sheet.row(ui::small_height, [&context](Rect rect) {
        context.button("pass", rect, "Pass", {Verb::pass}, ui::Tone::plain,
                       "You cannot bid again in this auction.");
    });
}

}  // namespace

void add_auction(PanelContext& context, PromptSheet& sheet, const task::Auction& auction) {
    sheet.header(auction.asked, context.asked() ? "Your bid" : "Auction");
    sheet.deed(auction.square);
    sheet.row(26, [&context, auction](Rect rect) { draw_standing(context, rect, auction); });
    // The controls stay while bots bid, so that the panel does not jump about under the pointer.
    for (int at = 0; at < context.shown.seats; ++at) {
        if (context.game.human(seat_at(at)) && still_in(context, auction, seat_at(at))) {
            add_controls(context, sheet, auction);
            return;
        }
    }
}

}  // namespace parlor::monopoly
