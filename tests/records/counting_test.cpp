// Which games count, for whom, and what a record makes of them.
#include <fmt/core.h>

#include "match/saves/record.hpp"
#include "monopoly/session/codec.hpp"
#include "records/kinds.hpp"
#include "records/people.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/results.hpp"

using namespace parlor;
using namespace parlor::records;

namespace {

std::optional<Result> result_in(const Json& save) {
    return result_of(*read_game(both_games(), save.dump()), {});
}

std::vector<Person> people_of(const std::vector<Result>& results) {
    Book book;
    for (const Result& result : results) book.add(result);
    return people_in(book, read_ladders());
}

Json ended_early(const Session& session) {
    std::unique_ptr<Session> copy = session.clone();
    REQUIRE_FALSE(SessionOf<monopoly::Game, monopoly::Edition>::of(*copy).match().adjourn());
    return parse_json(record_of(*copy));
}

/// A released game of bots, in which a person made the moves of Fern, who won, between these parts of the
/// log.
Json with_person_playing(const std::string& game, double from, double to, const std::string& holder) {
    Json save = released_save("reason-ids/" + game + "-over");
    Json& log = save["log"];
    const auto steps = static_cast<double>(log.size());
    for (auto at = static_cast<std::size_t>(from * steps); at < static_cast<std::size_t>(to * steps); ++at) {
        if (log[at].value("seat", -1) == 2) log[at].erase("reason_id");
    }
    save["seats"][2]["level"] = holder;
    return save;
}

}  // namespace

TEST_CASE("a name is one person's however it is typed") {
    const std::string typed =
        GENERATE("josé maría", " JOSE  MARIA\u00a0", "Jose\u0301-Mari\u0301a", "Ｊosé María");
    const std::vector<Person> people = people_of(
        {made_up(1, {"José María", "hard"}), made_up(2, {"hard", typed}), made_up(3, {"Josie", "--", "-"})});
    REQUIRE(people.size() == 4);
    const Person* person = find_person(people, typed);
    REQUIRE(person != nullptr);
    CHECK(person->games() == 2);
    CHECK(person->wins() == 1);
    CHECK(person->look == SeatSetup{"José María", human, 1, 1});
    CHECK(find_person(people, "") == nullptr);
}

TEST_CASE("a record counts each rival, and each bot at a table") {
    const std::vector<Person> people =
        people_of({made_up(1, {"hard", "Ada", "hard", "hard", "Bo"}), made_up(2, {"Bo", "Ada", "easy"}),
                   made_up(3, {"Ada", "Cy", "Bo"}), made_up(4, {"Ada", "Cy"}, "monopoly")});
    const Record& record = *find_person(people, "Ada")->record_in("catan");
    CHECK(record.games.size() == 3);
    CHECK(record.wins == 1);
    std::vector<std::string> lines;
    lines.reserve(record.rivalries.size());
    for (const Rivalry& each : record.rivalries) {
        lines.push_back(fmt::format("{}/{} {} {}-{}", name_of(each.rival.controller), each.rival.name,
                                    each.games, each.ahead, each.behind));
    }
    CHECK(lines ==
          std::vector<std::string>{"easy/ 1 1-0", "hard/ 1 2-1", "human/Bo 3 2-1", "human/Cy 1 1-0"});
    CHECK(people.back().look.name == "Bo");
}

TEST_CASE("two seats that are merged count once, for the better") {
    Book book;
    book.add(made_up(1, {"Ada", "easy", "Bo"}));
    book.rename("Bo", " ada", on_day(2));
    const std::vector<Person> people = people_in(book, {});
    REQUIRE(people.size() == 1);
    CHECK(people[0].look.name == "Ada");
    CHECK(people[0].games() == 1);
    CHECK(people[0].wins() == 1);
    CHECK(people[0].record_in("catan")->rivalries.size() == 1);
}

TEST_CASE("a renaming holds for an older game that is found later, but not for a new one") {
    Book book;
    book.add(made_up(5, {"Amber", "Skye"}));
    book.rename("Amber", "Ada", on_day(6));
    book.rename("Skye", "", on_day(6));
    book.add(made_up(1, {"amber", "Skye"}));
    book.add(made_up(7, {"Amber", "easy"}));
    const std::vector<Person> people = people_in(book, {});
    REQUIRE(people.size() == 2);
    CHECK(find_person(people, "Ada")->games() == 2);
    CHECK(find_person(people, "Amber")->games() == 1);
}

TEST_CASE("a branch is the game that it came from, unless it leaves the opening") {
    const std::unique_ptr<Session> first = read_game(both_games(), released_save("monopoly-over").dump());
    const auto branch_at = [&](std::size_t step) {
        Setup setup = first->setup();
        setup.seed = 99;
        const std::unique_ptr<Session> branch = first->history().play_from(step, setup);
        take_steps(*branch, 40);
        return *result_in(ended_early(*branch));
    };
    const Result whole = *result_of(*first, {});
    CHECK(branch_at(2).id != whole.id);
    Book book;
    book.add(whole);
    book.add(branch_at(50));
    CHECK(book.games == std::vector{whole});
}

TEST_CASE("a game that is ended early counts after its first round, and is not rated") {
    const std::unique_ptr<Session> game = new_game(monopoly::game_kind(), "human,easy", 1);
    take_steps(*game, 2);
    CHECK_FALSE(result_of(*game, {}));
    CHECK_FALSE(result_in(ended_early(*game)));
    while (game->round() < 2) take_step(*game);
    const std::optional<Result> result = result_in(ended_early(*game));
    REQUIRE(result);
    const std::vector<Person> people = people_of({*result});
    REQUIRE(people.size() == 1);
    CHECK(people[0].record_in("monopoly")->rating->games() == 0);
}

TEST_CASE("a seat belongs to whoever played most of it") {
    const std::string game = GENERATE("monopoly", "catan");
    CHECK_FALSE(result_in(with_person_playing(game, 0, 0, "hard")));

    const Finisher unaided = result_in(with_person_playing(game, 0, 1, "human"))->order.front();
    CHECK(unaided == Finisher{seat_at(2), human, "Fern", 2, 2});

    const Result handed_over = *result_in(with_person_playing(game, 0, 0.8, "hard"));
    CHECK(handed_over.order.front() == Finisher{seat_at(2), human, "Fern", 2, 2, true});
    CHECK(handed_over.seats_wanting_accuracy().empty());
    CHECK(people_of({handed_over}).at(0).record_in(game)->rating->games() == 0);

    CHECK(result_in(with_person_playing(game, 0.3, 1, "human"))->order.front().helped);
    CHECK_FALSE(result_in(with_person_playing(game, 0, 0.2, "hard")));
    CHECK_FALSE(result_in(with_person_playing(game, 0.8, 1, "human")));
}

TEST_CASE("a full book takes no more games") {
    Book book;
    book.games.resize(most_games);
    book.add(made_up(1, {"Ada", "easy"}));
    CHECK(book.games.size() == most_games);
}
