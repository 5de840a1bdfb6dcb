#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "catan/rules/names.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/panels.hpp"
#include "catan/table/wording.hpp"
#include "core/text.hpp"
#include "parlor/catan/figures.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"
#include "ui/focus.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
namespace color = ui::color;

/// How far from a place a click may be, in hex radii.
constexpr float spot_reach = 0.55F;
constexpr float hex_reach = 0.95F;
constexpr float inspect_reach = 0.3F;
constexpr float raft_reach = 0.5F;

std::string target_id(Corner corner) {
    return "corner." + name_of(corner);
}
std::string target_id(Edge edge) {
    return "edge." + name_of(edge);
}
std::string target_id(Hex hex) {
    return fmt::format("hex.{},{}", grid[hex].at.q, grid[hex].at.r);
}

std::optional<glm::vec2> pointed(const Desk& desk) {
    const ui::TablePointer& pointer = ui::table_pointer(desk.kit);
    if (!pointer.present || pointer.dragging) return std::nullopt;
    return desk.stage.camera().ground_at(pointer.pixel, layout::land_height);
}

template <class Id, int Count>
std::optional<Id> nearest(const Desk& desk, IdSet<Id, Count> places, float reach) {
    const std::optional<glm::vec2> point = pointed(desk);
    std::optional<Id> best;
    for (const Id place : places) {
        const float distance = point ? glm::distance(*point, layout::centre(place)) : reach;
        if (distance >= reach) continue;
        reach = distance;
        best = place;
    }
    return best;
}

glm::vec2 pixel_of(const Desk& desk, glm::vec2 point) {
    return desk.stage.camera().pixel_of(scene::above(point, layout::land_height));
}

/// Offers the places to choose, and returns the one that the pointer or the keys are on.
template <class Id, int Count>
std::optional<Id> offer(Desk& desk, IdSet<Id, Count> places, float reach) {
    std::optional<Id> focused;
    for (const Id place : places) {
        if (ui::add_target(desk.kit, {target_id(place), pixel_of(desk, layout::centre(place))}))
            focused = place;
    }
    return focused ? focused : nearest(desk, places, reach);
}

const Harbor* harbor_at(const Island& island, Corner corner) {
    const auto* found = std::ranges::find_if(
        island.harbors(), [&](const Harbor& harbor) { return grid[corner].edges.contains(harbor.edge); });
    return found == island.harbors().end() ? nullptr : found;
}

/// What a building at the corner gathers, on a card that keeps clear of the hexes that it names.
void draw_yield(Desk& desk, Rect board, Corner corner, bool city) {
    ui::Kit& kit = desk.kit;
    const Island& island = desk.cast.rules.island;
    const HexSet hexes = grid[corner].hexes - HexSet{island.desert()};
    const Harbor* harbor = harbor_at(island, corner);
    constexpr float line = 24;
    Rect card{0, 0, 188, line * static_cast<float>(hexes.size() + (harbor != nullptr ? 2 : 1)) + 16};
    const glm::vec2 pointer = ui::pointer(kit);
    card.x = pointer.x < board.centre().x ? pointer.x + 84 : pointer.x - 84 - card.width;
    card.y = std::clamp(pointer.y - card.height / 2, board.y, board.bottom() - card.height);
    // The arrows need every corner in sight, so for them it lies on the sea.
    if (!ui::focus(kit).empty())
        card = {board.x, board.bottom() - dock_height - ui::gap - card.height, card.width, card.height};
    ui::fill(kit, card, color::panel.faded(0.95F), 10);
    Rect inside = card.inset(10, 8);
    for (const Hex hex : hexes) {
        const Tile& tile = island[hex];
        const float opacity = hex == desk.shown.robber ? 0.4F : 1;
        Rect row = inside.cut_top(line);
        ui::picture(kit, row.cut_left(line, 6).inset(1), desk.pictures.icons[tile.resource()], opacity);
        for (int pip = 0; pip < pips_of(tile.number); ++pip)
            ui::fill(kit, Rect::around(row.cut_right(8).centre(), 5, 5), color::accent.faded(opacity), 2.5F);
        ui::text(kit, row, fmt::format("{} on {}", capitalised(word_for(tile.resource())), tile.number),
                 {Font::label, color::text.faded(opacity)});
    }
    if (harbor != nullptr) {
        ui::text(
            kit, inside.cut_top(line),
            harbor->resource ? fmt::format("Harbor: 2:1 for {}", word_for(*harbor->resource)) : "Harbor: 3:1",
            {Font::label});
    }
    ui::text(kit, inside,
             counted(std::int64_t{city ? 2 : 1} * yield_of(island, corner).size(), "card") + " in 36 rolls",
             {Font::caption, color::muted});
}

void preview(Desk& desk, const Action& piece) {
    desk.marks.ghost = piece;
    desk.marks.ghost_of = desk.asked;
}

void preview_or_play(Desk& desk, const Action& piece) {
    preview(desk, piece);
    if (ui::table_pointer(desk.kit).clicked && desk.chosen.empty()) desk.chosen = {piece};
}

