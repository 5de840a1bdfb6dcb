#include "match/simulation/length.hpp"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

constexpr int minutes_an_hour = 60;
constexpr double longest_usual_minutes = 3 * minutes_an_hour;
constexpr double longest_rare_minutes = 5 * minutes_an_hour;
constexpr double least_endless_share = 0.03;

/// The length of the game that has this share of the others before it. One that did not end comes last.
std::optional<double> minutes_at(const Simulation& games, double share, double seconds_a_turn) {
    std::int64_t before = std::llround(share * static_cast<double>(games.games - 1));
    for (const auto& [turns, count] : games.finished_by_turns) {
        before -= count;
        if (before < 0) return turns * seconds_a_turn / 60;
    }
    return std::nullopt;
}

std::int64_t rounding_of(double minutes) {
    if (minutes < 10) return 1;
    if (minutes < 2 * minutes_an_hour) return 5;
    return minutes < 5 * minutes_an_hour ? 15 : minutes_an_hour;
}

}  // namespace

TurnPace turn_pace(const GameKind& kind, const Setup& setup) {
    const int percent = 100 + (kind.turn_percent_added != nullptr ? kind.turn_percent_added(setup) : 0);
    TurnPace pace{kind.seconds_a_turn * percent / 100, kind.seconds_a_bot_turn * percent / 100};
    const int seats = setup.everyone().size();
    const int people = setup.humans().size();
    pace.mean = static_cast<double>(people * pace.person + (seats - people) * pace.bot) / seats;
    return pace;
}

bool GameLength::tends_not_to_end() const {
    return endless > 0 && static_cast<double>(endless) >= least_endless_share * static_cast<double>(games);
}

bool GameLength::runs_long() const {
    return tends_not_to_end() || median > longest_usual_minutes || long_game > longest_rare_minutes;
}

GameLength length_of(const Simulation& games, double seconds_a_turn) {
    return {.games = games.games,
            .endless = games.games - games.finished,
            .short_game = minutes_at(games, 0.1, seconds_a_turn),
            .median = minutes_at(games, 0.5, seconds_a_turn),
            .long_game = minutes_at(games, 0.9, seconds_a_turn)};
}

std::optional<OptionLimit> proposed_limit(const GameKind& kind, const OptionValues& options,
                                          const GameLength& length) {
    if (!length.runs_long()) return std::nullopt;
    const auto found = std::ranges::find_if(kind.limits, [&](const OptionLimit& limit) {
        const int value = number_option(options, limit.option);
        return value == 0 || value > limit.value;
    });
    return found == kind.limits.end() ? std::nullopt : std::optional(*found);
}

Message duration_text(double minutes) {
    const std::int64_t step = rounding_of(minutes);
    const std::int64_t rounded =
        step * std::max<std::int64_t>(std::llround(minutes / static_cast<double>(step)), 1);
    const Arguments parts{{"hours", rounded / minutes_an_hour}, {"minutes", rounded % minutes_an_hour}};
    if (rounded < minutes_an_hour) return msg_in("duration", "{minutes} min", {parts.back()});
    if (rounded % minutes_an_hour == 0) return msg_in("duration", "{hours} h", {parts.front()});
    return msg_in("duration", "{hours} h {minutes} min", parts);
}

Message length_headline(const GameLength& length) {
    if (!length.median) return msg("It may never end");
    return msg("About {duration}", {{"duration", duration_text(*length.median)}});
}

Message length_spread(const GameLength& length) {
    if (length.endless == length.games) return msg("None of the bots' games ended.");
    if (length.tends_not_to_end() || !length.short_game || !length.long_game) {
        return msg("About {percent}% of games never end.",
                   {{"percent", (100 * length.endless + length.games / 2) / length.games}});
    }
    const Message shortest = duration_text(*length.short_game);
    const Message longest = duration_text(*length.long_game);
    if (shortest == longest) return msg("Most games take about that long.");
    const Arguments range{{"shortest", shortest}, {"longest", longest}};
    return length.runs_long() ? msg("These games are very long: most take {shortest} to {longest}.", range)
                              : msg("Most games take {shortest} to {longest}.", range);
}

}  // namespace parlor
