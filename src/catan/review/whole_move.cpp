#include "catan/review/whole_move.hpp"

#include <optional>
#include <variant>

#include "catan/rules/edition.hpp"
#include "parlor/catan/game.hpp"

namespace parlor::catan {

std::vector<int> steps_of_move(const Session& session, int from) {
    const Match<Game>& match = SessionOf<Game, Edition>::of(session).match();
    std::vector<int> steps;
    std::optional<Seat> mover;
    std::optional<Verb> first;
    bool offered = false;
    for (int step = from; step < std::ssize(match.log()); ++step) {
        const auto* move = std::get_if<Match<Game>::Move>(&match.log()[step]);
        if (move == nullptr || move->seat != mover.value_or(move->seat)) continue;
        mover = move->seat;
        const Verb verb = move->action.verb;
        offered = offered || verb == Verb::offer;
        if (verb == Verb::offer || (offered && verb == Verb::cancel)) continue;
        if (!first) first = verb;
        steps.push_back(step);
    }
    const Prompt prompt = match.state().prompt();
    const bool goes_on = (first == Verb::play_knight && prompt == Prompt::robber) ||
                         (first == Verb::play_road_building && prompt == Prompt::road);
    return goes_on ? std::vector<int>{} : steps;
}

}  // namespace parlor::catan
