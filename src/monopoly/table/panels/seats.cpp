#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "monopoly/table/cues.hpp"
#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/standings.hpp"
#include "parlor/monopoly/figures.hpp"
#include "scene/die_faces.hpp"
#include "scene/motion.hpp"
#include "scene/seat_chip.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

using ui::Font;
using ui::Rect;

constexpr float holding_width = 62;
constexpr int holdings_a_row = 6;
constexpr int least_holdings_a_row = 5;
constexpr float holdings_line_height = 20;

/// Each deed is a sliver in its group's colour, hollow if it is mortgaged. A whole group stands on a gold
/// bar.
void draw_deed_strip(PanelContext& context, Rect strip, SquareSet deeds) {
    constexpr float widest_sliver = 8;
    constexpr float gap_in_slivers = 0.5F;
    const Board& board = context.game.rules.board;
    const auto groups =
        std::ranges::count_if(board.groups, [&](SquareSet group) { return group.meets(deeds); });
    const float pitch = std::min(widest_sliver, strip.width / (static_cast<float>(deeds.size()) +
                                                               gap_in_slivers * static_cast<float>(groups)));
    strip = strip.inset(0, 1);
    const Rect bar = strip.cut_bottom(2, 1);
    for (const SquareSet group : board.groups) {
        if (!group.meets(deeds)) continue;
        const float left = strip.x;
        const bool streets = board.streets.includes(group);
        // Dark groups are lightened, or they would vanish into the panel.
        const ui::Color band =
            ui::mix({context.game.group(group.front()).color}, ui::color::text, streets ? 0 : 0.4F);
        for (const Square deed : group& deeds) {
            const Rect sliver = strip.cut_left(pitch - 1, 1);
            if (context.shown.mortgaged.contains(deed)) {
                ui::outline(context.kit, sliver, band, 2);
            } else {
                ui::fill(context.kit, sliver, band, 2);
            }
        }
        if (streets && deeds.includes(group))
            ui::fill(context.kit, {left, bar.y, strip.x - left - 1, bar.height}, ui::color::accent, 1);
        strip.cut_left(pitch * gap_in_slivers);
    }
}

/// Once everyone throws the speed die, it is no longer worth a mark.
bool is_ahead_with_speed_die(const PanelContext& context, Seat seat) {
    const TableView& state = context.shown;
    if (!state.playing(seat) || !state.players[seat].speed_die) return false;
    for (const Seat other : context.game.seating.everyone()) {
        if (state.playing(other) && !state.players[other].speed_die) return true;
    }
    return false;
}

/// It runs along the foot of the chip.
void draw_way_to_win(PanelContext& context, Rect& row, Seat seat) {
    const Money target = winning_worth(context.game.rules, context.shown);
    if (target <= 0 || !context.shown.playing(seat)) return;
    const auto worth = static_cast<float>(net_worth(context.game.rules, context.shown, seat));
    row.height -= 3;
    draw_meter(context.kit, {row.x, row.bottom() + 1, row.width, 3}, worth / static_cast<float>(target),
               scene::seat_color(context.game.seating[seat].color));
}

void draw_counts(PanelContext& context, Rect row, Seat seat) {
    constexpr float icon_width = 15;
    const Player& player = context.shown.players[seat];
    const auto mark = [&](ui::Icon icon, ui::Color color) {
        ui::text(context.kit, row.cut_right(icon_width), icon, {Font::caption, color, ui::Align::right});
    };
    if (context.shown.winner == seat) mark(ui::icon::trophy, ui::color::accent);
    if (player.in_jail) mark(ui::icon::lock, ui::color::loss);
    for (int card = 0; card < context.shown.jail_cards(seat); ++card) mark(ui::icon::key, ui::color::accent);
    if (is_ahead_with_speed_die(context, seat))
        scene::draw_speed_die(context.kit, Rect::around(row.cut_right(icon_width).centre(), 12, 12), 3);
    if (!player.deeds.empty()) return draw_deed_strip(context, row, player.deeds);
    const Message none = player.first_lap ? msg("On the first lap") : msg("No deeds");
    ui::text(context.kit, row, player.bankrupt() ? msg("Out of the game") : none,
             {Font::caption, ui::color::muted});
}

struct CashFlow {
    Money total = 0;  ///< It counts up or down while bills fly.
    Money change = 0;
    float opacity = 0;  ///< Of the change, which fades.
};

CashFlow cash_flow_of(const PanelContext& context, Seat seat) {
    constexpr float fade_seconds = 0.3F;
    CashFlow flow{context.shown.players[seat].cash};
    const auto add = [&](const Moment& moment) {
        const Money gain = moment.after.players[seat].cash - moment.before.players[seat].cash;
        if (gain == 0 || !transfer_in(moment.event)) return;
        const float uncounted = payment_progress(&moment) - (moment.contacted ? 1.0F : 0.0F);
        flow.total += static_cast<Money>(std::lround(static_cast<float>(gain) * uncounted));
        // A run of sums in one direction adds up.
        flow.change = (gain > 0) == (flow.change > 0) ? flow.change + gain : gain;
        const float whole = moment.timing.end + moment.timing.tail;
        flow.opacity = 1 - scene::share_of(moment.time, whole - fade_seconds, whole);
    };
    for (const Moment& moment : context.timeline.fading()) add(moment);
    if (const Moment* moment = context.timeline.current()) add(*moment);
    return flow;
}

