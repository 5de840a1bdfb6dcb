// The sentences of the log, the recap and the hints, without a screen.
#include <regex>

#include "app/monopoly/driver.hpp"
#include "monopoly/table/cues.hpp"
#include "monopoly/text/banners.hpp"
#include "monopoly/text/explanations.hpp"
#include "monopoly/text/guide.hpp"
#include "monopoly/text/hints.hpp"
#include "monopoly/text/log_lines.hpp"
#include "monopoly/text/recap.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;

namespace {

/// A game whose players are called A, B, C and D, so that no name is a word.
struct LetteredGame final : EventSink {
    explicit LetteredGame(std::unique_ptr<Session> started)
        : session(std::move(started)),
          match(SessionOf<Game, Edition>::of(*session).match()),
          seating{.seats = session->setup().seats},
          info{seating, match.rules(), standard_edition()} {
        char letter = 'A';
        for (SeatSetup& seat : seating.seats) seat.name = std::string(1, letter++);
    }

    void on_event(const Event& event, const State& after) override {
        if (const LogLine line = log_line_for(info, event, after); !line.text.empty()) {
            texts.push_back(line.text);
            CHECK((line.brief.empty() || !banner_seat(info, event)));
            CHECK(line.topic != LogLine::Topic::other);
            CHECK(line.roll.has_value() == std::holds_alternative<event::Rolled>(event));
            CHECK(line.brief.english().size() <= 24);
        }
    }

    std::unique_ptr<Session> session;
    Match<Game>& match;
    Seating seating;
    GameInfo info;
    std::vector<Message> texts;
};

}  // namespace

TEST_CASE("the log says why a rent is what it is") {
    const auto [square, rent, told] = GENERATE(table<Square, Rent, std::string>({
        {1, {Rent::Basis::bare, 0, 2}, "$2 in rent."},
        {1, {Rent::Basis::houses, 1, 10}, "$10 in rent. The street has a house."},
        {1, {Rent::Basis::houses, 3, 90}, "$90 in rent. The street has 3 houses."},
        {1, {Rent::Basis::hotel, 1, 250}, "$250 in rent. The street has a hotel."},
        {5, {Rent::Basis::railroads, 1, 25}, "$25 in rent. B owns just one of the Ferries."},
        {5, {Rent::Basis::railroads, 4, 200}, "$200 in rent. B owns all the Ferries."},
        {5,
         {Rent::Basis::railroads, 2, 50, 2, true},
         "$100 in rent. B owns 2 of the 4 Ferries. The card doubles the rent."},
        {12,
         {Rent::Basis::utilities, 2, 7, 10},
         "$70 in rent. B owns both Mills. That makes it 10 times the roll of 7."},
        {12,
         {Rent::Basis::utilities, 1, 7, 10, true},
         "$70 in rent. The card sets it at 10 times the roll of 7."},
    }));
    const LetteredGame game(deals.staged(
        "human,human", R"({"deeds": {"1": {"owner": 1}, "5": {"owner": 1}, "12": {"owner": 1}}})"));
    CHECK(log_line_for(game.info, event::RentDue{seat_at(0), square, rent}, game.match.state())
              .text.english() == "A pays B " + told);
}

TEST_CASE("bots' haggling takes no line and no time, and their deal is told whole") {
    const LetteredGame game(deals.staged("human,medium,easy", R"({"deeds": {"5": {"owner": 2}}})"));
    const auto told = [&](const Event& event) { return log_line_for(game.info, event, game.match.state()); };
    for (const int from : {0, 1}) {
        const Offer offer{seat_at(from), seat_at(2), {.cash = 90}, {.deeds = {5}}};
        for (const Event& event : {Event{event::Offered{offer, false}}, Event{event::Rejected{offer}}}) {
            CHECK(told(event).text.empty() == (from == 1));
            CHECK((timing_for(game.info.seating, event, 0).end == 0) == (from == 1));
        }
    }
    const LogLine deal = told(event::Traded{{seat_at(1), seat_at(2), {.cash = 90}, {.deeds = {5}}}});
    CHECK(deal.text.english() == "C gets $90 from B in return for South Ferry.");
    CHECK(deal.topic == LogLine::Topic::trade);
}

