#include "review/subjects.hpp"

#include <nlohmann/json.hpp>

#include "catan/review/forecaster.hpp"
#include "catan/review/reviewer.hpp"
#include "catan/rules/edition.hpp"
#include "catan/session/kind.hpp"
#include "match/choice.hpp"
#include "monopoly/review/forecaster.hpp"
#include "monopoly/review/reviewer.hpp"
#include "monopoly/rules/edition.hpp"
#include "monopoly/session/kind.hpp"

namespace parlor::review {
namespace {

template <class Game, class Content, class Forecaster>
void play_turn(Session& session, std::vector<Appraisal>* ending) {
    Match<Game>& match = dynamic_cast<SessionOf<Game, Content>&>(session).match();
    for (const int turns = match.progress().turns; match.progress().turns == turns && !session.over();) {
        const Pending next = match.pending();
        if (next.is_chance()) {
            require(match.resolve(match.random_outcome()));
            continue;
        }
        const Brief brief = match.brief(session.setup()[next.seat].controller.level());
        const auto action = Game::decide(match.rules(), match.view(), match.memory(), brief).action;
        if (ending != nullptr && action.verb == decltype(action.verb)::end_turn)
            ending->push_back(Forecaster::appraise(match.rules(), match.state()));
        require(match.act(next.seat, action));
    }
}

template <class Game, class Content>
void adjourn(Session& session) {
    require(dynamic_cast<SessionOf<Game, Content>&>(session).match().adjourn());
}

}  // namespace

const Subject& monopoly_subject() {
    static const Subject subject{monopoly::game_kind(),
                                 monopoly::reviewer,
                                 play_turn<monopoly::Game, monopoly::Edition, monopoly::Forecaster>,
                                 adjourn<monopoly::Game, monopoly::Edition>,
                                 {{"medium,medium,medium,medium"},
                                  {"easy,medium,hard,medium"},
                                  {"easy,easy,easy"},
                                  {"medium,medium"},
                                  {"medium,medium,medium", "official"},
                                  {"medium,medium,medium,medium", "quick"}}};
    return subject;
}

const Subject& catan_subject() {
    static const Subject subject{catan::game_kind(),
                                 catan::reviewer,
                                 play_turn<catan::Game, catan::Edition, catan::Forecaster>,
                                 adjourn<catan::Game, catan::Edition>,
                                 {{"medium,medium,medium,medium"},
                                  {"easy,medium,hard,medium"},
                                  {"easy,easy,easy"},
                                  {"medium,medium"},
                                  {"medium,medium,medium", "simple"},
                                  {"medium,medium,medium,medium", "standard", "balanced_dice=true"}}};
    return subject;
}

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

void play_steps(Session& session, std::string_view steps) {
    Json events = Json::array();
    for (const Json& step : parse_json(steps)) {
        if (step.is_string()) {
            session.act(session.pending().seat, Field(Json{{"type", step}}), events);
        } else if (step.contains("type")) {
            session.act(session.pending().seat, Field(step), events);
        } else {
            session.resolve(Field(step), events);
        }
    }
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
