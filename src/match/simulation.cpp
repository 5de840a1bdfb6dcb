#include "match/simulation.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>

#include "core/system.hpp"

namespace parlor {
namespace {

void add(ThinkTime& total, const ThinkTime& part) {
    total = {total.seconds + part.seconds, std::max(total.longest_seconds, part.longest_seconds)};
}

void add(Simulation& total, const Simulation& part) {
    total.games += part.games;
    total.finished += part.finished;
    total.rolls += part.rolls;
    total.actions += part.actions;
    total.cpu_seconds += part.cpu_seconds;
    for (std::size_t at = 0; at < max_seats; ++at) {
        total.wins[at] += part.wins[at];
        add(total.think[at], part.think[at]);
    }
    for (const auto& [rounds, games] : part.games_by_rounds) total.games_by_rounds[rounds] += games;
}

void play_game(const Choice& choice, int number, Simulation& tally) {
    Setup setup = choice.setup;
    const auto seats = static_cast<int>(setup.seats.size());
    const int shift = number % seats;
    std::ranges::rotate(setup.seats, setup.seats.begin() + shift);
    setup.seed = Random(setup.seed, Stream::games, number).next();

    const std::unique_ptr<Session> session = start_session(*choice.kind, setup);
    const PerSeat<ThinkTime> think = session->play_out();
    ++tally.games;
    tally.rolls += session->progress().throws;
    tally.actions += session->progress().decisions;
    ++tally.games_by_rounds[std::min(session->round(), stalemate_rounds)];
    for (int at = 0; at < seats; ++at) add(tally.think.at((at + shift) % seats), think[seat_at(at)]);
    if (session->over()) {
        ++tally.finished;
        ++tally.wins.at((index(session->pending().seat) + shift) % seats);
    }
}

Simulation play_share(const Choice& choice, int games, std::atomic<int>& next) {
    const auto began = std::chrono::steady_clock::now();
    const double cpu_before = thread_cpu_seconds();
    Simulation tally;
    for (int number = next++; number < games; number = next++) play_game(choice, number, tally);
    tally.cpu_seconds = thread_cpu_seconds() - cpu_before;

    // Reading the CPU clock costs more than most decisions, so they are timed by the wall clock and scaled.
    const double wall = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    for (ThinkTime& time : tally.think)
        time.seconds *= tally.cpu_seconds < wall ? tally.cpu_seconds / wall : 1;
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

Simulation simulate(const Choice& choice, int games, int threads, const std::function<void(int)>& report) {
    std::atomic<int> next = 0;
    std::vector<std::future<Simulation>> shares(std::min(threads, games));
    for (auto& share : shares)
        share = std::async(std::launch::async, [&] { return play_share(choice, games, next); });
    Simulation total;
    for (auto& share : shares) {
        while (share.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            report(std::clamp(next - threads, 0, games));
        }
        add(total, share.get());
    }
    return total;
}

}  // namespace parlor
