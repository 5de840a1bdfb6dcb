// A bot's reason in any game: its figures in a saved step, and whatever a file may hold in their place.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <string>
#include <tuple>

#include "match/random_game.hpp"
#include "match/saves/coded_log.hpp"
#include "match/subjects.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

using FiguredSubjects = std::tuple<monopoly::testing::Subject, catan::testing::Subject>;

Reason with_copies(Reason reason, std::size_t count, std::int32_t figure) {
    while (reason.figures().size() < count) reason = reason.with(figure);
    return reason;
}

template <class Codec>
void check_released_ids(const std::string& game) {
    std::ifstream ids(PARLOR_FIXTURES "/reasons/" + game + ".txt");
    int count = 0;
    for (std::string id; ids >> id; ++count) {
        CAPTURE(game, id);
        const Json step{{"reason_id", id}};
        CHECK(read_reason<Codec>(Field(step)).id() == id);
    }
    CHECK(count > 50);
}

}  // namespace

TEST_CASE("every reason that a released Parlor saved still reads") {
    check_released_ids<catan::Codec>("catan");
    check_released_ids<monopoly::Codec>("monopoly");
}

TEMPLATE_LIST_TEST_CASE("a reason's figures make a whole sentence, or else its gist stands", "",
                        FiguredSubjects) {
    int detailed = 0;
    for (const Reason& reason : TestType::Codec::reasons()) {
        CAPTURE(reason.id());
        const std::string gist(reason);
        int fitting = 0;
        for (std::size_t count = 1; count <= Figures::capacity; ++count) {
            CHECK(with_copies(reason, count, -1).message().english() == gist);
            CHECK(with_copies(reason, count, INT32_MIN).message().english() == gist);
            CHECK_FALSE(with_copies(reason, count, INT32_MAX).message().english().empty());
            const std::string text = with_copies(reason, count, 2).message().english();
            if (text == gist) continue;
            CAPTURE(text);
            ++fitting;
            CHECK((std::islower(text.front()) == 0 && text.back() == '.' && text.size() <= 70));
            CHECK(text != with_copies(reason, count, 3).message().english());
        }
        CHECK(fitting <= 1);
        detailed += fitting;
    }
    CHECK(detailed > 60);
}

TEMPLATE_LIST_TEST_CASE("a saved step keeps its reason's figures", "", Subjects) {
    using Game = typename TestType::Game;
    using Codec = typename TestType::Codec;
    RandomGame<TestType> game(1);
    const Reason bare = Codec::reasons().front();
    const auto saved = [&](const Reason& reason) {
        return write_log_step<Game>(game.codec, typename Match<Game>::Move{seat_at(0), {}, reason});
    };
    CHECK_FALSE(saved(bare).contains("reason_figures"));
    Json step = saved(bare.with(7, 0, 1500));
    CHECK(step["reason_figures"] == Json{7, 0, 1500});
    CHECK(read_reason<Codec>(Field(step)).figures() == bare.with(7, 0, 1500).figures());

    SECTION("more figures than this Parlor knows leave the gist") {
        step["reason_figures"] = {1, 2, 3, 4, 5};
        CHECK(read_reason<Codec>(Field(step)).message() == bare.message());
    }
    SECTION("damaged figures are refused by name") {
        for (const char* damaged : {"7", "[\"7\"]", "[1.5]", "[99999999999]"}) {
            step["reason_figures"] = parse_json(damaged);
            CHECK_THROWS_WITH(read_reason<Codec>(Field(step)), mentions("reason_figures"));
        }
    }
}
