#include "monopoly/text/narrator.hpp"

#include <utility>
#include <variant>

#include "monopoly/text/items.hpp"
#include "monopoly/text/log_lines.hpp"

namespace parlor::monopoly {

void Narrator::begin(const TableView& start) {
    log_.begin_round(start.round);
    for (const Seat seat : game_.seating.everyone()) {
        const SquareSet deeds = start.players[seat].deeds;
        if (deeds.empty()) continue;
        log_.add({seat, msg("{player} starts with {deeds}.",
                            {{"player", game_.name(seat)},
                             {"deeds", list_bundle(game_, start, {.deeds = deeds})}})});
    }
    log_.add({start.turn, msg("{player} goes first.", {{"player", game_.name(start.turn)}})});
    log_.begin_turn(start.turn);
}

void Narrator::tell(const Event& event, const TableView& after, Reason reason) {
    log_.begin_round(after.round);
    if (const auto* turn = std::get_if<event::TurnStarted>(&event)) log_.begin_turn(turn->seat);
    const bool repeats_rent = rent_just_told_ && std::holds_alternative<event::Paid>(event);
    rent_just_told_ = std::holds_alternative<event::RentDue>(event);
    LogLine line = log_line_for(game_, event, after);
    if (line.seat != Seat::none && !std::holds_alternative<event::Rolled>(event))
        line.reason = reason.message();
    if (const auto* built = std::get_if<event::Built>(&event))
        return tell_building(*built, after, std::move(line));
    if (!line.text.empty() && !repeats_rent) log_.add(std::move(line));
}

void Narrator::tell_building(const event::Built& built, const TableView& after, LogLine line) {
    const SquareSet group = game_.rules.board.group_of(built.square);
    const bool continues =
        run_ && log_.ends_with(run_->text) && run_->seat == built.seat && run_->group == group;
    if (!continues) {
        run_ = BuildingRun{built.seat, group, after, built.cost, line.text};
        --run_->before.levels.at(built.square);
        return log_.add(std::move(line));
    }

    run_->cost += built.cost;
    line.text = run_->text = msg("{player} builds {buildings} on the {group} group for {amount}.",
                                 {{"player", game_.name(built.seat)},
                                  {"buildings", list_buildings_between(game_, run_->before, after, group)},
                                  {"group", game_.group_name(built.square)},
                                  {"amount", dollars(run_->cost)}});
    log_.amend(std::move(line));
}

}  // namespace parlor::monopoly
