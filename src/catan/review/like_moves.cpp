// Contrasts between two moves of one kind.
#include <vector>

#include "catan/review/contrasts.hpp"
#include "catan/review/move_facts.hpp"
#include "catan/text/dealings.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

int city_pips_in(const Cards& yield) {
    return yield[Resource::grain] + yield[Resource::ore];
}

/// What the better corner has apart from more pips.
Message advantage_of_corner(const GameInfo& game, const View& view, const Action& played,
                            const Action& better) {
    const Island& island = game.rules.island;
    const Cards worse = yield_of(island, played.corner);
    const Cards best = yield_of(island, better.corner);
    const Cards income = income_of(game.rules, view, view.seat) + worse;
    std::vector<Message> missing;
    for (const Resource kind : resources) {
        if (best[kind] > 0 && income[kind] == 0) missing.push_back(resource_name(kind));
    }
    if (!missing.empty()) {
        return msg("It left {player} with no {resources}, which the better corner makes.",
                   {{"player", game.name(view.seat)}, {"resources", alternatives(missing)}});
    }
    if (city_pips_in(best) >= city_pips_in(worse) + 2) {
        return msg("The better corner has {pips} of grain and ore, which build cities, against {fewer}.",
                   {{"pips", count_of_pips(city_pips_in(best))}, {"fewer", city_pips_in(worse)}});
    }
    const Harbor* harbor = harbor_at(island, better.corner);
    if (played.verb == Verb::build_city || harbor == nullptr || harbor_at(island, played.corner) != nullptr)
        return {};
    if (!harbor->resource) return msg("The better corner has a 3:1 harbor.");
    return msg("The better corner has the 2:1 harbor for {resource}, of which {player} would make {pips}.",
               {{"resource", resource_name(*harbor->resource)},
                {"player", game.name(view.seat)},
                {"pips", count_of_pips((income - worse + best)[*harbor->resource])}});
}

/// The resource that the seat is shortest of, among those of which the better corner makes clearly more.
Message richer_resource(const GameInfo& game, const View& view, const Action& played, const Action& better) {
    const Cards income = income_of(game.rules, view, view.seat);
    const Cards worse = income + yield_of(game.rules.island, played.corner);
    const Cards best = income + yield_of(game.rules.island, better.corner);
    std::optional<Resource> shortest;
    for (const Resource kind : resources) {
        if (best[kind] >= worse[kind] + 2 && (!shortest || worse[kind] < worse[*shortest])) shortest = kind;
    }
    if (!shortest) return {};
    return msg("That left {player} with {pips} of {resource}; the better corner makes it {more}.",
               {{"player", game.name(view.seat)},
                {"pips", count_of_pips(worse[*shortest])},
                {"resource", resource_name(*shortest)},
                {"more", best[*shortest]}});
}

Message contrast_corners(const GameInfo& game, const View& view, const Action& played, const Action& better) {
    const int fewer = yield_of(game.rules.island, played.corner).size();
    const int more = yield_of(game.rules.island, better.corner).size();
    Message advantage = advantage_of_corner(game, view, played, better);
    if (more <= fewer) return advantage.empty() ? richer_resource(game, view, played, better) : advantage;
    return sentences({msg("That corner has {pips}; the better has {more}.",
                          {{"pips", count_of_pips(fewer)}, {"more", more}}),
                      advantage});
}

Message contrast_roads(const GameInfo& game, const View& view, const Action& played, const Action& better) {
    const Island& island = game.rules.island;
    const View after_played = view_after(game.rules, view, played);
    const View after_better = view_after(game.rules, view, better);
    if (after_better.longest_road != after_played.longest_road) return {};
    const std::optional<Corner> worse = aim_of(game.rules, view, played.edge);
    if (const std::optional<Corner> best = aim_of(game.rules, view, better.edge)) {
        const int more = yield_of(island, *best).size();
        if (!worse) {
            return msg(
                "That road leads to no new corner to settle; the better heads for {hexes}, with {pips}.",
                {{"hexes", describe(island, *best)}, {"pips", count_of_pips(more)}});
        }
        const auto touches = [&](const Action& road, Corner aim) {
            return game.grid()[aim].edges.contains(road.edge);
        };
        if (touches(better, *best) && !touches(played, *worse)) {
            return msg(
                "That road needs another before it reaches a free corner; the better reaches {hexes} at "
                "once.",
                {{"hexes", describe(island, *best)}});
        }
        if (const int fewer = yield_of(island, *worse).size(); fewer < more) {
            return msg("That road heads for a corner with {pips}; the better, for one with {more}.",
                       {{"pips", count_of_pips(fewer)}, {"more", more}});
        }
    }
    const int shorter = after_played.players[view.seat].road_length;
    const int longer = after_better.players[view.seat].road_length;
    if (longer <= shorter || view.opening) return {};
    return msg("The better road makes a line of {roads}, against {fewer}, in the race for the {award}.",
               {{"roads", count_of_roads(longer)},
                {"fewer", shorter},
                {"award", award_name(game.theme, Award::longest_road)}});
}

