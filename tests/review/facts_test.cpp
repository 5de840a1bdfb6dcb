// Moments, luck, dice and heat: all that follows from the log without playouts.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <ostream>

#include "core/spelling.hpp"
#include "review/subjects.hpp"
#include "support/catch.hpp"
#include "support/stopped.hpp"

using namespace parlor;
using namespace parlor::review;

namespace {

constexpr Seat amber = seat_at(0);
constexpr Seat skye = seat_at(1);
const Table people{"human,human"};
const Table islanders{"human,human", "standard", "beginner_island=true"};

const Place& place_named(const Story& story, std::string_view name) {
    const auto found = std::ranges::find_if(
        story.heat.places, [&](const Place& place) { return same_name(place.name.english(), name); });
    REQUIRE(found != story.heat.places.end());
    return *found;
}

struct Told {
    int step;
    Seat seat;
    std::string english;

    bool operator==(const Told&) const = default;
    friend std::ostream& operator<<(std::ostream& out, const Told& told) {
        return out << told.step << ", seat " << index(told.seat) << ": " << told.english;
    }
};

std::vector<Told> moments_of(const Subject& subject, const Session& session) {
    std::vector<Told> told;
    for (const Moment& moment : subject.reviewer(session)->moments())
        told.push_back({moment.step, moment.seat, moment.text.english()});
    return told;
}

/// Amber's settlement is on grain 8, wool 3 and ore 11. Skye's city is on grain 8, lumber 5 and brick 11.
std::unique_ptr<Session> around_the_eight(const Table& table, const std::string& more) {
    return catan_subject().start(table, 1,
                                 R"({"buildings": {"1,0,N": {"owner": 0, "kind": "settlement"},
                                                   "1,1,N": {"owner": 1, "kind": "city"}}, )" +
                                     more + "}");
}

}  // namespace

TEST_CASE("the rent that a throw and a card promise, worked out by hand") {
    const auto session =
        monopoly_subject().start(people, 1, R"({"deeds": {"5": {"owner": 1}, "6": {"owner": 1}}})");
    play_steps(*session, R"(["roll", {"dice": [3, 4]}, {"card": "advance_5"}])");
    const Story story = monopoly_subject().story(*session);
    // Four throws reach the ferry and five the street, and one card leads to the ferry.
    const double promised = (4 * 25 + 5 * 6) / 36.0 + 25 / 16.0;
    CHECK(story.luck.gained[skye].expected == Approx(promised));
    CHECK(story.luck.gained[skye].actual == 25);
    CHECK(story.luck.lost[amber] == story.luck.gained[skye]);
    CHECK(story.luck.gained[amber] == Account{});
    CHECK(story.luck.net(amber) == Approx(promised - 25));
    CHECK(story.luck.verdict(skye).english() == "Very lucky");
    CHECK(story.heat.places[5].earned[skye] == 25);
    CHECK(story.heat.places[6].total() == 0);
    CHECK(story.dice.throws == 1);
    CHECK(story.dice.sums[7] == 1);
}

TEST_CASE("a rent that the bus could have avoided is not bad luck") {
    const auto session =
        monopoly_subject().start({"human,human", "standard", "speed_die=true"}, 1,
                                 R"({"players": [{"speed_die": true}, {}], "deeds": {"3": {"owner": 1}}})");
    // Only 1, 2 and the bonus must stop on square 3, since 1, 1, 1 is triples.
    constexpr double promised = 4 * 4 / 216.0;
    play_steps(*session, R"(["roll", {"dice": [1, 2], "speed": "bus"}, {"type": "move", "steps": 3}])");
    const Story story = monopoly_subject().story(*session);
    CHECK(story.luck.lost[amber].actual == 4);
    CHECK(story.luck.net(amber) == Approx(promised));
    CHECK(story.dice.has_third);
    CHECK(story.dice.sums[3] == 1);
}

TEST_CASE("a rent counts for what was really got of it") {
    const auto session = monopoly_subject().start(people, 1, R"({"players": [{"cash": 100}, {}],
        "deeds": {"1": {"owner": 1, "hotel": true}, "3": {"owner": 1, "hotel": true}, "39": {"owner": 0}}})");
    play_steps(*session, R"(["roll", {"dice": [1, 2]}])");
    const auto received = [&] { return monopoly_subject().story(*session).luck.gained[skye].actual; };

    SECTION("which is the estate of one who goes bankrupt") {
        play_steps(*session, R"(["declare_bankruptcy"])");
        CHECK(received() == 100 + 200);
        CHECK(moments_of(monopoly_subject(), *session) ==
              std::vector<Told>{{3, skye, "Amber goes bankrupt to Skye. Skye wins."}});
    }
    SECTION("or all of it, if a trade raises the rest") {
        play_steps(*session, R"([{"type": "offer", "to": 1, "give": {"deeds": [39]}, "get": {"cash": 400}},
                                 "accept", "pay_debt"])");
        CHECK(received() == 450);
    }
}

