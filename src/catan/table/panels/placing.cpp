// Pointing at the island: to choose a place for a piece, or to have a place explained.
#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "catan/rules/names.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/protection.hpp"
#include "catan/text/tooltips.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "scene/motion.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"

namespace parlor::catan {
namespace {

using ui::Rect;

/// How far from a place a click may be, in hex radii.
constexpr float spot_reach = 0.55F;
constexpr float hex_reach = 0.95F;
constexpr float inspect_reach = 0.3F;
constexpr float ship_reach = 0.5F;
/// Where no piece has been chosen, a click must be nearer, since it spends cards.
constexpr float direct_reach = 0.3F;

std::string target_id(const Grid& grid, Corner corner) {
    return "corner." + name_of(grid, corner);
}
std::string target_id(const Grid& grid, Edge edge) {
    return "edge." + name_of(grid, edge);
}
std::string target_id(const Grid& grid, Hex hex) {
    return fmt::format("hex.{},{}", grid[hex].at.q, grid[hex].at.r);
}

std::optional<glm::vec2> pointed_ground(const PanelContext& context) {
    const ui::TablePointer& pointer = ui::table_pointer(context.kit);
    if (!pointer.present || pointer.dragging || context.pointer_on_hand) return std::nullopt;
    return context.stage.camera().ground_at(pointer.pixel, layout::land_height);
}

template <class Id, int Count>
std::optional<Id> nearest(const PanelContext& context, IdSet<Id, Count> places, float reach) {
    const std::optional<glm::vec2> point = pointed_ground(context);
    std::optional<Id> best;
    for (const Id place : places) {
        const float distance =
            point ? glm::distance(*point, layout::centre(context.game.grid(), place)) : reach;
        if (distance >= reach) continue;
        reach = distance;
        best = place;
    }
    return best;
}

glm::vec2 pixel_of(const PanelContext& context, glm::vec2 point) {
    return context.stage.camera().pixel_of(scene::above(point, layout::land_height));
}

/// Offers the places to choose, and returns the one that the pointer or the keys are on.
template <class Id, int Count>
std::optional<Id> offer_places(PanelContext& context, IdSet<Id, Count> places, float reach) {
    std::optional<Id> focused;
    for (const Id place : places) {
        if (ui::add_target(context.kit, {target_id(context.game.grid(), place),
                                         pixel_of(context, layout::centre(context.game.grid(), place))}))
            focused = place;
    }
    return focused ? focused : nearest(context, places, reach);
}

void preview(PanelContext& context, const Action& piece) {
    context.highlights.preview = piece;
    context.highlights.preview_owner = context.asked;
}

void preview_or_play(PanelContext& context, const Action& piece) {
    preview(context, piece);
    if (ui::table_pointer(context.kit).clicked) context.choose(piece);
}

void point_at_corner(PanelContext& context, Rect board, Corner corner) {
    const bool city = context.shown.players[context.asked].settlements.contains(corner);
    preview_or_play(context, city ? Action::city(corner) : Action::settlement(corner));
    ui::floating(context.kit, [&] { draw_yield(context, board, corner, city, context.asks(Prompt::main)); });
}

void point_at_edge(PanelContext& context, Rect board, Edge edge) {
    preview_or_play(context, Action::road(edge));
    if (context.asks(Prompt::main)) ui::floating(context.kit, [&] { draw_road_price(context, board); });
}

void place_building(PanelContext& context, Rect board, bool city) {
    context.highlights.corners = city ? context.shown.players[context.asked].settlements
                                      : settlement_sites(context.game.grid(), context.shown, context.asked);
    if (const std::optional<Corner> corner = offer_places(context, context.highlights.corners, spot_reach))
        point_at_corner(context, board, *corner);
}

void place_road(PanelContext& context, Rect board) {
    context.highlights.edges = road_sites(context.game.grid(), context.shown, context.asked);
    if (const std::optional<Edge> edge = offer_places(context, context.highlights.edges, spot_reach))
        point_at_edge(context, board, *edge);
}

/// Lights every place where a piece can be bought, and returns whether the pointer is on one. They are not
/// the keyboard's targets, which would take Enter from End turn.
bool build_directly(PanelContext& context, Rect board) {
    if (!context.asks(Prompt::main) || context.panels.input != PendingInput{}) return false;
    Highlights& lit = context.highlights;
    const auto may = [&](Verb verb) { return context.refusal(verb).empty(); };
    if (may(Verb::build_road)) lit.edges = road_sites(context.game.grid(), context.shown, context.asked);
    if (may(Verb::build_settlement))
        lit.corners = settlement_sites(context.game.grid(), context.shown, context.asked);
    if (may(Verb::build_city)) lit.corners |= context.shown.players[context.asked].settlements;
    if (const std::optional<Corner> corner = nearest(context, lit.corners, direct_reach)) {
        point_at_corner(context, board, *corner);
        return true;
    }
    const std::optional<Edge> edge = nearest(context, lit.edges, direct_reach);
    if (edge) point_at_edge(context, board, *edge);
    return edge.has_value();
}

SeatSet victims_to_choose_from(const PanelContext& context, Hex hex) {
    const Rules& rules = context.game.rules;
    return rules.options.robber_takes_from_all ? SeatSet{}
                                               : victims_at(rules, context.shown, context.asked, hex);
}

void explain_barred_hex(PanelContext& context, Hex hex) {
    ui::tooltip(context.kit, hex == context.shown.robber
                                 ? tooltip::robber_must_move(context.game)
                                 : who_is_protected_at(context.game, context.shown, hex));
}

void place_robber(PanelContext& context) {
    const std::optional<Hex> robbing = context.panels.input.robbing;
    if (robbing) return preview(context, Action::robber(*robbing, Seat::none));
    const HexSet sites = context.highlights.hexes = robber_sites(context.game.rules, context.shown);
    // A click on the rim of a barred hex must not go to the one beside it.
    const std::optional<Hex> pointed = nearest(context, context.game.grid().hexes(), hex_reach);
    const std::optional<Hex> focused = offer_places(context, sites, 0);
    const std::optional<Hex> hex = focused ? focused : pointed;
    if (!hex) return;
    if (!sites.contains(*hex)) return explain_barred_hex(context, *hex);
    ui::tooltip(context.kit, tooltip::robber_target(context.game, context.shown, context.asked, *hex));
    if (*hex != context.shown.robber) preview(context, Action::robber(*hex, Seat::none));
    if (ui::table_pointer(context.kit).clicked) send_robber(context, *hex);
}

void add_sights(PanelContext& context) {
    const auto add = [&](const std::string& id, glm::vec2 point) {
        ui::add_sight(context.kit, {"sight." + id, pixel_of(context, point)});
    };
    for (const Hex hex : context.game.grid().hexes())
        add(target_id(context.game.grid(), hex), layout::centre(context.game.grid(), hex));
    for (const Corner corner : context.game.grid().corners())
        add(target_id(context.game.grid(), corner), layout::centre(context.game.grid(), corner));
    const Harbors& harbors = context.game.rules.island.harbors();
    for (std::size_t at = 0; at < context.chart.berths.size(); ++at)
        add(target_id(context.game.grid(), harbors[at].edge), context.chart.berths[at].middle());
}

/// This runs while there is nothing to place.
void explain_pointed_place(PanelContext& context, Rect board) {
    const std::optional<glm::vec2> point = pointed_ground(context);
    if (!point) return;
    for (std::size_t at = 0; at < context.chart.berths.size(); ++at) {
        const Berth& berth = context.chart.berths[at];
        if (glm::distance(*point, berth.middle()) < ship_reach * berth.size)
            return ui::tooltip(context.kit, tooltip::harbor(context.game.rules.island.harbors()[at]));
    }
    if (const std::optional<Corner> corner = nearest(context, context.game.grid().corners(), inspect_reach)) {
        const Seat owner = owner_of(context.shown, *corner);
        const bool city = owner != Seat::none && context.shown.players[owner].cities.contains(*corner);
        ui::floating(context.kit, [&] { draw_yield(context, board, *corner, city, false); });
    } else if (const std::optional<Hex> hex =
                   nearest(context, context.game.grid().hexes(), inspect_reach + 0.15F)) {
        ui::tooltip(context.kit, tooltip::hex(context.game, context.shown, *hex));
    }
}

}  // namespace

bool places_a_piece(Verb verb) {
    return verb == Verb::build_road || verb == Verb::build_settlement || verb == Verb::build_city ||
           verb == Verb::move_robber;
}

void send_robber(PanelContext& context, Hex hex) {
    const SeatSet victims = victims_to_choose_from(context, hex);
    if (victims.size() > 1) {
        context.panels.input.robbing = hex;
    } else {
        context.choose(Action::robber(hex, victims.empty() ? Seat::none : victims.front()));
    }
}

void run_placing(PanelContext& context, Rect board) {
    context.highlights.subdued = context.featured.has_value();
    if (context.featured && places_a_piece(context.featured->verb)) {
        context.highlights.preview = context.featured;
        context.highlights.preview_owner = context.advised;
    }

    const auto builds = [&](Verb verb) {
        return context.asks(Prompt::main) && context.panels.input.building == verb;
    };
    if (context.asks(Prompt::settle) || builds(Verb::build_settlement) || builds(Verb::build_city)) {
        place_building(context, board, builds(Verb::build_city));
    } else if (context.asks(Prompt::road) || builds(Verb::build_road)) {
        place_road(context, board);
    } else if (context.asks(Prompt::robber)) {
        place_robber(context);
    } else {
        add_sights(context);
        if (!build_directly(context, board) && context.moments.empty()) explain_pointed_place(context, board);
    }
}

}  // namespace parlor::catan
