// What there is to buy, what it costs, and whether the hand covers it.

#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/tooltips.hpp"
#include "catan/text/words.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
namespace color = ui::color;

constexpr float purchase_height = 56;

struct Purchase {
    const char* id;
    Message name;
    Silhouette silhouette;
    Verb verb;
    Cards cost;
};

/// Draws an icon for each card, and dims those that the hand lacks.
void draw_cost(PanelContext& context, Rect row, const Cards& cost, Cards held) {
    const float pitch = std::min(row.height + 1, row.width / static_cast<float>(std::max(cost.size(), 1)));
    for (int at = 0; at < cost.size(); ++at) {
        const Resource resource = cost.nth(at);
        ui::picture(context.kit, {row.x + pitch * static_cast<float>(at), row.y, row.height, row.height},
                    context.pictures.icons[resource], held[resource]-- > 0 ? 1 : 0.4F);
    }
}

void draw_purchase(PanelContext& context, Rect rect, const Purchase& purchase, int digit) {
    ui::Kit& kit = context.kit;
    PendingInput& input = context.panels.input;
    const Message why_not = context.asks(Prompt::settle) || context.asks(Prompt::road)
                                ? refusals::piece_to_place
                                : context.refusal(purchase.verb);

    const ui::Touch touch = ui::touch(kit, purchase.id, rect, purchase.name, why_not);
    if (ui::hovering(kit, rect))
        ui::tooltip(kit, sentences({why_not, tooltip::purchase(purchase.verb, purchase.cost, digit)}));

    const bool chosen = input.building == purchase.verb;
    const ui::Color fill = ui::mix(color::raised, chosen ? color::accent : color::text,
                                   chosen ? 0.25F : 0.06F + 0.12F * touch.warmth);
    ui::fill(kit, rect, why_not.empty() ? fill : color::raised.faded(0.45F), tile_radius);
    if (why_not.empty())
        ui::outline(kit, rect, color::accent.faded(chosen ? 1 : 0.7F), tile_radius, chosen ? 2 : 1);
    const ui::Color ink = why_not.empty() ? color::text : color::muted.faded(0.8F);
    Rect inside = rect.inset(9, 5);
    Rect title = inside.cut_top(21, 2);
    ui::tinted_picture(kit, title.cut_left(21, 5), context.pictures.silhouettes[purchase.silhouette], ink);
    ui::text(kit, title, purchase.name, {Font::label, ink});
    const Seat holder = context.privacy.holder();
    draw_cost(context, inside, purchase.cost,
              holder == Seat::none ? purchase.cost : context.spendable(holder));

    if (!touch.clicked && !(why_not.empty() && ui::take_key(kit, ui::digit_key(digit)))) return;
    input = {};
    if (purchase.verb == Verb::buy_development) {
        context.chosen = {{purchase.verb}};
    } else if (!chosen) {
        input.building = purchase.verb;
    }
}

}  // namespace

void draw_builds(PanelContext& context, Rect& column) {
    const Costs& costs = context.game.rules.costs;
    const std::array<Purchase, 4> purchases{
        {{"build.road", msg("Road"), Silhouette::road, Verb::build_road, costs.road},
         {"build.settlement", msg("Settlement"), Silhouette::settlement, Verb::build_settlement,
          costs.settlement},
         {"build.city", msg("City"), Silhouette::city, Verb::build_city, costs.city},
         {"buy", msg("{deck} card", {{"deck", deck_name(context.game.theme)}}), Silhouette::development,
          Verb::buy_development, costs.development}}};

    const Rect frame =
        column.cut_top(2 * (purchase_height + ui::gap + ui::padding) + ui::small_height, ui::gap);
    ui::panel(context.kit, frame);
    Rect inside = frame.inset(ui::padding);
    for (int first = 0; first < std::ssize(purchases); first += 2) {
        const Rect row = inside.cut_top(purchase_height, ui::gap);
        draw_purchase(context, row.column(0, 2), purchases.at(first), first + 1);
        draw_purchase(context, row.column(1, 2), purchases.at(first + 1), first + 2);
    }
    if (ui::button(
            context.kit, "trade", inside, msg_in("verb", "Trade"),
            {.refusal = context.refusal(Verb::offer), .tip = tooltip::trade_button(), .key = ui::Key::t})) {
        context.panels.input = {.trading = true};
        context.panels.draft = {};
    }
}

}  // namespace parlor::catan
