// What no move changes: the island with every place in words, the cards, and the prices.
#include <nlohmann/json.hpp>

#include <algorithm>

#include "catan/online/page/writer.hpp"
#include "catan/session/values.hpp"
#include "catan/text/dealings.hpp"
#include "catan/text/guide.hpp"
#include "catan/text/tooltips.hpp"
#include "catan/text/words.hpp"
#include "online/page/guide_json.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

/// The places in `corners_round`.
Message name_of_lone_corner(std::ptrdiff_t place, const Message& hex) {
    switch (place) {
        case 0: return msg("North tip of {hex}", {{"hex", hex}});
        case 1: return msg("North-east tip of {hex}", {{"hex", hex}});
        case 2: return msg("South-east tip of {hex}", {{"hex", hex}});
        case 3: return msg("South tip of {hex}", {{"hex", hex}});
        case 4: return msg("South-west tip of {hex}", {{"hex", hex}});
        default: return msg("North-west tip of {hex}", {{"hex", hex}});
    }
}

/// The places in `edges_round`.
Message name_of_shore(std::ptrdiff_t place, const Message& hex) {
    switch (place) {
        case 0: return msg("North-east shore of {hex}", {{"hex", hex}});
        case 1: return msg("East shore of {hex}", {{"hex", hex}});
        case 2: return msg("South-east shore of {hex}", {{"hex", hex}});
        case 3: return msg("South-west shore of {hex}", {{"hex", hex}});
        case 4: return msg("West shore of {hex}", {{"hex", hex}});
        default: return msg("North-west shore of {hex}", {{"hex", hex}});
    }
}

Message place_in_words(const Island& island, Corner corner) {
    const CornerInfo& info = island.grid()[corner];
    if (info.hexes.size() > 1) return msg("Corner of {hexes}", {{"hexes", describe(island, corner)}});
    const Hex hex = info.hexes.front();
    const auto round = corners_round(island.grid()[hex].at);
    return name_of_lone_corner(std::ranges::find(round, info.at) - round.begin(), describe(island, hex));
}

Message place_in_words(const Island& island, Edge edge) {
    const EdgeInfo& info = island.grid()[edge];
    const Hex hex = info.hexes.front();
    if (info.hexes.size() > 1)
        return msg("Between {hex} and {other}",
                   {{"hex", describe(island, hex)}, {"other", describe(island, info.hexes.nth(1))}});
    const auto round = edges_round(island.grid()[hex].at);
    return name_of_shore(std::ranges::find(round, info.at) - round.begin(), describe(island, hex));
}

Json hex_entry(const PageWriter& write, Hex hex) {
    const Tile& tile = write.game.rules.island[hex];
    return {{"at", hex_json(write.game.grid(), hex)},
            {"terrain", name_in(terrain_names, tile.terrain)},
            {"resource", tile.yields() ? Json(name_in(resource_names, tile.resource())) : Json()},
            {"number", tile.number},
            {"pips", pips_of(tile.number)},
            {"name", write(hex_label(tile))},
            {"text", write(tooltip::hex(tile))}};
}

Json corner_entry(const PageWriter& write, Corner corner) {
    const Island& island = write.game.rules.island;
    const Harbor* harbor = harbor_at(island, corner);
    const int cards = yield_of(island, corner).size();
    return {{"id", name_of(island.grid(), corner)},
            {"name", write(place_in_words(island, corner))},
            {"hexes", list_of(island.grid()[corner].hexes, [](Hex hex) { return static_cast<int>(hex); })},
            {"harbor", harbor != nullptr ? write(tooltip::rate_of_harbor(*harbor)) : ""},
            {"settlement", write(tooltip::cards_in_36_rolls(cards))},
            {"city", write(tooltip::cards_in_36_rolls(2 * cards))}};
}

Json edge_entry(const PageWriter& write, Edge edge) {
    const Grid& grid = write.game.grid();
    return {{"id", name_of(grid, edge)},
            {"name", write(place_in_words(write.game.rules.island, edge))},
            {"ends", list_of(grid[edge].ends, [&](Corner end) { return name_of(grid, end); })}};
}

Json harbor_entry(const PageWriter& write, const Harbor& harbor) {
    return {{"edge", name_of(write.game.grid(), harbor.edge)},
            {"hex", static_cast<int>(write.game.grid()[harbor.edge].hexes.front())},
            {"trade", trade_name(harbor.resource)},
            {"name", write(tooltip::rate_of_harbor(harbor))},
            {"text", write(tooltip::harbor(harbor))}};
}

Json purchase_entry(const PageWriter& write, Verb verb) {
    const Cards cost = cost_of(write.game.rules.costs, verb);
    return {{"verb", name_in(verb_names, verb)},
            {"name", write(name_of_purchase(write.game, verb))},
            {"cost", cost.counts},
            {"price", write(msg("It costs {cards}.", {{"cards", describe(cost)}}))},
            {"text", write(tooltip::use_of_purchase(verb))}};
}

Json development_entry(const PageWriter& write, Development card) {
    const Theme& theme = write.game.theme;
    return {{"id", name_in(development_names, card)},
            {"name", write(card_name(theme, card))},
            {"title", write(both_names(theme, card))},
            {"text", write(card_text(theme, card))}};
}

}  // namespace

Json board_json(const PageWriter& write) {
    const GameInfo& game = write.game;
    const auto entries = [&](const auto& things, auto entry) {
        return list_of(things, [&](const auto& thing) { return entry(write, thing); });
    };
    const auto resource_entry = [&](Resource kind) {
        return Json{{"id", name_in(resource_names, kind)}, {"name", write(resource_label(kind))}};
    };
    return {{"title", write(from_data(write.codec.title()))},
            {"guide",
             online::guide_json(rules_guide(game, write.codec.content().blueprint.map()), write.language)},
            {"hexes", entries(game.grid().hexes(), hex_entry)},
            {"corners", entries(game.grid().corners(), corner_entry)},
            {"edges", entries(game.grid().edges(), edge_entry)},
            {"harbors", entries(game.rules.island.harbors(), harbor_entry)},
            {"resources", list_of(resources, resource_entry)},
            {"supply", game.rules.supplies.bank.counts},
            {"developments", entries(developments, development_entry)},
            {"purchases", entries(purchase_verbs, purchase_entry)},
            {"labels", labels_json(write)}};
}

}  // namespace parlor::catan
