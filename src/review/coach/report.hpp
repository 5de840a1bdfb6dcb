// What the coach finds. docs/coach.md gives the method. Every chance is one of winning, from 0 to 1.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/core/message.hpp"
#include "parlor/core/seat.hpp"

namespace parlor::review {

struct ToldMove {
    Message words;     ///< A sentence in a hint's voice, such as "Give Ada 5 wool for 1 ore."
    std::string json;  ///< The action as the engine protocol spells it.

    bool operator==(const ToldMove&) const = default;
};

enum class Severity : std::uint8_t { none, slip, mistake, blunder };

Severity severity_of(float loss);
/// "Good move", "Slip", "Mistake" or "Blunder".
Message label_of(Severity severity);

/// One decision, judged by what its player could know.
struct Judgement {
    int step = 0;  ///< Its place in the log, from 0. That many steps lead to the position.
    int round = 1;
    Seat seat = Seat::none;
    ToldMove played;
    ToldMove better;   ///< The best move found. It is `played` if there is no loss.
    float chance = 0;  ///< What the better move was worth.
    /// What the played move cost, with its `repeats`. It is 0 for a gap within the search's noise.
    float loss = 0;
    float error = 0;  ///< The standard error of the loss.
    float lead = 0;   ///< For a seat's best move, what it gained over the ordinary one.
    /// The other steps that belong to the same mistake, such as the rest of a run of bids.
    std::vector<int> repeats;
    Message why;  ///< Whole sentences.

    Severity severity() const { return severity_of(loss); }
    bool operator==(const Judgement&) const = default;
};

enum class Grade : std::uint8_t { a, b, c, d, e };

/// "A" to "E".
Message label_of(Grade grade);

struct Opening {
    Grade grade = Grade::a;
    float loss = 0;
    Message meaning;  ///< This sentence says what counts as the opening.

    bool operator==(const Opening&) const = default;
};

/// How a seat's chance went from the start to the end: start + luck + play + rivals = end.
struct Split {
    float start = 0;
    float luck = 0;    ///< Every throw, draw and theft, against what was to be expected of it.
    float play = 0;    ///< What the seat's own decisions cost, so it is never positive.
    float rivals = 0;  ///< The rest, which is mostly what the other seats' decisions gave or took.
    float end = 0;     ///< In a finished game, 1 for the winner and 0 for the rest.

    bool operator==(const Split&) const = default;
};

/// A row of totals, such as a seat's trades. Every seat has the same rows in the same order.
struct Total {
    std::string_view id;                                             ///< Such as "trades".
    Message label;                                                   ///< "Trades"
    Message text;                                                    ///< "4 trades: gave 7 cards and got 5"
    std::optional<float> chance;                                     ///< What they won or, if negative, lost.
    std::vector<std::pair<std::string_view, std::int64_t>> figures;  ///< Those of `text`, by id.

    bool operator==(const Total&) const = default;
};

/// A list of a seat's mistakes opens with this many.
inline constexpr std::size_t worst_mistakes_shown = 5;

struct SeatReport {
    enum class Stage : std::uint8_t {
        withheld,  ///< It was not asked for, or it would show a hidden card. Nothing else is set.
        waiting,   ///< At most `totals` are set.
        rough,     ///< Every decision has had a quick look, and the figures will change.
        settled
    };

    Seat seat = Seat::none;
    Stage stage = Stage::withheld;
    int decisions = 0;  ///< Those with a real choice.
    float mean_loss = 0;
    std::optional<float> accuracy;   ///< From 0 to 100. There is none without a decision that mattered.
    std::optional<Opening> opening;  ///< There is none in a game that began at a later position.
    std::optional<Judgement> best_move;
    std::vector<Judgement> mistakes;  ///< All of them, worst first.
    std::optional<Split> split;       ///< There is none while it would depend on hidden cards.
    std::vector<Total> totals;

    bool judged() const { return stage == Stage::rough || stage == Stage::settled; }
    bool operator==(const SeatReport&) const = default;
};

/// What is known so far.
struct CoachFindings {
    std::vector<SeatReport> seats;  ///< There is one for each seat at the table, in turn order.
    Message notice;                 ///< If anything is left out to keep cards hidden, this says so.
    Message failure;                ///< The message of the error that stopped the coach, if one did.
    bool complete = false;

    const SeatReport& operator[](Seat seat) const { return seats.at(index(seat)); }
    bool operator==(const CoachFindings&) const = default;
};

}  // namespace parlor::review
