#include "records/result.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/json_text.hpp"
#include "core/spelling.hpp"
#include "match/saves/record_text.hpp"

namespace parlor::records {
namespace {

/// Two games begin with the same throws about once in three million million.
constexpr int throws_in_an_opening = 8;
/// A bot gives a reason for every move but the routine ones, and seldom makes this many of those in a row.
constexpr int longest_routine = 20;
/// A bot may stand in for this share of a person's moves, and the game is still all their own.
constexpr double share_without_help = 0.1;

/// A person's moves have no reason.
struct SeatMoves {
    int all = 0;
    int by_bot = 0;  ///< Those with a reason, and the short runs that lead to one.
    int before_first_reason = 0;
    int since_reason = 0;

    void count(bool has_reason) {
        ++all;
        if (has_reason) by_bot += 1 + (since_reason <= longest_routine ? since_reason : 0);
        since_reason = has_reason ? 0 : since_reason + 1;
        if (by_bot == 0) ++before_first_reason;
    }
};

/// What a log tells of its game.
struct LogReading {
    std::string opening;  ///< Its first moves and throws, without any card.
    int throws = 0;
    PerSeat<SeatMoves> moves;
    bool has_reasons = false;
    bool ended_early = false;

    void read(const Json& step) {
        const bool in_opening = throws < throws_in_an_opening;
        if (step.contains("action")) {
            if (in_opening) opening += to_line(step["action"]);
            const bool has_reason = step.contains("reason_id") || step.contains("reason");
            moves[seat_at(step["seat"].get<int>())].count(has_reason);
            has_reasons = has_reasons || has_reason;
        } else if (step.contains("chance") && step["chance"].contains("dice")) {
            if (in_opening) opening += to_line(step["chance"]["dice"]);
            ++throws;
        }
        ended_early = step.contains("adjourn");
    }
};

LogReading read_log(const Session& session) {
    RecordWriter writer;
    session.recording().write_play(writer, 0);
    const std::string text = std::move(writer).finish();
    LongLists lists{{"log", {}}};
    parse_json(text, lists);
    LogReading reading;
    for (const std::string_view step : lists["log"]) reading.read(parse_json(step));
    return reading;
}

/// A branch has a seed of its own and an online game has none, so the seed serves only where the log is too
/// short to tell a game by.
std::string game_id(const Session& session, const LogReading& log) {
    std::string text = fmt::format("{}\n{}\n", session.kind().id, log.opening);
    for (const SeatSetup& seat : session.setup().seats) text += seat.name + '\n';
    if (log.throws < throws_in_an_opening) text += std::to_string(session.setup().seed);
    g_autofree const char* digest =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, text.c_str(), std::ssize(text));
    return fmt::format("{:.16}", digest);
}

/// A save says only who held a seat at the end. Its reasons tell who played it.
Finisher finisher_at(Seat seat, const SeatSetup& holder, const LogReading& log) {
    const SeatMoves& moves = log.moves[seat];
    const bool by_bot = holder.controller.is_bot();
    const bool handed_over_late = by_bot && log.has_reasons && 2 * moves.before_first_reason > moves.all &&
                                  moves.before_first_reason > longest_routine;
    if (by_bot && !handed_over_late) return {seat, holder.controller};
    if (!by_bot && 2 * moves.by_bot > moves.all) return {seat, human};
    return {.seat = seat,
            .controller = human,
            .name = std::string(trimmed(holder.name)),
            .color = holder.color,
            .token = holder.token,
            .helped = by_bot || moves.by_bot > share_without_help * moves.all};
}

}  // namespace

Time time_now() {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

SeatSet Result::seats_wanting_accuracy() const {
    SeatSet seats;
    for (const Finisher& finisher : order) {
        if (finisher.wants_accuracy()) seats.insert(finisher.seat);
    }
    return seats;
}

std::string person_key(std::string_view name) {
    const std::string key = loose_key(name);
    // A name may be all hyphens and apostrophes.
    return key.empty() ? folded(name) : key;
}

std::optional<Result> result_of(const Session& session, Time ended) {
    if (!session.over()) return std::nullopt;
    const LogReading log = read_log(session);
    if (log.ended_early && session.round() <= 1) return std::nullopt;
    Result result{.id = game_id(session, log),
                  .game = std::string(session.kind().id),
                  .ended = ended,
                  .steps = static_cast<int>(session.steps()),
                  .ended_early = log.ended_early};
    for (const Standing& standing : session.standings())
        result.order.push_back(finisher_at(standing.seat, session.setup()[standing.seat], log));
    if (std::ranges::all_of(result.order, &std::string::empty, &Finisher::name)) return std::nullopt;
    return result;
}

}  // namespace parlor::records
