#include <fmt/core.h>

#include "monopoly/table/panels/prompt_sheet.hpp"
#include "monopoly/text/tooltips.hpp"
#include "scene/seat_look.hpp"
#include "ui/focus.hpp"
#include "ui/text.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;

bool still_in(const PanelContext& context, const task::Auction& auction, Seat seat) {
    return context.shown.playing(seat) && !auction.passed[seat];
}

void draw_high_bid(PanelContext& context, Rect rect, const task::Auction& auction) {
    for (int at = context.shown.seats - 1; at >= 0; --at) {
        if (still_in(context, auction, seat_at(at)))
            scene::draw_symbol(context.kit, rect.cut_right(16).centre(), 6,
                               context.game.seating[seat_at(at)]);
    }
    const bool opened = auction.bidder != Seat::none;
    const Message standing =
        opened ? msg("{amount} by {player}",
                     {{"amount", dollars(auction.high_bid)}, {"player", context.game.name(auction.bidder)}})
               : msg("No bids yet");
    ui::text(context.kit, rect, ui::fitted(context.kit, standing, rect.width, ui::Font::heading),
             {ui::Font::heading, opened ? ui::color::text : ui::color::muted});
}

Message bid_label(Money amount) {
    return msg("Bid {amount}", {{"amount", dollars(amount)}});
}

Action bid_of(Money amount) {
    return {.verb = Verb::bid, .amount = amount};
}

void add_bidding_controls(PanelContext& context, PromptSheet& sheet, const task::Auction& auction) {
    const Money high = auction.high_bid;
    Money& amount = context.panels.bid;
    sheet.row(ui::small_height, [&context, high](Rect rect) {
        ui::prefer_focus(context.kit, "bid+1");
        int at = 0;
        for (const Money raise : {1, 10, 50, 100}) {
            const Rect cell = rect.column(at++, 4, narrow_gap);
            if (ui::button(context.kit, fmt::format("bid+{}", raise), cell,
                           msg("Bid +{raise}", {{"raise", raise}}),
                           {.refusal = context.refusal(bid_of(high + raise)),
                            .tip = bid_label(high + raise),
                            .key = ui::digit_key(at)}))
                context.chosen = {bid_of(high + raise)};
        }
    });
    sheet.row(ui::small_height, [&context, &amount, high](Rect rect) {
        ui::amount_field(context.kit, "amount", rect, amount, {high + 1, 99'999'999});
    });
    sheet.row(ui::small_height, [&context, &amount](Rect rect) {
        context.button("bid", rect.cut_left(104, ui::gap), bid_label(amount), bid_of(amount));
        if (ui::button(context.kit, "bid_up_to", rect,
                       msg("Bid up to {amount}", {{"amount", dollars(amount)}}),
                       {.refusal = context.refusal(bid_of(amount)), .tip = tooltip::bid_up_to()})) {
            context.bid_limit = amount;
        }
    });
    sheet.raising(amount);
    sheet.row(ui::small_height, [&context](Rect rect) {
        context.button("pass", rect, msg_in("auction", "Pass"), {Verb::pass}, ui::Tone::plain, tooltip::pass);
    });
}

}  // namespace

void add_auction(PanelContext& context, PromptSheet& sheet, const task::Auction& auction) {
    sheet.header(auction.asked, context.asked() ? msg("Your bid") : msg_in("heading", "Auction"));
    sheet.deed(auction.square);
    sheet.row(26, [&context, auction](Rect rect) { draw_high_bid(context, rect, auction); });
    // The controls stay while bots bid, so that the panel does not jump about under the pointer.
    for (int at = 0; at < context.shown.seats; ++at) {
        if (context.game.is_local(seat_at(at)) && still_in(context, auction, seat_at(at))) {
            add_bidding_controls(context, sheet, auction);
            return;
        }
    }
}

}  // namespace parlor::monopoly