TEST_CASE("the cards that a roll promises, worked out by hand") {
    const auto session = around_the_eight(islanders, R"("hands": [[8, 0, 0, 0, 0], [0, 0, 0, 0, 0]])");
    play_steps(*session, R"(["roll", {"dice": [4, 4]}])");
    const Story story = catan_subject().story(*session);
    CHECK(story.luck.gained[amber].expected == Approx((5 + 2 + 2) / 36.0));
    CHECK(story.luck.gained[skye].expected == Approx(2 * (5 + 4 + 2) / 36.0));
    CHECK(story.luck.lost[amber].expected == Approx(4 * 6 / 36.0));
    CHECK(story.luck.gained[amber].actual == 1);
    CHECK(story.luck.gained[skye].actual == 2);
    CHECK(story.luck.lost[amber].actual == 0);
    CHECK(place_named(story, "grain 8").earned.values == std::array<std::int64_t, max_seats>{1, 2});
}

TEST_CASE("a blocked hex and an empty bank promise nothing") {
    const std::string obstacle =
        GENERATE(R"("robber": [1, 0])", R"("hands": [[0, 0, 0, 9, 0], [0, 0, 0, 9, 0]])");
    const auto session = around_the_eight(islanders, obstacle);
    play_steps(*session, R"(["roll", {"dice": [4, 4]}])");
    const Story story = catan_subject().story(*session);
    CHECK(story.luck.gained[amber].expected == Approx((2 + 2) / 36.0));
    CHECK(place_named(story, "grain 8").total() == 0);
}

TEST_CASE("balanced dice promise only the rolls that are left, and are not put on trial") {
    const Table table{"random,random,random,random", "standard", "balanced_dice=true"};
    const Story before = catan_subject().story(*catan_subject().played(table, 2, 35));
    const Story story = catan_subject().story(*catan_subject().played(table, 2, 36));
    REQUIRE(story.dice.throws == 36);
    for (int sum = 2; sum <= 12; ++sum) CHECK(story.dice.sums[sum] == story.dice.expected_sum(sum));
    CHECK(DiceJudge(36).verdict(story.dice).kind == DiceVerdict::Kind::dealt);
    // The last of the deck is a certainty.
    REQUIRE(story.luck != before.luck);
    for (const Seat seat : SeatSet::all())
        CHECK(story.luck.net(seat) == Approx(before.luck.net(seat)).margin(1e-9));
}

TEST_CASE("over many games luck evens out, with the spread that it claims") {
    constexpr int games = 150;
    const std::string_view option = GENERATE("speed_die=false", "speed_die=true", "");
    const bool monopoly = !option.empty();
    const Subject& subject = monopoly ? monopoly_subject() : catan_subject();
    const Table table{monopoly ? "baseline,baseline,baseline" : "random,random,random", "standard", option};
    double actual = 0;
    double promised = 0;
    double net = 0;
    double squares = 0;
    double variance = 0;
    for (int game = 0; game < games; ++game) {
        const Story story = subject.story(*subject.played(table, game, 150));
        for (const Seat seat : SeatSet::first(3)) {
            std::int64_t on_the_board = 0;
            for (const Place& place : story.heat.places) on_the_board += place.earned[seat];
            REQUIRE(on_the_board == story.luck.gained[seat].actual);
            actual += static_cast<double>(story.luck.gained[seat].actual);
            promised += story.luck.gained[seat].expected;
            squares += story.luck.net(seat) * story.luck.net(seat);
            variance += story.luck.variance[seat];
        }
        net += story.luck.net(amber);
    }
    CAPTURE(option);
    CHECK(actual == Approx(promised).epsilon(0.04));
    CHECK(std::abs(net) < 3 * std::sqrt(variance / 3));
    CHECK(squares == Approx(variance).epsilon(0.25));
}

