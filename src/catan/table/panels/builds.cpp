// What there is to buy, what it costs, and whether the hand covers it.
#include <fmt/core.h>

#include "catan/table/panels/panels.hpp"
#include "catan/text/wording.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
namespace color = ui::color;

constexpr float ware_height = 56;

struct Ware {
    const char* id;
    std::string name;
    Mark mark;
    Verb verb;
    Cards cost;
    std::string worth;
};

/// An icon for each card, dim for those that the hand lacks.
void draw_cost(PanelContext& context, Rect row, const Cards& cost, Cards held) {
    const float pitch = std::min(row.height + 1, row.width / static_cast<float>(std::max(cost.size(), 1)));
    for (int at = 0; at < cost.size(); ++at) {
        const Resource resource = cost.nth(at);
        ui::picture(context.kit, {row.x + pitch * static_cast<float>(at), row.y, row.height, row.height},
                    context.pictures.icons[resource], held[resource]-- > 0 ? 1 : 0.4F);
    }
}

void draw_ware(PanelContext& context, Rect rect, const Ware& ware, int number) {
    ui::Kit& kit = context.kit;
    PendingInput& input = context.panels.input;
    const Message why_not = context.asks(Prompt::settle) || context.asks(Prompt::road)
                                ? "Place your piece first."
                                : context.refusal(ware.verb);
    const std::string tip = fmt::format("{} Costs {}. ({})", ware.worth, describe(ware.cost), number);
    const ui::Touch touch = ui::touch(kit, ware.id, rect, ware.name, why_not);
    if (ui::hovering(kit, rect))
        ui::tooltip(kit, why_not.empty() ? tip : fmt::format("{} {}", why_not.english(), tip));

    const bool chosen = input.building == ware.verb;
    const ui::Color fill = ui::mix(color::raised, chosen ? color::accent : color::text,
                                   chosen ? 0.25F : 0.06F + 0.12F * touch.warmth);
    ui::fill(kit, rect, why_not.empty() ? fill : color::raised.faded(0.45F), 10);
    if (why_not.empty()) ui::outline(kit, rect, color::accent.faded(chosen ? 1 : 0.7F), 10, chosen ? 2 : 1);
    const ui::Color ink = why_not.empty() ? color::text : color::muted.faded(0.8F);
    Rect inside = rect.inset(9, 5);
    Rect title = inside.cut_top(21, 2);
    ui::tinted_picture(kit, title.cut_left(21, 5), context.pictures.marks[ware.mark], ink);
    ui::text(kit, title, ware.name, {Font::label, ink});
    const Seat holder = context.privacy.holder();
    draw_cost(context, inside, ware.cost, holder == Seat::none ? ware.cost : context.spendable(holder));

    if (!touch.clicked && !(why_not.empty() && ui::take_key(kit, ui::digit_key(number)))) return;
    input = {};
    if (ware.verb == Verb::buy_development) {
        context.chosen = {{ware.verb}};
    } else if (!chosen) {
        input.building = ware.verb;
    }
}

}  // namespace

void draw_builds(PanelContext& context, Rect& column) {
    const Costs& costs = context.game.rules.costs;
    const std::array<Ware, 4> wares{
        {{"build.road", "Road", Mark::road, Verb::build_road, costs.road, "A road leads to new corners."},
         {"build.settlement", "Settlement", Mark::settlement, Verb::build_settlement, costs.settlement,
          "A settlement is 1 point, and takes a card from each harvest beside it."},
         {"build.city", "City", Mark::city, Verb::build_city, costs.city,
          "A city replaces a settlement, is 2 points, and takes two cards."},
         {"buy", context.game.theme.deck + " card", Mark::development, Verb::buy_development,
          costs.development, "A card is drawn face down, to play on a later turn."}}};

    const Rect frame = column.cut_top(2 * (ware_height + ui::gap + ui::padding) + ui::small_height, ui::gap);
    ui::panel(context.kit, frame);
    Rect inside = frame.inset(ui::padding);
    for (int first = 0; first < std::ssize(wares); first += 2) {
        const Rect row = inside.cut_top(ware_height, ui::gap);
        draw_ware(context, row.column(0, 2), wares.at(first), first + 1);
        draw_ware(context, row.column(1, 2), wares.at(first + 1), first + 2);
    }
    if (ui::button(context.kit, "trade", inside, "Trade",
                   {.refusal = context.refusal(Verb::offer),
                    .tip = "With the bank, a harbor or the other players.",
                    .key = ui::Key::t})) {
        context.panels.input = {.trading = true};
        context.panels.draft = {};
    }
}

}  // namespace parlor::catan