void draw_change(ui::Kit& kit, Rect chip, const CashFlow& flow) {
    constexpr float height = 26;
    const Argument amount{"amount", dollars(std::abs(flow.change))};
    const Message text = flow.change > 0 ? msg("+{amount}", {amount}) : msg("−{amount}", {amount});
    const Rect tag{chip.right() + narrow_gap, chip.y + 2,
                   ui::text_width(kit, text, Font::strong) + 2 * ui::gap, height};
    ui::floating(kit, [&] {
        ui::fill(kit, tag, (flow.change > 0 ? ui::color::gain : ui::color::loss).faded(flow.opacity),
                 height / 2);
        ui::text(kit, tag, text, {Font::strong, ui::color::ink.faded(flow.opacity), ui::Align::centre});
    });
}

/// As many of the Bank's counts as there is room for.
void draw_bank_counts(PanelContext& context, Rect row) {
    constexpr float mark_size = 12;
    const Options& options = context.game.rules.options;
    const auto count = [&](const Message& text, std::optional<bool> hotel) {
        const float width = ui::text_width(context.kit, text, Font::caption);
        if (width + (hotel ? mark_size + narrow_gap : 0) > row.width) return;
        ui::text(context.kit, row.cut_right(width, narrow_gap), text, {Font::caption});
        if (hotel)
            draw_building_mark(context.kit, row.cut_right(mark_size, narrow_gap).centre(), mark_size, *hotel);
    };
    if (options.free_parking_pot)
        return count(msg("Pot {amount}", {{"amount", dollars(context.shown.pot)}}), {});
    if (!options.limited_buildings) return;
    count(number(context.shown.bank_hotels), true);
    count(number(context.shown.bank_houses), false);
}

void draw_open_chip(PanelContext& context, const scene::HudAreas& areas, Seat seat) {
    const TableView& state = context.shown;
    const Rules& rules = context.game.rules;
    const bool bank = seat == Seat::none;
    SquareSet held = bank ? rules.board.deeds : state.players[seat].deeds;
    for (const Seat other : context.game.seating.everyone()) {
        if (other != seat) held = held - state.players[other].deeds;
    }
    context.highlighted |= held;
    const std::vector<Square> deeds = by_group(rules.board, held);
    const int count = held.size() + (bank ? 0 : state.jail_cards(seat));
    const int columns = std::clamp(count, least_holdings_a_row, holdings_a_row);
    const int rows = (count + columns - 1) / columns;
    const Message line = bank         ? bank_stock(context.game, context.shown)
                         : count == 0 ? msg("No deeds")
                                      : Message{};
    const glm::vec2 pitch = glm::vec2{holding_width, holding_width * small_card_shape} + narrow_gap;
    const float line_height = line.empty() ? 0 : holdings_line_height + narrow_gap;
    const glm::vec2 size = pitch * glm::vec2{columns, rows} - narrow_gap + glm::vec2{0, line_height};

    Message note = bank ? Message{} : worth_of(context.game, context.shown, seat);
    if (bank && rules.options.free_parking_pot) note = msg("Pot {amount}", {{"amount", dollars(state.pot)}});
    scene::draw_holdings(context.kit, areas, context.game.seating, seat, size, note, [&](Rect room) {
        if (!line.empty())
            ui::text(context.kit, room.cut_top(holdings_line_height, narrow_gap), line,
                     {Font::caption, ui::color::muted});
        for (int at = 0; at < count; ++at) {
            const glm::vec2 corner =
                glm::vec2{room.x, room.y} + pitch * glm::vec2{at % columns, at / columns};
            const Rect card{corner.x, corner.y, pitch.x - narrow_gap, pitch.y - narrow_gap};
            if (at < held.size()) {
                context.cards.deed(context.kit, card, state, deeds.at(at));
            } else {
                context.cards.jail_card(context.kit, card);
            }
        }
    });
}

}  // namespace

void draw_seats(PanelContext& context, const scene::HudAreas& areas) {
    std::optional<Seat> open;
    for (const Seat seat : context.game.seating.everyone()) {
        const CashFlow flow = cash_flow_of(context, seat);
        const bool out = context.shown.players[seat].bankrupt();
        scene::ChipRoom room =
            scene::draw_seat_chip(context.kit, context.assets, areas, context.game.seating, seat,
                                  {.score = out ? Message{} : dollars(flow.total),
                                   .acting = seat == acting_seat(context.game, context.shown),
                                   .opacity = out ? 0.45F : 1});
        draw_way_to_win(context, room.counts, seat);
        draw_counts(context, room.counts, seat);
        if (flow.change != 0) draw_change(context.kit, areas.chip(seat), flow);
        if (room.open && !out) open = seat;
    }
    const scene::ChipRoom bank =
        scene::draw_bank_chip(context.kit, areas, msg("Round {round}", {{"round", context.shown.round}}));
    draw_bank_counts(context, bank.counts);
    if (bank.open) open = Seat::none;
    if (open) draw_open_chip(context, areas, *open);
}

}  // namespace parlor::monopoly
