#include "catan/session/kind.hpp"

#include "catan/session/codec.hpp"
#include "catan/session/maps.hpp"
#include "core/files.hpp"
#include "match/coded_session.hpp"
#include "match/option_groups.hpp"
#include "parlor/catan/game.hpp"

namespace parlor::catan {
namespace {

std::vector<OptionSpec> length_options() {
    return {
        {"points_to_win", phrase("Points to win"),
         phrase("The first player to have this many points on their own turn wins."), 5, 15},
    };
}

std::vector<OptionSpec> robber_options() {
    return {
        {"discard_limit", phrase("Safe hand size"),
         phrase("Anyone who holds more cards than this discards half of them when a 7 is rolled."), 0, 95, 1,
         OptionUnit::none, phrase("No limit")},
        {"robber_takes_from_all", phrase("Steal from everyone"),
         phrase("The Magpie takes a card from every rival at its hex, instead of from one.")},
        {.name = "friendly_robber",
         .label = phrase("Friendly Magpie"),
         .help = phrase("The Magpie neither blocks nor robs a player who has 2 points or fewer in sight."),
         .unless_named = 0},
    };
}

std::vector<OptionSpec> luck_options() {
    return {
        {.name = map_option,
         .label = phrase("Map"),
         .help = phrase("The shape of the island."),
         .unless_named = std::string(automatic_map)},
        {.name = balanced_shuffle_option,
         .label = phrase("Balanced shuffle"),
         .help = phrase("Equal numbers lie apart, no terrain forms a clump, no corner has more than 11 pips, "
                        "and each resource gets its share of good numbers."),
         .unless_named = 0},
        {.name = beginner_option,
         .label = phrase("Beginners' island"),
         .help = phrase("Lay the map out in the same balanced way every time, instead of shuffling it.")},
        {"balanced_dice", phrase("Balanced dice"),
         phrase(
             "Rolls are dealt from a deck of all 36 pairs, so every number comes up as often as it should.")},
    };
}

std::vector<OptionSpec> option_specs() {
    return in_groups({{phrase("Length"), length_options()},
                      {phrase("Sevens and the Magpie"), robber_options()},
                      {phrase("Island and dice"), luck_options()}});
}

}  // namespace

const GameKind& game_kind() {
    static const GameKind kind{
        .id = "catan",
        .title = standard_edition().theme.title,
        .blurb = phrase("Settle, harvest and barter on a wild island, by the rules of Catan."),
        .early_winner = phrase("The player with the most points wins."),
        .seconds_a_turn = 60,
        // From five seats, a partner builds after each roller.
        .turn_percent_added =
            [](const Setup& setup) { return has_partners(setup.everyone().size()) ? 50 : 0; },
        .limits = {{"points_to_win", 10}, {"points_to_win", 8}, {"points_to_win", 6}},
        .options = {option_specs(), resource_path("data/catan/presets.json")},
        .shuffled_board = ShuffledBoard{beginner_option, map_option, list_maps},
        .start = open_session<Game, Codec>,
        .resume = open_session<Game, Codec>};
    return kind;
}

}  // namespace parlor::catan
