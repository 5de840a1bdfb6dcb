// The games whose review can be calibrated.
#include <algorithm>

#include "catan/review/forecaster.hpp"
#include "catan/review/reviewer.hpp"
#include "catan/rules/edition.hpp"
#include "catan/session/kind.hpp"
#include "monopoly/review/forecaster.hpp"
#include "monopoly/review/reviewer.hpp"
#include "monopoly/rules/edition.hpp"
#include "monopoly/session/kind.hpp"
#include "offline/calibration/subject.hpp"
#include "offline/catan/blunders.hpp"
#include "offline/monopoly/blunders.hpp"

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

const std::vector<Subject>& all_subjects() {
    static const std::vector<Subject> subjects{
        {monopoly::game_kind(),
         monopoly::reviewer,
         play_turn<monopoly::Game, monopoly::Edition, monopoly::Forecaster>,
         adjourn<monopoly::Game, monopoly::Edition>,
         monopoly::blunders(),
         100,
         {{"medium,medium,medium,medium"},
          {"easy,medium,hard,medium"},
          {"easy,easy,easy"},
          {"medium,medium"},
          {"medium,medium,medium", "official"},
          {"medium,medium,medium,medium", "quick"}}},
        {catan::game_kind(),
         catan::reviewer,
         play_turn<catan::Game, catan::Edition, catan::Forecaster>,
         adjourn<catan::Game, catan::Edition>,
         catan::blunders(),
         12,
         {{"medium,medium,medium,medium"},
          {"easy,medium,hard,medium"},
          {"easy,easy,easy"},
          {"medium,medium"},
          {"medium,medium,medium", "simple"},
          {"medium,medium,medium,medium", "standard", "balanced_dice=true"},
          {"medium,medium,medium,medium,medium,medium"},
          {"easy,medium,hard,medium,easy", "standard", "friendly_robber=true"},
          {"medium,medium,medium,medium", "standard", "map=mirror-lake"}}}};
    return subjects;
}

}  // namespace

const Subject& subject_named(std::string_view id) {
    const auto kind_of = [](const Subject& subject) { return &subject.kind; };
    std::vector<const GameKind*> kinds;
    for (const Subject& subject : all_subjects()) kinds.push_back(kind_of(subject));
    return *std::ranges::find(all_subjects(), &find_game(kinds, id), kind_of);
}

}  // namespace parlor::review
