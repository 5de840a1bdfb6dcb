// A person's strength against the bots. docs/records.md gives the model.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "records/result.hpp"

namespace parlor::records {

/// From the weakest up.
inline constexpr std::array rated_levels{Level::easy, Level::medium, Level::hard, Level::expert};
inline constexpr int games_before_advice = 3;

/// Both are among the `rated_levels`.
bool is_weaker(Level level, Level than);

/// The ratings of one game's `rated_levels`.
using Ladder = std::array<double, rated_levels.size()>;
/// By the game's id.
using Ladders = std::map<std::string, Ladder, std::less<>>;

/// From the measured matches in data/ratings.json. Throws an Error if it cannot read them.
Ladders read_ladders();

struct Advice {
    /// From the strongest bot of the person's last rated game.
    enum class Way : std::uint8_t { down, stay, up };

    Level level = Level::easy;
    Way way = Way::stay;

    bool operator==(const Advice&) const = default;
};

class Rating {
public:
    /// That of a newcomer.
    explicit Rating(const Ladder& ladder);

    /// Learns from the game of whoever finished at `place`, from 0, if it tells anything. Games must come
    /// in order.
    void learn(const Result& result, int place);

    const Ladder& ladder() const { return ladder_; }
    int games() const { return games_; }
    double points() const { return points_; }
    /// The standard deviation of `points`.
    double deviation() const;
    bool provisional() const;
    /// At a table with that many bots of one of the `rated_levels`.
    double chance_against(Level level, int bots) const;
    std::optional<Advice> advice() const;

private:
    static constexpr double first_deviation = 250;

    Ladder ladder_;
    double points_;
    double variance_ = first_deviation * first_deviation;
    int games_ = 0;
    // These two index the ladder.
    int strongest_beaten_ = -1;
    int strongest_last_met_ = 0;
};

}  // namespace parlor::records
