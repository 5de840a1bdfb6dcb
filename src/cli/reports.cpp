#include "cli/reports.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/spelling.hpp"
#include "match/simulation/length.hpp"
#include "match/simulation/stopwatch.hpp"
#include "parlor/core/message.hpp"

namespace parlor::cli {
namespace {

/// The command line speaks only English.
std::string count_of(std::int64_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", number(count).english(), count == 1 ? one : many);
}

/// Wilson's 95% score interval, in percent.
std::pair<double, double> interval(double wins, double games) {
    constexpr double z = 1.96;
    const double centre = wins + z * z / 2;
    const double spread = z * std::sqrt(wins * (games - wins) / games + z * z / 4);
    const double scale = 100 / (games + z * z);
    return {std::max(0.0, (centre - spread) * scale), (centre + spread) * scale};
}

/// How long these games would take if people played them.
struct AmongPeople {
    AmongPeople(const Simulation& result, const Choice& choice)
        : seconds_a_turn(turn_pace(*choice.kind, choice.setup).person),
          length(length_of(result, seconds_a_turn)),
          limit(proposed_limit(*choice.kind, choice.setup.options, length)) {}

    Json json() const {
        const auto whole = [](std::optional<double> minutes) {
            return minutes ? Json(std::llround(*minutes)) : Json();
        };
        return {{"seconds_a_turn", seconds_a_turn},
                {"short_minutes", whole(length.short_game)},
                {"median_minutes", whole(length.median)},
                {"long_minutes", whole(length.long_game)},
                {"proposal", limit ? Json{{limit->option, limit->value}} : Json()}};
    }

    std::string text() const {
        return fmt::format("\nAmong people, at {} seconds a turn: {}. {}\n", seconds_a_turn,
                           length_headline(length).english(), length_spread(length).english()) +
               (limit ? fmt::format("To end them sooner, add --set {}={}.\n", limit->option, limit->value)
                      : "");
    }