TEST_CASE("the log tells each face of the speed die, and where it leads") {
    const auto [third, told] = GENERATE(table<int, std::vector<std::string>>(
        {{1, {"A rolls 2, 2 and 1. Doubles!", "A lands on South Ferry."}},
         {2, {"A rolls 2, 2 and 2. Triples!", "A chooses to go to Harbor Dues."}},
         {4, {"A rolls 2, 2 and the bus. Doubles!", "A takes the bus to Harbor Dues."}},
         {6,
          {"A rolls 2, 2 and a bonus move. Doubles!", "A lands on Harbor Dues.",
           "A pays the Bank $200 for Harbor Dues.",
           "The bonus takes A on to South Ferry, the next deed for sale."}}}));
    LetteredGame game(app::Deals{"monopoly", "speed_die=true"}.staged(
        "human,human", R"({"players": [{"speed_die": true}, {}]})"));
    game.match.listen(&game);
    require(game.match.act(seat_at(0), {Verb::roll}));
    require(game.match.resolve(Roll::of(2, 2, third)));
    if (prompt(game.match.state()) == Prompt::move)
        require(game.match.act(seat_at(0), {.verb = Verb::move, .steps = 4}));
    for (std::size_t at = 0; at < told.size(); ++at) CHECK(game.texts.at(at).english() == told[at]);
}

TEST_CASE("How to play follows each option") {
    const auto [option, added, dropped] = GENERATE(table<std::string_view, std::string, std::string>(
        {{"salary=350", "collect $350", "collect $200"},
         {"jail_fine=120", "Pay $120", "Pay $50"},
         {"speed_die=true", "the speed die", "$1,500"},
         {"even_building=false", "need not build evenly", "must build evenly"},
         {"first_lap_buying=false", "Nobody may buy until", "or bid until"},
         {"time_limit=45", "After 45 minutes", "After round"},
         {"net_worth_goal=6000", "worth $6,000", "After round"}}));
    const LetteredGame game(app::Deals{"monopoly", option}.seeded("human,human", 1));
    std::string guide;
    for (const Chapter& chapter : rules_guide(game.info)) {
        for (const Passage& passage : chapter.passages) guide += passage.text.english();
    }
    CHECK_THAT(guide, mentions(added) && !mentions(dropped));
}

TEST_CASE("all that is said of a whole game is in sentences, and none of it escapes translation") {
    const auto [option, preset] =
        GENERATE(table<std::string_view, std::string_view>({{"free_parking_pot=true", "official"},
                                                            {"rent_in_jail=false", "standard"},
                                                            {"speed_die=true", "official"},
                                                            {"first_lap_buying=false", "official"},
                                                            {"even_building=false", "standard"},
                                                            {"net_worth_goal=4000", "standard"},
                                                            {"double_salary_on_go=true", "quick"}}));
    LetteredGame game(app::Deals{"monopoly", option}.seeded("medium,medium,medium,medium", 2, preset));
    Match<Game>& match = game.match;
    match.listen(&game);
    State at_last_round = match.state();
    constexpr int most_rounds = 80;
    while (!game.session->over()) {
        if (match.state().round > most_rounds) {
            require(match.adjourn());
        } else if (match.pending().kind == Pending::Kind::decision) {
            const Action action =
                decide(match.rules(), match.view(), match.memory(), match.brief(Level::medium)).action;
            game.texts.push_back(hint_for(game.info, match.state(), action));
            require(match.act(match.pending().seat, action));
        } else {
            require(match.resolve(match.random_outcome()));
        }
        if (match.state().round == at_last_round.round) continue;
        for (const Seat seat : game.seating.everyone()) {
            if (const Message recap = recap_of(game.info, at_last_round, match.state(), seat); !recap.empty())
                game.texts.push_back(recap);
        }
        at_last_round = match.state();
    }
    for (const Square square : SquareSet::all() - game.info.rules.board.deeds)
        game.texts.push_back(explain_square(game.info, match.state(), square));
    for (const Chapter& chapter : rules_guide(game.info)) {
        for (const Passage& passage : chapter.passages) game.texts.push_back(passage.text);
    }

    REQUIRE(game.texts.size() > 500);
    const Language pseudo(PARLOR_TEST_CATALOGS, "pseudo");
    const std::regex english_word("[A-Za-z]{2}");
    std::vector<std::string> faults;
    for (const Message& text : game.texts) {
        const std::string english = text.english();
        const bool whole = english.front() >= 'A' && english.front() <= 'Z' &&
                           (english.ends_with('.') || english.ends_with('!') || english.ends_with(".”"));
        if (!whole || std::regex_search(text.in(pseudo), english_word)) faults.push_back(english);
    }
    CHECK(faults == app::no_faults);
}
