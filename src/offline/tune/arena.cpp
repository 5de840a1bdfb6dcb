#include "offline/tune/arena.hpp"

#include <algorithm>
#include <atomic>

#include "core/pool.hpp"

namespace parlor::tune {
namespace {

bool wins(const Arena& arena, const Values& values, std::int64_t number) {
    Setup setup = arena.tables[number % std::ssize(arena.tables)];
    const auto place = static_cast<int>(number / std::ssize(arena.tables) % std::ssize(setup.seats));
    std::ranges::rotate(setup.seats, setup.seats.end() - place);
    setup.seed = Random(setup.seed, Stream::games, number).next();
    const Seat seat = seat_at(place);
    return arena.game.play(*start_session(*arena.game.kind, setup), seat, values).winner == seat;
}

}  // namespace

double Arena::win_share(const Values& values, std::int64_t first, int count) const {
    std::atomic<int> next = 0;
    std::atomic<int> won = 0;
    const auto play_share = [&] {
        for (int at = next++; at < count; at = next++) won += wins(*this, values, first + at) ? 1 : 0;
    };
    std::vector<Job<void>> others;
    for (int other = 1; other < threads; ++other)
        others.emplace_back([&](const std::stop_token&) { play_share(); });
    play_share();
    for (auto& other : others) other.take();
    return static_cast<double>(won) / count;
}

}  // namespace parlor::tune
