// What there is to buy, what it costs, and whether the hand covers it.
#include <array>

#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/tooltips.hpp"

namespace parlor::catan {
namespace {

using ui::Rect;
namespace color = ui::color;

constexpr float purchase_height = 36;
constexpr float purchase_gap = 4;

struct Purchase {
    const char* id;
    Silhouette silhouette;
    Verb verb;
};

/// In the order of their keys, 1 to 4.
constexpr std::array<Purchase, 4> purchases{
    {{"build.road", Silhouette::road, Verb::build_road},
     {"build.settlement", Silhouette::settlement, Verb::build_settlement},
     {"build.city", Silhouette::city, Verb::build_city},
     {"buy", Silhouette::development, Verb::buy_development}}};

/// Draws the cards to pay, and dims those that a hand in sight lacks.
void draw_cost(PanelContext& context, Rect row, const Cards& cost) {
    Cards held = context.hands[context.shown.turn].value_or(Hand{cost}).cards;
    const std::vector<Spread> places = lay_out(row, std::vector<int>(cost.size(), 1), ui::Align::left);
    for (int at = 0; at < cost.size(); ++at) {
        const Resource resource = cost.nth(at);
        draw_card(context.kit, places[at].first, context.pictures.cards[resource], held[resource]-- <= 0);
    }
}

void draw_purchase(PanelContext& context, Rect rect, const Purchase& purchase, int digit) {
    ui::Kit& kit = context.kit;
    PendingInput& input = context.panels.input;
    const Cards cost = cost_of(context.game.rules.costs, purchase.verb);
    const Message why_not = context.refusal(purchase.verb);
    const ui::Touch touch =
        ui::touch(kit, purchase.id, rect, name_of_purchase(context.game, purchase.verb), why_not);
    if (ui::hovering(kit, rect))
        ui::tooltip(kit, sentences({why_not, tooltip::purchase(purchase.verb, cost, digit)}));

    const bool chosen = input.building == purchase.verb;
    const bool known_to_pay = why_not.empty() && context.hands[context.shown.turn];
    const ui::Color fill =
        ui::mix(color::raised, chosen ? color::accent : color::text, chosen ? 0.3F : 0.14F * touch.warmth);
    ui::fill(kit, rect, why_not.empty() ? fill : color::well, ui::gap);
    if (known_to_pay || chosen) ui::outline(kit, rect, color::accent, ui::gap, chosen ? 2 : 1);
    Rect inside = rect.inset(purchase_gap + 1, purchase_gap);
    ui::tinted_picture(kit,
                       Rect::around(inside.cut_left(inside.height - 2, purchase_gap).centre(),
                                    inside.height - 4, inside.height - 4),
                       context.pictures.silhouettes[purchase.silhouette],
                       known_to_pay      ? color::accent
                       : why_not.empty() ? color::text
                                         : color::muted.faded(0.7F));
    draw_cost(context, inside, cost);

    if (!touch.clicked && !(why_not.empty() && ui::take_key(kit, ui::digit_key(digit)))) return;
    input = {};
    if (purchase.verb == Verb::buy_development) {
        context.choose({purchase.verb});
    } else if (!chosen) {
        input.building = purchase.verb;
    }
}

}  // namespace

void add_purchases(PanelContext& context, scene::Sheet& sheet) {
    sheet.row(2 * purchase_height + purchase_gap, [&context](Rect room) {
        for (int first = 0; first < std::ssize(purchases); first += 2) {
            const Rect row = room.cut_top(purchase_height, purchase_gap);
            draw_purchase(context, row.column(0, 2, purchase_gap), purchases.at(first), first + 1);
            draw_purchase(context, row.column(1, 2, purchase_gap), purchases.at(first + 1), first + 2);
        }
    });
}

}  // namespace parlor::catan
