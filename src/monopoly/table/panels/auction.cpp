#include <algorithm>

#include "monopoly/table/panels/prompt_sheet.hpp"
#include "monopoly/text/standings.hpp"
#include "monopoly/text/tooltips.hpp"
#include "parlor/monopoly/figures.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;

constexpr float high_bid_height = 32;
constexpr float bidders_height = 44;
constexpr Money largest_bid = 99'999'999;

void draw_high_bid(PanelContext& context, Rect rect, const task::Auction& auction) {
    ui::Kit& kit = context.kit;
    if (auction.bidder == Seat::none)
        return ui::text(kit, rect, msg("No bids yet"),
                        {ui::Font::heading, ui::color::muted, ui::Align::centre});
    const Message sum = dollars(auction.high_bid);
    const float sum_width = ui::text_width(kit, sum, ui::Font::figure);
    const Message leader =
        ui::fitted(kit, msg("by {player}", {{"player", context.game.name(auction.bidder)}}),
                   std::max(rect.width - sum_width - ui::gap, ui::padding), ui::Font::label);
    rect = Rect::around(rect.centre(), sum_width + ui::gap + ui::text_width(kit, leader, ui::Font::label),
                        rect.height);
    ui::text(kit, rect.cut_left(sum_width, ui::gap), sum, {ui::Font::figure, ui::color::accent});
    ui::text(kit, rect, leader, {ui::Font::label});
}

/// The leader has a gold ring and the gavel, whoever must bid has a bar, and those who have passed are dim.
void draw_bidders(PanelContext& context, Rect row, const task::Auction& auction) {
    constexpr float bar_height = 3;
    constexpr float badge_size = 16;
    ui::Kit& kit = context.kit;
    const auto count = static_cast<float>(players_left(context.shown));
    const float pitch = std::min(row.height + ui::gap, row.width / count);
    const float size = std::min(row.height - bar_height - narrow_gap, pitch - narrow_gap);
    row = Rect::around(row.centre(), pitch * count, row.height);
    for (const Seat seat : context.game.seating.everyone()) {
        if (!context.shown.playing(seat)) continue;
        Rect cell = row.cut_left(pitch);
        const Rect bar = cell.cut_bottom(bar_height, narrow_gap);
        const Rect face = Rect::around(cell.centre(), size, size);
        const bool leads = seat == auction.bidder;
        const bool out = auction.passed[seat];
        if (leads) ui::fill(kit, face.inset(-3), ui::color::accent, size);
        scene::draw_avatar(kit, context.assets, face, context.game.seating[seat], out ? 0.25F : 1);
        if (leads || out) {
            const Rect badge{face.x - 2, face.y - 2, badge_size, badge_size};
            ui::fill(kit, badge, leads ? ui::color::accent : ui::color::raised, badge_size);
            ui::text(kit, badge.inset(2), leads ? ui::icon::gavel : ui::icon::close,
                     {ui::Font::caption, leads ? ui::color::ink : ui::color::muted, ui::Align::centre});
        } else if (seat == auction.asked) {
            ui::fill(kit, Rect::around(bar.centre(), size * 0.7F, bar_height), ui::color::text, bar_height);
        }
        ui::explain(kit, face, standing_in_auction(context.game, context.shown, auction, seat));
    }
}

void add_bidding_controls(PanelContext& context, PromptSheet& sheet, Seat bidder, Money high) {
    DraftBid& bid = context.panels.bid;
    const Money cash = context.live.players[bidder].cash;
    if (bid.bidder != bidder || bid.over != high)
        bid = {bidder, high, std::max(std::min(high + cash_step, cash), high + 1)};
    if (bid.sum > cash) {
        sheet.row(ui::small_height, [&sheet, &bid](Rect rect) {
            sheet.raise_button(rect.column(0, 2), bid.sum);
            sheet.manage_button(rect.column(1, 2), msg("Sell or mortgage"));
        });
    }
    sheet.row(ui::small_height, [&context, &bid](Rect rect) {
        ui::amount_field(context.kit, "amount", rect, bid.sum, {bid.over + 1, largest_bid, cash_step});
    });
    sheet.main_row([&](Rect rect) {
        context.button("bid", rect, msg("Bid {amount}", {{"amount", dollars(bid.sum)}}),
                       {.verb = Verb::bid, .amount = bid.sum}, sheet.main_tone());
    });
    sheet.second_row([&](Rect rect) {
        context.button("pass", rect.column(0, 2), msg_in("auction", "Pass"), {Verb::pass}, ui::Tone::plain,
                       tooltip::pass);
        if (ui::button(context.kit, "bid_up_to", rect.column(1, 2),
                       msg("Bid for me up to {amount}", {{"amount", dollars(bid.sum)}}),
                       {.refusal = context.refusal({.verb = Verb::bid, .amount = bid.sum}),
                        .tip = tooltip::bid_up_to(bid.sum)}))
            context.bid_limit = bid.sum;
    });
}

void add_auction_to_watch(PanelContext& context, PromptSheet& sheet, const task::Auction& auction) {
    constexpr float title_height = 18;
    context.highlighted.insert(auction.square);
    sheet.row(title_height + high_bid_height + bidders_height, [&context, auction](Rect rect) {
        context.cards.deed(context.kit, rect.cut_left(rect.height / small_card_shape, ui::gap), context.shown,
                           auction.square);
        ui::text(context.kit, rect.cut_top(title_height),
                 ui::with_icon(ui::icon::gavel, msg_in("heading", "Auction")),
                 {ui::Font::label, ui::color::muted, ui::Align::centre});
        draw_high_bid(context, rect.cut_top(high_bid_height), auction);
        draw_bidders(context, rect, auction);
    });
}

}  // namespace

void add_auction(PanelContext& context, PromptSheet& sheet, const task::Auction& auction) {
    // The controls stay while bots bid, so that the card does not jump about under the pointer.
    const Seat bidder = next_local_bidder(context.game, context.shown, auction);
    if (bidder == Seat::none) return add_auction_to_watch(context, sheet, auction);
    sheet.header(bidder, context.asked() ? msg("Your bid") : msg_in("heading", "Auction"));
    sheet.deed(auction.square);
    sheet.row(high_bid_height + narrow_gap + bidders_height, [&context, auction](Rect rect) {
        draw_high_bid(context, rect.cut_top(high_bid_height, narrow_gap), auction);
        draw_bidders(context, rect, auction);
    });
    add_bidding_controls(context, sheet, bidder, auction.high_bid);
}

}  // namespace parlor::monopoly
