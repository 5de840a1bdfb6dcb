// Measures the coach: whether it finds blunders, ranks the levels, and gives advice that wins.
#pragma once

#include "offline/calibration/subject.hpp"
#include "review/coach/report.hpp"

namespace parlor::review {

/// A mean, with the half-width of its 95% interval.
class Mean {
public:
    void add(double value);
    int count() const { return count_; }
    double value() const { return count_ == 0 ? 0 : sum_ / count_; }
    double margin() const;

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// A game of bots in which one seat made a blunder.
struct Planted {
    std::unique_ptr<Session> session;
    Seat seat = Seat::none;
    int step = 0;  ///< That of the seat's last move in the blunder.
};

/// There is none if the game never allowed the blunder.
std::optional<Planted> play_with_blunder(const Subject& subject, const Blunder& blunder,
                                         std::string_view seats, std::uint64_t seed);

/// The place of the mistake that has this step, from 0.
std::optional<int> place_among_mistakes(const SeatReport& report, int step);

/// A game of bots, which is left unfinished if it is far longer than people would play.
std::unique_ptr<Session> play_for_coach(const Subject& subject, const Table& table, std::uint64_t seed);

/// How much more often the seat wins after the better move than after the one that it played, when Medium
/// bots play on. Each of the `pairs` has fresh dice, which both of its games share.
double gain_from_advice(const Session& session, const Judgement& mistake, int pairs, std::uint64_t seed);

}  // namespace parlor::review
