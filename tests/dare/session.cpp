#include "dare/session.hpp"

#include "core/names.hpp"
#include "match/coded_session.hpp"
#include "match/values.hpp"

namespace parlor::dare {
namespace {

constexpr Names<3> verb_names{"roll", "bank", "stake"};
constexpr Names<5> phase_names{"decision", "dice", "card", "theft", "over"};
constexpr int most_points = 1'000'000;

}  // namespace

const GameKind& game_kind() {
    static const GameKind kind{
        .id = "dare",
        .title = Codec::title(),
        .options = {{{"goal", phrase("Goal"), phrase("The score that wins."), 200, 400}},
                    PARLOR_DARE_PRESETS},
        .start = open_session<Game, Codec>,
        .resume = open_session<Game, Codec>};
    return kind;
}

void Codec::deal_afresh(Match<Game>& match, SeatSet knowing) {
    // A deal in which someone would have won earlier does not fit the log, and is tried again.
    for (std::uint64_t attempt = match.seed();; ++attempt) {
        Match<Game> fresh(match.rules(), match.start(), match.seed());
        Random random(attempt);
        const auto fits = [&](const Match<Game>::Step& step) {
            const Pending next = fresh.pending();
            const bool hidden = next.kind == Pending::Kind::card && !knowing.contains(next.seat);
            return !fresh.redo(hidden ? Game::random_outcome(fresh.rules(), fresh.state(), random) : step);
        };
        if (!std::ranges::all_of(match.log(), fits) || fresh.pending() != match.pending()) continue;
        match = fresh;
        return;
    }
}

Json Codec::data() {
    return Json::object();
}

std::vector<Standing> Codec::standings(const State& state) {
    std::vector<Standing> all;
    for (const Seat seat : SeatSet::first(state.seats)) all.push_back({seat, number(state.scores[seat])});
    std::ranges::stable_sort(all, std::greater{},
                             [&](const Standing& each) { return state.scores[each.seat]; });
    return all;
}

State Codec::first_state(const Setup& setup, const Field* /*position*/) {
    return {{.seats = setup.everyone().size()}};
}

Json Codec::describe(const State& state, SeatSet in_sight) {
    return write(State{state, view_for(in_sight, state).bonuses});
}

Action Codec::read_action(const Field& field) {
    return {static_cast<Verb>(field["type"].choice(verb_names)), field["stake"].integer(0, highest_stake)};
}

Outcome Codec::read_outcome(const Field& field, const State& /*state*/) {
    if (const std::optional<Field> dice = field.find("dice")) return read_roll(*dice);
    return Bonus{field["bonus"].integer(1, highest_bonus)};
}

State Codec::read_state(const Field& field, int seats) {
    const std::optional<Field> dice = field.find("dice");
    State state{{seats, field["round"].integer(1, most_rounds), read_seat(field["turn"], seats),
                 static_cast<Pending::Kind>(field["next"].choice(phase_names)),
                 dice ? read_roll(*dice) : Roll{}, field["stake"].integer(1, highest_stake),
                 field["pot"].integer(0, most_points)}};
    if (state.next == Pending::Kind::theft) field["next"].fail(msg("this game has no thefts"));
    const std::vector<Field> players = field["players"].items(seats, seats);
    for (const Seat seat : SeatSet::first(seats)) {
        state.scores[seat] = players[index(seat)]["score"].integer(0, most_points);
        state.bonuses[seat] = players[index(seat)]["bonus"].integer(0, highest_bonus);
    }
    return state;
}

Json Codec::write(const Action& action) {
    return typed(name_in(verb_names, action.verb), {{"stake", action.stake}});
}

Json Codec::write(const Outcome& outcome) {
    if (const auto* roll = std::get_if<Roll>(&outcome)) return {{"dice", roll_json(*roll)}};
    return {{"bonus", std::get<Bonus>(outcome).points}};
}

Json Codec::write(const Event& event) {
    return std::visit(
        Overloaded{
            [](Drew drew) { return typed("drew", {{"seat", index(drew.seat)}, {"bonus", drew.bonus}}); },
            [](Threw threw) { return typed("threw", {{"pot", threw.pot}}); },
            [](Banked banked) {
                return typed("banked", {{"seat", index(banked.seat)}, {"points", banked.points}});
            }},
        event);
}

Json Codec::write(const State& state) {
    Json json{{"round", state.round},
              {"turn", index(state.turn)},
              {"next", name_in(phase_names, state.next)},
              {"dice", roll_json(state.dice)},
              {"stake", state.stake},
              {"pot", state.pot}};
    for (const Seat seat : SeatSet::first(state.seats))
        json["players"].push_back({{"score", state.scores[seat]}, {"bonus", state.bonuses[seat]}});
    return json;
}

}  // namespace parlor::dare
