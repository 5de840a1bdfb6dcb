#include "offline/calibration/subject.hpp"

#include <nlohmann/json.hpp>

#include "match/choice.hpp"

namespace parlor::review {

std::unique_ptr<Session> Subject::start(const Table& table, std::uint64_t seed,
                                        std::string_view position) const {
    GameFlags flags{.preset = std::string(table.preset)};
    if (!table.assignment.empty()) flags.assignments.emplace_back(table.assignment);
    const Setup setup = choose_game(std::array{&kind}, flags, table.seats, seed).setup;
    if (position.empty()) return start_session(kind, setup);
    const Json json = parse_json(position);
    const Field field(json);
    return start_session(kind, setup, &field);
}

std::unique_ptr<Session> Subject::played(const Table& table, std::uint64_t seed, int most_turns) const {
    std::unique_ptr<Session> session = start(table, seed);
    while (!session->over() && session->progress().turns < most_turns) play_turn(*session, nullptr);
    return session;
}

Chances chances_at(const Point& point, int playouts) {
    const std::stop_token never;
    Chances mean;
    for (int number = 0; number < playouts; ++number) {
        const Chances result = point.play_out(number, never);
        for (const Seat seat : SeatSet::all()) mean[seat] += result[seat] / playouts;
    }
    return mean;
}

}  // namespace parlor::review