    int seconds_a_turn;
    GameLength length;
    std::optional<OptionLimit> limit;
};

Json simulation_json(const Simulation& result, const Choice& choice) {
    Json json{{"games", result.games},
              {"finished", result.finished},
              {"rolls", result.rolls},
              {"actions", result.actions},
              {"median_rounds", result.median_rounds()},
              {"cpu_seconds", result.cpu_seconds},
              {"length", AmongPeople(result, choice).json()}};
    for (std::size_t at = 0; at < choice.setup.seats.size(); ++at) {
        json["wins"].push_back(result.wins[at]);
        json["wins_by_turn"].push_back(result.wins_by_turn[at]);
        json["think"].push_back(
            {{"cpu_seconds", result.think[at].seconds}, {"max_ms", 1000 * result.think[at].longest_seconds}});
    }
    return json;
}

std::string speed_die_counts(const dice::Tally& tally) {
    std::array<int, 6> counts{};
    for (std::size_t face = 0; face < counts.size(); ++face) {
        for (const auto& row : tally.triples.at(face)) counts.at(face) += std::reduce(row.begin(), row.end());
    }
    return fmt::format("\nThe speed die:\n   {:>7}\n   {:>7}\n",
                       fmt::join(std::array{"1", "2", "3", "bus", "bonus", "bonus"}, ""),
                       fmt::join(counts, ""));
}

/// The game's preset. If this version has none of that name, the default one.
const Preset& preset_of(const Session& session) {
    const std::vector<Preset>& presets = session.kind().options.presets();
    const auto found = std::ranges::find_if(
        presets, [&](const Preset& preset) { return same_name(preset.name, session.setup().preset); });
    return found == presets.end() ? presets.front() : *found;
}

/// The options that differ from the preset, as `--set` takes them.
std::vector<std::string> changes_from(const Preset& preset, const Session& session) {
    const OptionBook& book = session.kind().options;
    const Json usual = book.to_json(preset.options);
    const Json played = book.to_json(session.setup().options);
    std::vector<std::string> changes;
    for (const auto& [name, value] : played.items()) {
        if (value != usual.at(name)) changes.push_back(fmt::format("{}={}", name, value.dump()));
    }
    return changes;
}

}  // namespace

std::string report(const Simulation& result, const Choice& choice, bool as_json) {
    if (as_json) return to_line(simulation_json(result, choice)) + '\n';
    const Setup& setup = choice.setup;
    const auto games = static_cast<double>(result.games);
    std::string text = "Bot         Wins   Share   95% interval   Thinking, ms a game\n";
    for (std::size_t at = 0; at < setup.seats.size(); ++at) {
        const auto wins = static_cast<double>(result.wins[at]);
        const auto [low, high] = interval(wins, games);
        const std::string thinking = is_timed(setup.seats[at].controller.level())
                                         ? fmt::format("{:.2f}", 1000 * result.think[at].seconds / games)
                                         : "not timed";
        text +=
            fmt::format("{:<8}{:>8}{:>7.1f}%{:>8.1f} -{:>5.1f}{:>22}\n", name_of(setup.seats[at].controller),
                        number(result.wins[at]).english(), 100 * wins / games, low, high, thinking);
    }
    return text +
           fmt::format("\n{} of {} finished, with a median of {} rounds.\n{} and {} in {:.2f} CPU-seconds.\n",
                       number(result.finished).english(), count_of(result.games, "game", "games"),
                       result.median_rounds(), count_of(result.rolls, "roll", "rolls"),
                       count_of(result.actions, "action", "actions"), result.cpu_seconds) +
           AmongPeople(result, choice).text();
}

std::string report(const dice::Tally& tally, bool as_json) {
    if (as_json) {
        Json json{
            {"pairs", tally.pairs}, {"rethrows", tally.rethrows}, {"median_seconds", tally.median_seconds}};
        if (tally.dice == 3) json["by_speed_die"] = tally.triples;
        return to_line(json) + '\n';
    }
    std::string text = fmt::format("   {:>7}\n", fmt::join(std::array{1, 2, 3, 4, 5, 6}, ""));
    for (std::size_t first = 0; first < tally.pairs.size(); ++first) {
        text += fmt::format("{}: {:>7}\n", first + 1, fmt::join(tally.pairs[first], ""));
    }
    if (tally.dice == 3) text += speed_die_counts(tally);
    text += fmt::format("\n{}, {} thrown again for a cocked die, median {:.2f} s.\n",
                        count_of(tally.throws, "throw", "throws"), number(tally.rethrows).english(),
                        tally.median_seconds);
    const int fewest_for_a_test = 5 * tally.outcomes();
    if (tally.throws < fewest_for_a_test) return text + "That is too few throws to judge; try 20,000.\n";
    return text + fmt::format(
                      "Chi-square is {:.1f}. Fair dice stay under {:.1f} in 999 trials of 1,000, so these "
                      "look {}.\n",
                      tally.chi_square(), tally.chi_square_limit(),
                      tally.chi_square() < tally.chi_square_limit() ? "fair" : "biased");
}

std::string report(const Session& session, bool as_json) {
    if (as_json) return to_line(session.state(std::nullopt)) + '\n';
    const Setup& setup = session.setup();
    const Pending next = session.pending();
    const Preset& preset = preset_of(session);
    const std::vector<std::string> changes = changes_from(preset, session);
    const std::string named = fmt::format("{} preset ({})", preset.name, preset.label.english());
    std::string text = fmt::format("{} ({}), {}, seed {}\n", session.title(), session.kind().id,
                                   changes.empty() ? named : "custom rules", setup.seed);
    if (!changes.empty()) text += fmt::format("Changed from the {}: {}\n", named, fmt::join(changes, ", "));
    text += fmt::format("Round {}, after {}: {} {}.\n", session.round(),
                        count_of(session.progress().turns, "turn", "turns"), setup[next.seat].name,
                        session.over() ? "has won" : "is to play");
    for (const Standing& standing : session.standings()) {
        const SeatSetup& seat = setup[standing.seat];
        text += fmt::format("  {} ({}): {}. {}.\n", seat.name, name_of(seat.controller),
                            standing.result.english(), standing.detail.english());
    }
    return session.notice().empty() ? text : text + session.notice().english() + '\n';
}

}  // namespace parlor::cli
