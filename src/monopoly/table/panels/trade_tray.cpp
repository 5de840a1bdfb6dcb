// The cards that lie on the table in a trade.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/trade_notes.hpp"
#include "parlor/monopoly/figures.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

using ui::Font;
using ui::Rect;

constexpr float tray_heading_height = 22;
constexpr float trade_note_height = 17;
constexpr float tallest_tray_card = 112;
constexpr float exchange_size = 28;
constexpr float glide_seconds = 0.22F;

/// A player's name, cut short enough to leave room for the rest of its line on a mat this wide.
Message name_on_mat(const PanelContext& context, Seat seat, float width, Font font) {
    return ui::fitted(context.kit, context.game.name(seat), 0.26F * width, font);
}

void draw_trade_note(ui::Kit& kit, Rect line, const TradeNote& note) {
    const auto draw = [&](ui::Icon icon, ui::Color color) {
        ui::text(kit, line, ui::with_icon(icon, note.text), {Font::label, color, ui::Align::centre});
    };
    switch (note.kind) {
        case TradeNote::Kind::completion: return draw(ui::icon::star, ui::color::accent);
        case TradeNote::Kind::break_up: return draw(ui::icon::warning, ui::color::loss);
        case TradeNote::Kind::fee: return draw(ui::icon::bank, ui::color::text);
    }
}

/// Lays cards side by side in the middle of a row. If there are too many they shrink, and then overlap.
class Spread {
public:
    Spread(PanelContext& context, Rect row, int count) : context_(context), left_(count) {
        constexpr float least_card_width = 58;
        const float share = std::floor(row.column(0, count, narrow_gap).width);
        const float width = std::min(std::max(share, least_card_width), row.height / small_card_shape);
        const auto gaps = static_cast<float>(count - 1);
        step_ = std::min(width + ui::gap, (row.width - width) / std::max(gaps, 1.0F));
        card_ = Rect::around(row.centre() - glm::vec2{step_ * gaps / 2, 0}, width, width * small_card_shape);
    }

    struct Place {
        Rect card;
        bool hovered = false;
        bool taken_back = false;
    };

    /// The next card's place. In a draft, a click takes the card back.
    Place next(const std::string& id, const Message& name) {
        const Rect card = card_;
        card_.x += step_;
        const Rect in_sight = --left_ == 0 ? card : Rect(card).cut_left(std::min(step_, card.width));
        if (!context_.panels.draft) return {card, ui::visit(context_.kit, id, in_sight)};
        const ui::Touch touch = ui::touch(context_.kit, id, in_sight, name);
        return {{card.x, card.y - 2 * touch.warmth, card.width, card.height}, touch.hovered, touch.clicked};
    }

private:
    PanelContext& context_;
    Rect card_;
    int left_;
    float step_ = 0;
};

/// Returns what is left of the side once a click has taken something back.
Bundle draw_cards_given(PanelContext& context, Rect row, const std::string& id, const Bundle& side) {
    Bundle kept = side;
    Spread spread(context, row, side.deeds.size() + side.jail_cards + (side.cash > 0 ? 1 : 0));
    for (const Square deed : by_group(context.game.rules.board, side.deeds)) {
        const Spread::Place place =
            spread.next(fmt::format("deal.deed.{}", deed), context.game.square_name(deed));
        context.cards.deed(context.kit, glide_card(context.kit, deed, place.card, glide_seconds),
                           context.shown, deed);
        if (place.hovered) context.hovered = {deed, place.card.centre()};
        if (place.taken_back) kept.deeds.erase(deed);
    }
    for (int card = 0; card < side.jail_cards; ++card) {
        const Spread::Place place =
            spread.next(fmt::format("deal.{}.jail_card.{}", id, card), msg("Get out of jail"));
        context.cards.jail_card(context.kit, place.card);
        if (place.taken_back) --kept.jail_cards;
    }
    if (side.cash > 0) {
        const Spread::Place place = spread.next(fmt::format("deal.{}.cash", id), dollars(side.cash));
        context.cards.banknote(context.kit, place.card, side.cash);
        if (place.taken_back) kept.cash = 0;
    }
    return kept;
}

