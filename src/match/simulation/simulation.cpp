#include "match/simulation/simulation.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>

#include "core/pool.hpp"
#include "core/system.hpp"
#include "match/simulation/stopwatch.hpp"

namespace parlor {
namespace {

void add(Simulation& total, const Simulation& part) {
    total.games += part.games;
    total.finished += part.finished;
    total.rolls += part.rolls;
    total.actions += part.actions;
    total.cpu_seconds += part.cpu_seconds;
    for (std::size_t at = 0; at < max_seats; ++at) {
        total.wins[at] += part.wins[at];
        total.wins_by_turn[at] += part.wins_by_turn[at];
        total.think[at].add(part.think[at]);
    }
    for (const auto& [rounds, games] : part.games_by_rounds) total.games_by_rounds[rounds] += games;
    for (const auto& [turns, games] : part.finished_by_turns) total.finished_by_turns[turns] += games;
}

/// `setup` is a copy of the choice's that is used again and again, since making one takes a while.
void play_game(const Choice& choice, int number, const PlayoutTerms& terms, Setup& setup, Simulation& tally) {
    const auto seats = static_cast<int>(setup.seats.size());
    const int shift = number % seats;
    std::ranges::rotate_copy(choice.setup.seats, choice.setup.seats.begin() + shift, setup.seats.begin());
    setup.seed = Random(choice.setup.seed, Stream::games, number).next();

    const Playout game = start_session(*choice.kind, setup)->play_out(terms);
    ++tally.games;
    tally.rolls += game.progress.throws;
    tally.actions += game.progress.decisions;
    ++tally.games_by_rounds[game.rounds];
    for (int at = 0; at < seats; ++at) tally.think.at((at + shift) % seats).add(game.think[seat_at(at)]);
    if (game.winner != Seat::none) {
        ++tally.finished;
        ++tally.finished_by_turns[game.progress.turns];
        ++tally.wins.at((index(game.winner) + shift) % seats);
        ++tally.wins_by_turn.at(index(game.winner));
    }
}

Simulation play_share(const Choice& choice, const PlayoutTerms& terms, int games, std::atomic<int>& next) {
    const double began = wall_seconds();
    const double cpu_before = thread_cpu_seconds();
    Simulation tally;
    Setup setup = choice.setup;
    for (int number = next++; number < games; number = next++) play_game(choice, number, terms, setup, tally);
    tally.cpu_seconds = thread_cpu_seconds() - cpu_before;

    // Decisions are timed by the wall clock, and never overlap. Each seat gets the same share of the CPU time
    // as it had of the wall time, so the seats' times cannot add up to more than the whole.
    const double wall = wall_seconds() - began;
    for (ThinkTime& think : tally.think) think.seconds *= wall > 0 ? tally.cpu_seconds / wall : 0;
    return tally;
}

}  // namespace

double Simulation::median_rounds() const {
    const auto nth = [&](std::int64_t rank) {
        for (const auto& [rounds, count] : games_by_rounds) {
            rank -= count;
            if (rank < 0) return rounds;
        }
        return 0;
    };
    return (nth((games - 1) / 2) + nth(games / 2)) / 2.0;
}

void play_next_game(const Choice& choice, const PlayoutTerms& terms, Simulation& so_far) {
    Setup setup = choice.setup;
    play_game(choice, static_cast<int>(so_far.games), terms, setup, so_far);
}

Simulation simulate(const Choice& choice, int games, int threads, const std::function<void(int)>& report,
                    const PlayoutTerms& terms) {
    std::atomic<int> next = 0;
    std::vector<Job<Simulation>> shares;
    shares.reserve(threads);
    for (int share = 0; share < std::min(threads, games); ++share)
        shares.emplace_back([&](const std::stop_token&) { return play_share(choice, terms, games, next); });
    Simulation total;
    for (auto& share : shares) {
        while (!share.ready(std::chrono::milliseconds(100))) {
            report(std::clamp(next - threads, 0, games));
        }
        add(total, share.take());
    }
    return total;
}

}  // namespace parlor