TEST_CASE(
    "at six seats and on other maps, each hex has its place, and their cards are all that was harvested") {
    const Table table =
        GENERATE(Table{"random,random,random,random,random,random", "standard", "friendly_robber=true"},
                 Table{"random,random,random,random,random", "standard", "map=wide-country"},
                 Table{"random,random", "standard", "map=skerry"});
    const auto session = catan_subject().played(table, 4, 100);
    const Story story = catan_subject().story(*session);
    const Json hexes = session->state({}).at("hexes");
    REQUIRE(story.heat.places.size() == hexes.size());
    for (std::size_t at = 0; at < hexes.size(); ++at)
        CHECK(story.heat.places[at].can_earn == (hexes[at].at("terrain") != "desert"));
    // A partner has no roll, and so adds no luck.
    CHECK(story.dice.throws == session->progress().turns);
    for (const Seat seat : session->setup().everyone()) {
        std::int64_t on_the_board = 0;
        for (const Place& place : story.heat.places) on_the_board += place.earned[seat];
        CHECK(on_the_board == story.luck.gained[seat].actual);
        CHECK(story.luck.gained[seat].expected > 0);
        CHECK(std::abs(story.luck.z_score(seat)) < 4);
    }
}

TEST_CASE("a partner with a win in hand is given the game before the roller's turn has ended") {
    const auto session = catan_subject().start({"human,human,human,human,human,human"}, 1, R"({
        "buildings": {"0,0,N": {"owner": 3, "kind": "city"}, "0,0,S": {"owner": 3, "kind": "city"},
                      "1,1,N": {"owner": 3, "kind": "settlement"}},
        "development": [{}, {}, {}, {"victory_point": 4}, {}, {}],
        "hands": [[0,0,0,0,0], [0,0,0,0,0], [0,0,0,0,0], [0,0,0,2,3], [0,0,0,0,0], [0,0,0,0,0]]})");
    play_steps(*session,
               R"(["roll", {"dice": [1, 1]}, "end_turn", {"type": "build_city", "corner": "1,1,N"}])");
    REQUIRE(session->over());
    CHECK(chances_at(catan_subject().story(*session).points.front(), 8)[seat_at(3)] > 0.8F);
}

TEST_CASE("the big moments of Lantern Quay are told at their steps") {
    const auto session = monopoly_subject().start(people, 1, R"({"players": [{"cash": 3000}, {"square": 33}],
        "deeds": {"37": {"owner": 0}, "39": {"owner": 1}}})");
    play_steps(*session,
               R"([{"type": "offer", "to": 1, "give": {"cash": 500}, "get": {"deeds": [39]}}, "accept"])");
    for (int level = 0; level < 4; ++level)
        play_steps(*session, R"([{"type": "build", "square": 37}, {"type": "build", "square": 39}])");
    play_steps(*session, R"(["roll", {"dice": [4, 6]}, "end_turn", "roll", {"dice": [1, 3]}])");
    CHECK(moments_of(monopoly_subject(), *session) ==
          std::vector<Told>{
              {2, amber, "Amber gets Lantern Point from Skye, for $500. Amber completes the Gold group."},
              {9, amber, "Amber builds a first hotel, on Star Cliff."},
              {15, amber, "Skye lands on Star Cliff, and owes Amber $1,500."}});
}

TEST_CASE("the big moments of Magpie Isle are told at their steps") {
    const auto session = around_the_eight(
        islanders, R"("hands": [[0, 0, 0, 2, 3], [0, 0, 0, 0, 0]], "knights": [3, 3], "largest_army": 1,
                      "development": [{"knight": 1}, {}])");
    play_steps(*session,
               R"(["roll", {"dice": [1, 1]}, {"type": "build_city", "corner": "1,0,N"}, "play_knight"])");
    CHECK(moments_of(catan_subject(), *session) ==
          std::vector<Told>{{3, amber, "Amber builds a city at wool 3, ore 11 and grain 8."},
                            {4, amber, "Amber takes the Field Watch from Skye."}});
}

TEST_CASE("a game of 10,000 rounds has no more points or moments than a short one") {
    const Subject& subject = monopoly_subject();
    const auto session =
        subject.start({"baseline,baseline"}, 3, R"({"players": [{"cash": 9000000}, {"cash": 9000000}]})");
    while (session->round() <= 10'000 && !session->over()) subject.play_turn(*session, nullptr);
    REQUIRE(session->round() > 10'000);
    const Story story = subject.story(*session);
    CHECK(story.points.size() <= most_points);
    CHECK(story.points.size() > most_points - 5);
    CHECK(story.points.back().round == session->round());
    CHECK(story.dice.throws == session->progress().throws);
    CHECK(moments_of(subject, *session).size() <= most_moments);
    CHECK(subject.reviewer(*session)->story(stopped()).points.size() == 1);
}