void place_building(Desk& desk, Rect board, bool city) {
    desk.marks.corners =
        city ? desk.shown.players[desk.asked].settlements : settlement_sites(desk.shown, desk.asked);
    if (const std::optional<Corner> corner = offer(desk, desk.marks.corners, spot_reach)) {
        preview_or_play(desk, city ? Action::city(*corner) : Action::settlement(*corner));
        ui::floating(desk.kit, [&] { draw_yield(desk, board, *corner, city); });
    }
}

void place_road(Desk& desk) {
    desk.marks.edges = road_sites(desk.shown, desk.asked);
    if (const std::optional<Edge> edge = offer(desk, desk.marks.edges, spot_reach))
        preview_or_play(desk, Action::road(*edge));
}

std::string who_is_blocked(const Desk& desk, Hex hex) {
    std::vector<std::string> names;
    for (const Seat seat : desk.shown.everyone()) {
        if (desk.shown.players[seat].buildings().meets(grid[hex].corners))
            names.push_back(seat == desk.asked ? "you" : desk.cast.name(seat));
    }
    if (names.empty()) return "Nobody has built here.";
    return fmt::format("{} {}.", desk.cast.rules.island[hex].yields() ? "Blocks" : "Beside",
                       listed_text(names));
}

void place_robber(Desk& desk) {
    Errand& errand = desk.panels.errand;
    if (errand.robbing) return preview(desk, Action::robber(*errand.robbing, Seat::none));
    desk.marks.hexes = HexSet::all() - HexSet{desk.shown.robber};
    const std::optional<Hex> hex = offer(desk, desk.marks.hexes, hex_reach);
    if (!hex) return;
    ui::tooltip(desk.kit, who_is_blocked(desk, *hex));
    const SeatSet victims =
        desk.cast.rules.options.robber_takes_from_all ? SeatSet{} : victims_at(desk.shown, desk.asked, *hex);
    if (victims.size() <= 1)
        return preview_or_play(desk, Action::robber(*hex, victims.empty() ? Seat::none : victims.front()));
    preview(desk, Action::robber(*hex, Seat::none));
    if (ui::table_pointer(desk.kit).clicked) errand.robbing = hex;
}

std::string explain(const Desk& desk, Hex hex) {
    const Tile& tile = desk.cast.rules.island[hex];
    const std::string yield =
        tile.yields() ? fmt::format("{} on {}, which comes up in {} of 36 rolls.",
                                    capitalised(word_for(tile.resource())), tile.number, pips_of(tile.number))
                      : "The desert yields nothing.";
    const bool blocked = hex == desk.shown.robber && tile.yields();
    return blocked ? fmt::format("{} It yields nothing while the {} is here.", yield, desk.cast.theme.robber)
                   : yield;
}

void add_sights(Desk& desk) {
    const auto add = [&](const std::string& id, glm::vec2 point) {
        ui::add_sight(desk.kit, {"sight." + id, pixel_of(desk, point)});
    };
    for (const Hex hex : HexSet::all()) add(target_id(hex), layout::centre(hex));
    for (const Corner corner : CornerSet::all()) add(target_id(corner), layout::centre(corner));
    for (const Harbor& harbor : desk.cast.rules.island.harbors())
        add(target_id(harbor.edge), layout::raft(harbor.edge));
}

/// With nothing to place, pointing explains.
void inspect(Desk& desk, Rect board) {
    const std::optional<glm::vec2> point = pointed(desk);
    if (!point) return;
    for (const Harbor& harbor : desk.cast.rules.island.harbors()) {
        if (glm::distance(*point, layout::raft(harbor.edge)) < raft_reach)
            return ui::tooltip(
                desk.kit, fmt::format("A building at either end of this shore trades {}.", describe(harbor)));
    }
    if (const std::optional<Corner> corner = nearest(desk, CornerSet::all(), inspect_reach)) {
        const Seat owner = owner_of(desk.shown, *corner);
        const bool city = owner != Seat::none && desk.shown.players[owner].cities.contains(*corner);
        ui::floating(desk.kit, [&] { draw_yield(desk, board, *corner, city); });
    } else if (const std::optional<Hex> hex = nearest(desk, HexSet::all(), inspect_reach + 0.15F)) {
        ui::tooltip(desk.kit, explain(desk, *hex));
    }
}

bool places_a_piece(Verb verb) {
    return verb == Verb::build_road || verb == Verb::build_settlement || verb == Verb::build_city ||
           verb == Verb::move_robber;
}

}  // namespace

void run_placing(Desk& desk, Rect board) {
    const std::optional<Action>& hinted = desk.panels.hinted;
    if (desk.hint.given() && hinted && places_a_piece(hinted->verb)) preview(desk, *hinted);

    const auto builds = [&](Verb verb) {
        return desk.asks(Prompt::main) && desk.panels.errand.building == verb;
    };
    if (desk.asks(Prompt::settle) || builds(Verb::build_settlement) || builds(Verb::build_city)) {
        place_building(desk, board, builds(Verb::build_city));
    } else if (desk.asks(Prompt::road) || builds(Verb::build_road)) {
        place_road(desk);
    } else if (desk.asks(Prompt::robber)) {
        place_robber(desk);
    } else {
        add_sights(desk);
        if (desk.moment == nullptr) inspect(desk, board);
    }
}

}  // namespace parlor::catan
