// The shell's dealings with the records.
#include <utility>

#include "app/shell.hpp"

namespace parlor::app {
namespace {

/// A seat keeps its name if another has the new one.
void rename_in_seats(std::vector<SeatSetup>& seats, const go::RenamePerson& change) {
    const auto named = [&](const std::string& name) {
        return std::ranges::find(seats, records::person_key(name),
                                 [](const SeatSetup& seat) { return records::person_key(seat.name); });
    };
    const auto seat = named(change.from);
    if (seat == seats.end() || seat->controller.is_bot()) return;
    if (const auto other = named(change.to); other == seats.end() || other == seat) seat->name = change.to;
}

}  // namespace

records::Grading Shell::grading() const {
    return {[games = games_](const Session& game) { return module_for(games, game.kind()).reviewer(game); },
            options_.coach_effort};
}

void Shell::count_game_if_over() {
    if (play_ && session()->over() && !std::exchange(counted_, true))
        count_game(*session(), autosaver().folder());
}

void Shell::count_game(const Session& game, const std::filesystem::path* folder) {
    const std::shared_ptr<const Session> copy = game.clone();
    const std::filesystem::path saved_in = folder != nullptr ? *folder : "";
    context_.last_ended = game.kind().id;
    records_.count(copy, saved_in);
    grader_.grade(copy, saved_in);
}

void Shell::rename_person(const go::RenamePerson& change) {
    records_.rename(change.from, change.to);
    if (change.to.empty()) return;
    // Otherwise the next game would begin a record under the old name.
    rename_in_seats(draft_.setup.seats, change);
    for (auto& [game, setup] : context_.settings.last_setups) rename_in_seats(setup.seats, change);
    std::string& join_name = context_.settings.join_name;
    if (records::person_key(join_name) == records::person_key(change.from)) join_name = change.to;
}

}  // namespace parlor::app