Message fault_of_robber(const GameInfo& game, const View& view, const Action& played, const Action& better) {
    const Argument robber{"robber", robber_name(game.theme)};
    if (const int own = pips_at(game.rules, view, view.seat, played.hex);
        own > pips_at(game.rules, view, view.seat, better.hex)) {
        return msg("That put the {robber} on {player}'s own {hex}, at a cost of {pips}.",
                   {robber,
                    {"player", game.name(view.seat)},
                    {"hex", describe(game.rules.island, played.hex)},
                    {"pips", count_of_pips(own)}});
    }
    if (played.other == Seat::none && better.other != Seat::none) return msg("That robbed nobody.");
    if (played.other != better.other && better.other != Seat::none && leads(view, better.other)) {
        return msg("That robbed {victim}, though {rival} led with {points}.",
                   {{"victim", game.name(played.other)},
                    {"rival", game.name(better.other)},
                    {"points", count_of_points(public_points(view, better.other))}});
    }
    if (played.hex == better.hex && better.other != Seat::none) {
        const auto cards = [&](Seat victim) { return view.players[victim].hand_size; };
        return msg(
            "That robbed {victim}, with {points} and a hand of {cards}, and not {rival}, with {more} and a "
            "hand of {other_cards}.",
            {{"victim", game.name(played.other)},
             {"points", count_of_points(public_points(view, played.other))},
             {"cards", cards(played.other)},
             {"rival", game.name(better.other)},
             {"more", public_points(view, better.other)},
             {"other_cards", cards(better.other)}});
    }
    int fewer = 0;
    int more = 0;
    for (const Seat rival : view.rivals_of(view.seat)) {
        fewer += pips_at(game.rules, view, rival, played.hex);
        more += pips_at(game.rules, view, rival, better.hex);
    }
    if (more <= fewer) return {};
    return msg("That cost the rivals {pips}; the better hex costs them {more}.",
               {{"pips", count_of_pips(fewer)}, {"more", more}});
}

/// For two ways to come by cards or to part with them.
Message contrast_hands(const GameInfo& game, const View& view, const Action& played, const Action& better) {
    const Cards worse = hand_after(game.rules, view, played);
    const Cards best = hand_after(game.rules, view, better);
    if (const std::optional<Verb> paid = purchase_needing(game.rules, view, best, worse)) {
        return msg("The better choice leaves the cards for {purchase}, and that one did not.",
                   {{"purchase", a_purchase(game, *paid)}});
    }
    const Cards income = income_of(game.rules, view, view.seat);
    for (const Resource kind : resources) {
        if (best[kind] > worse[kind] && income[kind] == 0) {
            return msg("The better choice leaves more {resource}, which none of {player}'s buildings makes.",
                       {{"resource", resource_name(kind)}, {"player", game.name(view.seat)}});
        }
    }
    const std::optional<Verb> near = purchase_needing(game.rules, view, best, worse, 1);
    if (!near) return {};
    return msg("The better choice leaves the hand only one card short of {purchase}.",
               {{"purchase", a_purchase(game, *near)}});
}

}  // namespace

Message contrast_of_like_moves(const GameInfo& game, const View& view, const Action& played,
                               const Action& better) {
    if (played.verb != better.verb) return {};
    switch (played.verb) {
        case Verb::build_settlement:
        case Verb::build_city: return contrast_corners(game, view, played, better);
        case Verb::build_road: return contrast_roads(game, view, played, better);
        case Verb::move_robber: {
            Message fault = fault_of_robber(game, view, played, better);
            if (fault.empty() || played.hex == better.hex) return fault;
            return sentences({fault, merit_of(game, view, better)});
        }
        case Verb::discard:
        case Verb::bank_trade:
        case Verb::play_year_of_plenty: return contrast_hands(game, view, played, better);
        default: return {};
    }
}

}  // namespace parlor::catan
