#include "offline/calibration/coach_trials.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace parlor::review {
namespace {

constexpr int longest_game_rounds = 100;

bool goes_on(const Session& session) {
    return !session.over() && session.round() <= longest_game_rounds;
}

void play_step(Session& session) {
    Json events = Json::array();
    const Pending next = session.pending();
    if (next.is_chance()) return session.protocol().resolve_from_seed(events);
    const Setup& setup = session.setup();
    const Json move = session.protocol().bot_move(setup[next.seat].controller.level(), setup.seed);
    session.protocol().act(next.seat, Field(move)["action"], events);
}

/// The last step at which the seat moved, from `first` on.
int last_move_of(const Session& session, Seat seat, int first) {
    int step = static_cast<int>(session.steps()) - 1;
    while (step > first && session.history().branch(step, session.setup())->pending().seat != seat) --step;
    return step;
}

}  // namespace

void Mean::add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
}

double Mean::margin() const {
    if (count_ < 2) return 0;
    return 1.96 * std::sqrt(std::max(squares_ - sum_ * value(), 0.0) / (count_ - 1) / count_);
}

std::optional<Planted> play_with_blunder(const Subject& subject, const Blunder& blunder,
                                         std::string_view seats, std::uint64_t seed) {
    std::unique_ptr<Session> session = subject.start({seats, blunder.preset}, seed);
    Random random(seed, Stream::games, 0);
    const Seat seat = seat_at(random.below(static_cast<int>(session->setup().seats.size())));
    // Some games pass over their first rounds, so that not every blunder is made as early as it can be.
    const int first_round = random.below(2) == 0 ? 1 : random.between(2, 12);
    while (goes_on(*session)) {
        const auto first = static_cast<int>(session->steps());
        const bool is_due =
            session->round() >= first_round && session->pending() == Pending{Pending::Kind::decision, seat};
        if (is_due && blunder.plant(*session)) {
            const int step = last_move_of(*session, seat, first);
            while (goes_on(*session)) subject.play_turn(*session, nullptr);
            return Planted{std::move(session), seat, step};
        }
        play_step(*session);
    }
    return std::nullopt;
}

std::optional<int> place_among_mistakes(const SeatReport& report, int step) {
    const auto found = std::ranges::find_if(report.mistakes, [&](const Judgement& mistake) {
        return mistake.step == step || std::ranges::count(mistake.repeats, step) > 0;
    });
    if (found == report.mistakes.end()) return std::nullopt;
    return static_cast<int>(found - report.mistakes.begin());
}

std::unique_ptr<Session> play_for_coach(const Subject& subject, const Table& table, std::uint64_t seed) {
    std::unique_ptr<Session> session = subject.start(table, seed);
    while (goes_on(*session)) subject.play_turn(*session, nullptr);
    return session;
}

double gain_from_advice(const Session& session, const Judgement& mistake, int pairs, std::uint64_t seed) {
    Setup setup = session.setup();
    for (SeatSetup& seat : setup.seats) seat.controller = Level::medium;
    const auto wins_after = [&](const ToldMove& move) {
        const std::unique_ptr<Session> branch = session.history().branch(mistake.step, setup);
        Json events = Json::array();
        branch->protocol().act(mistake.seat, Field(parse_json(move.json)), events);
        return branch->play_out({}).winner == mistake.seat ? 1 : 0;
    };
    int gained = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        setup.seed = Random(seed + mistake.step, Stream::games, pair).next();
        gained += wins_after(mistake.better) - wins_after(mistake.played);
    }
    return static_cast<double>(gained) / pairs;
}

}  // namespace parlor::review
