#include "monopoly/session/kind.hpp"

#include "core/files.hpp"
#include "match/coded_session.hpp"
#include "monopoly/session/codec.hpp"
#include "monopoly/session/options.hpp"
#include "monopoly/session/themes.hpp"
#include "parlor/monopoly/game.hpp"

namespace parlor::monopoly {

const GameKind& game_kind() {
    static const GameKind kind{
        .id = "monopoly",
        .title = standard_edition().theme.title,
        .blurb = phrase("Buy, build and trade in a harbor town, by the rules of Monopoly."),
        .early_winner = phrase("The richest player wins."),
        .has_baseline = true,
        .seconds_a_turn = 40,
        .limits = {{"time_limit", 90}},
        .options = {option_specs(), resource_path("data/monopoly/presets.json")},
        .themes = list_themes,
        .start = open_session<Game, Codec>,
        .resume = open_session<Game, Codec>};
    return kind;
}

}  // namespace parlor::monopoly
