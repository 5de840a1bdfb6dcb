#include "records/rating.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/files.hpp"

namespace parlor::records {
namespace {

/// As in Elo's scale, 400 points make a player ten times as strong.
constexpr double per_point = std::numbers::ln10 / 400;
constexpr double easy_rating = 1000;
/// People improve, so each game makes the older ones count for less.
constexpr double drift_a_game = 15;
constexpr double widest_settled_deviation = 120;
/// Three times in four, the true rating is less than this many deviations below the estimate.
constexpr double deviations_of_caution = 0.675;

int rung_of(Level level) {
    return static_cast<int>(std::ranges::find(rated_levels, level) - rated_levels.begin());
}

double strength_of(double points) {
    return std::exp(points * per_point);
}

double chance_of(double points, double strength_of_rivals) {
    return strength_of(points) / (strength_of(points) + strength_of_rivals);
}

/// Each level's field is its percentage of wins against three of the level below.
Ladder read_ladder(const Field& shares) {
    Ladder ladder{easy_rating};
    for (std::size_t rung = 1; rung < ladder.size(); ++rung) {
        const Field field = shares[name_of(rated_levels.at(rung))];
        const double share = field.json().is_number() ? field.json().get<double>() : 0;
        if (share <= 100.0 / usual_seats || share >= 100)
            field.fail(msg("expected a percentage of wins that is above par"));
        ladder.at(rung) =
            ladder.at(rung - 1) + std::log((usual_seats - 1) * share / (100 - share)) / per_point;
    }
    return ladder;
}

}  // namespace

bool is_weaker(Level level, Level than) {
    return rung_of(level) < rung_of(than);
}

Ladders read_ladders() {
    Ladders ladders;
    read_json_file(resource_path("data/ratings.json"), [&](const Field& games) {
        for (const auto& [game, shares] : games.members()) ladders[game] = read_ladder(shares);
    });
    return ladders;
}

Rating::Rating(const Ladder& ladder) : ladder_(ladder), points_((ladder[0] + ladder[1]) / 2) {}

void Rating::learn(const Result& result, int place) {
    const bool won = place == 0;
    // Only the games that this person or a bot won are compared, which other people's strength leaves alone.
    if (result.ended_early || result.order.at(place).helped) return;
    if (!won && !result.order.front().controller.is_bot()) return;
    double bots = 0;
    int strongest = -1;
    for (const Finisher& rival : result.order) {
        if (rival.controller.is_yardstick()) return;
        if (!rival.controller.is_bot()) continue;
        const int rung = rung_of(rival.controller.level());
        bots += strength_of(ladder_.at(rung));
        strongest = std::max(strongest, rung);
    }
    if (strongest < 0) return;

    // The likeliest rating is where the pull of the result equals that of the old estimate.
    variance_ += drift_a_game * drift_a_game;
    double low = points_ - variance_ * per_point;
    double high = points_ + variance_ * per_point;
    while (high - low > 0.01) {
        const double middle = (low + high) / 2;
        const double surprise = (won ? 1 : 0) - chance_of(middle, bots);
        (middle - points_ < variance_ * per_point * surprise ? low : high) = middle;
    }
    points_ = (low + high) / 2;
    const double chance = chance_of(points_, bots);
    variance_ = 1 / (1 / variance_ + per_point * per_point * chance * (1 - chance));

    ++games_;
    strongest_last_met_ = strongest;
    if (won) strongest_beaten_ = std::max(strongest_beaten_, strongest);
}

double Rating::deviation() const {
    return std::sqrt(variance_);
}

bool Rating::provisional() const {
    return deviation() > widest_settled_deviation;
}

double Rating::chance_against(Level level, int bots) const {
    return chance_of(points_, bots * strength_of(ladder_.at(rung_of(level))));
}

std::optional<Advice> Rating::advice() const {
    if (games_ < games_before_advice) return std::nullopt;
    const double surely = points_ - deviations_of_caution * deviation();
    const auto outgrown = static_cast<int>(std::ranges::lower_bound(ladder_, surely) - ladder_.begin());
    const int rung = std::min({outgrown, strongest_beaten_ + 1, static_cast<int>(ladder_.size()) - 1});
    Advice advice{rated_levels.at(rung)};
    if (rung > strongest_last_met_) advice.way = Advice::Way::up;
    if (rung < strongest_last_met_) advice.way = Advice::Way::down;
    return advice;
}

}  // namespace parlor::records