void draw_mat_heading(PanelContext& context, Rect heading, const Offer& offer) {
    ui::Kit& kit = context.kit;
    const Message title = msg(
        "{player} gives", {{"player", name_on_mat(context, offer.from, 1.5F * heading.width, Font::strong)}});
    scene::draw_symbol(kit, heading.cut_left(ui::padding, narrow_gap).centre(), 6,
                       context.game.seating[offer.from]);
    ui::text(kit,
             heading.cut_left(std::min(ui::text_width(kit, title, Font::strong), heading.width), ui::gap),
             title, {Font::strong});
    const Money value = offer.give.cash + face_value(context.game.rules, context.shown, offer.give.deeds);
    const Message worth = msg("Face value {amount}", {{"amount", dollars(value)}});
    if (!offer.give.deeds.empty() && ui::text_width(kit, worth, Font::caption) <= heading.width)
        ui::text(kit, heading, worth, {Font::caption, ui::color::text.faded(0.7F), ui::Align::right});
}

void draw_empty_slots(ui::Kit& kit, Rect row, ui::Color color) {
    constexpr int most_slots = 3;
    const float width = row.height / small_card_shape;
    const int count = std::min(static_cast<int>((row.width + ui::gap) / (width + ui::gap)), most_slots);
    row = Rect::around(row.centre(), static_cast<float>(count) * (width + ui::gap) - ui::gap, row.height);
    for (int at = 0; at < count; ++at) {
        ui::fill(kit, row.column(at, count), ui::color::shade.faded(0.2F), narrow_gap);
        ui::outline(kit, row.column(at, count), color.faded(0.3F), narrow_gap);
    }
}

std::vector<TradeNote> notes_on_mat(const PanelContext& context, const Offer& offer, float width) {
    return trade_notes(context.game, context.shown, offer,
                       name_on_mat(context, offer.from, width, Font::label),
                       name_on_mat(context, offer.to, width, Font::label));
}

/// What `offer.from` gives, on a mat of their colour. Returns the same as `draw_cards_given`.
Bundle draw_mat(PanelContext& context, Rect mat, const std::string& id, const Offer& offer) {
    ui::Kit& kit = context.kit;
    const ui::Color color = scene::seat_color(context.game.seating[offer.from].color);
    ui::fill(kit, mat, ui::mix(ui::color::well, color, 0.16F), ui::gap);
    ui::outline(kit, mat, color.faded(0.55F), ui::gap);
    mat = mat.inset(ui::gap, narrow_gap);
    draw_mat_heading(context, mat.cut_top(tray_heading_height, 2), offer);

    // Both mats leave room for as many notes, so that all the cards are of one size.
    const std::vector<TradeNote> notes = notes_on_mat(context, offer, mat.width);
    const std::size_t line_count = std::max(
        {notes.size(), notes_on_mat(context, offer.turned_round(), mat.width).size(), std::size_t{1}});
    Rect lines = mat.cut_bottom(trade_note_height * static_cast<float>(line_count), 2);
    for (const TradeNote& note : notes) draw_trade_note(kit, lines.cut_top(trade_note_height), note);

    const Rect row =
        Rect::around(mat.centre(), mat.width - 2 * ui::gap, std::min(mat.height, tallest_tray_card));
    if (!offer.give.empty()) return draw_cards_given(context, row, id, offer.give);
    draw_empty_slots(kit, row, color);
    ui::text(kit, lines.cut_top(trade_note_height), msg("Click a deed, or add cash"),
             {Font::caption, ui::color::muted, ui::Align::centre});
    return offer.give;
}

}  // namespace

Rect glide_card(ui::Kit& kit, Square deed, Rect goal, float seconds) {
    goal.x = ui::eased(kit, fmt::format("glide.{}.x", deed), goal.x, seconds);
    goal.y = ui::eased(kit, fmt::format("glide.{}.y", deed), goal.y, seconds);
    return goal;
}

void draw_trade_tray(PanelContext& context, Rect tray, const Offer& offer) {
    context.highlighted |= offer.give.deeds | offer.get.deeds;
    ui::panel(context.kit, tray);
    const Rect mats = tray.inset(narrow_gap);
    const Bundle give = draw_mat(context, mats.column(0, 2, narrow_gap), "give", offer);
    const Bundle get = draw_mat(context, mats.column(1, 2, narrow_gap), "get", offer.turned_round());
    if (context.panels.draft) context.panels.draft = {offer.from, offer.to, give, get};

    const Rect exchange = Rect::around(tray.centre(), exchange_size, exchange_size);
    ui::fill(context.kit, exchange, ui::color::accent, exchange_size);
    ui::text(context.kit, exchange, ui::icon::exchange, {Font::label, ui::color::ink, ui::Align::centre});
}

}  // namespace parlor::monopoly
