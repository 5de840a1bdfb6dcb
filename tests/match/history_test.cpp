// Going back in any game: seeking, undo and branches.
#include "match/random_game.hpp"
#include "match/subjects.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/expect.hpp"
#include "support/saved_game.hpp"

using namespace parlor;

namespace {

/// A bot's move stands in for its memory, which has no equality of its own.
template <class Game>
bool alike(const Match<Game>& one, const Match<Game>& other) {
    if (one.now() != other.now() || one.pending() != other.pending()) return false;
    if (one.pending().kind != Pending::Kind::decision) return true;
    const auto move_in = [](const Match<Game>& match) {
        return Game::decide(match.rules(), match.view(), match.memory(), match.brief(Level::medium)).action;
    };
    return move_in(one) == move_in(other);
}

}  // namespace

TEMPLATE_LIST_TEST_CASE("seeking to any point equals playing to it", "", Subjects) {
    RandomGame<TestType> game(GENERATE(1, 2, 3));
    auto played = game.match;
    while (!game.over() && game.match.log().size() < 1100) game.advance();
    std::size_t step = 0;
    for (const auto& next : game.match.log()) {
        CAPTURE(step);
        REQUIRE(alike(game.match.from(step++), played));
        require(played.redo(next));
    }
    CHECK(alike(game.match.from(step), played));
}

TEMPLATE_LIST_TEST_CASE("undo takes back exactly a seat's own run of actions that showed nothing", "",
                        Subjects) {
    using Game = typename TestType::Game;
    using Played = Match<Game>;
    int undone = 0;
    std::size_t longest_run = 0;
    for (int seed = 0; seed < 4; ++seed) {
        RandomGame<TestType> game(seed);
        Played& match = game.match;
        std::vector<Played> before;  // The match before each action that can be taken back.
        Seat mover = Seat::none;
        for (int steps = 0; steps < 900 && !game.over(); ++steps) {
            CAPTURE(seed, steps);
            const auto step = game.next_step();
            const auto* move = std::get_if<typename Played::Move>(&step);
            if (move == nullptr || std::exchange(mover, move->seat) != move->seat) before.clear();
            before.push_back(match.from(match.log().size()));
            require(match.redo(step));
            if (move == nullptr || Game::reveals(move->action) || game.over()) before.clear();
            longest_run = std::max(longest_run, before.size());

            for (; !before.empty() && game.random.below(4) == 0; before.pop_back(), ++undone) {
                REQUIRE(match.undoer() == mover);
                require(match.undo());
                REQUIRE(alike(match, before.back()));
            }
            if (before.empty()) REQUIRE(match.undo().value_or(Refusal{}).code == "cannot_undo");
        }
        Played again(match.rules(), match.start(), match.seed());
        for (const auto& step : match.log()) require(again.redo(step));
        CHECK(alike(again, match));
        CHECK(alike(again.from(again.log().size() - 1), match.from(again.log().size() - 1)));
    }
    CHECK(undone > 100);
    CHECK(longest_run > 2);
}

TEMPLATE_LIST_TEST_CASE("a branch keeps the past, takes new seats, and has chance of its own", "", Subjects) {
    const std::unique_ptr<Session> first = new_game(TestType::kind(), "medium,medium,medium", 1);
    take_steps(*first, 60);
    const std::size_t fork = first->steps();
    const Json at_fork = first->state({});
    take_steps(*first, 100);
    const std::string record = record_of(*first);

    Setup setup = first->setup();
    const std::unique_ptr<Session> same = first->history().branch(fork, setup);
    setup.seed = 2;
    setup.seats[1].controller = human;
    const SavedGame other(first->history().branch(fork, setup));
    CHECK(other.original->state({}) == at_fork);
    CHECK_THROWS_AS(other.original->undo(), Error);
    CHECK(other.load_file()->setup() == setup);
    CHECK(other.load_file()->steps() == fork);

    take_steps(*same, 100);
    take_steps(*other.original, 100);
    CHECK(record_of(*same) == record);
    CHECK(other.original->state({}) != first->state({}));
    CHECK(record_of(*first) == record);
}
