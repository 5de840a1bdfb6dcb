// The island's sentences, without a screen.
#include <regex>

#include "app/catan/driver.hpp"
#include "catan/classic.hpp"
#include "catan/rules/names.hpp"
#include "catan/session/hosting.hpp"
#include "catan/table/cues.hpp"
#include "catan/text/advice.hpp"
#include "catan/text/narrator.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/recap.hpp"
#include "catan/text/tooltips.hpp"
#include "host/match_host.hpp"
#include "support/catch.hpp"
#include "text/language.hpp"

namespace parlor::catan {
namespace {

struct KeptLines final : Journal {
    void add(LogLine line) override { lines.push_back(std::move(line)); }
    void amend(LogLine line) override { lines.back() = std::move(line); }
    bool ends_with(const Message& text) const override { return !lines.empty() && lines.back().text == text; }
    void begin_round(int /*round*/) override {}
    void begin_turn(Seat /*seat*/) override { ++turns; }

    std::vector<LogLine> lines;
    int turns = 0;
};

/// A game that has just begun, with names in which the pseudo-language's check finds no English.
struct NarratedGame {
    NarratedGame() {
        for (SeatSetup& seat : seating.seats) seat.name.resize(1);
    }

    std::string told(const Event& event) {
        Narrator(game, log).tell(event, view, {});
        return log.lines.back().text.english();
    }

    MatchHost<Hosted> host{deals.seeded("medium,easy,medium", 3)};
    Feed<TableTypes>& feed = host.connect(SeatSet::first(3));
    Restart<TableTypes> start = std::get<Restart<TableTypes>>(feed.next().value());
    Seating& seating = start.status.seating;
    TableView& view = start.view;
    GameInfo game{seating, feed.rules(), feed.content().theme};
    KeptLines log;
};

void check_is_translated_sentence(const Message& message) {
    static const Language pseudo(PARLOR_TEST_CATALOGS, "pseudo");
    // A reason may open with its figure: "11 pips, and the only ore left."
    static const std::regex sentence("([A-Z]|[0-9]+ pip)[^{}]*[.!]");
    static const std::regex english_word("[A-Za-z]{2}");
    CAPTURE(message.english(), message.in(pseudo));
    CHECK(std::regex_match(message.english(), sentence));
    CHECK_FALSE(std::regex_search(message.in(pseudo), english_word));
}

}  // namespace

TEST_CASE("every line of a whole game on the island is a sentence that the catalog has") {
    NarratedGame played;
    Narrator narrator(played.game, played.log);
    for (Status status = played.start.status; !status.over();) {
        require(played.feed.send(command::Shown{status.revision}));
        played.host.advance(std::chrono::milliseconds{10});
        while (const std::optional<News<TableTypes>> news = played.feed.next()) {
            const auto& update = std::get<Update<TableTypes>>(*news);
            status = update.status;
            if (!update.step) continue;
            for (const auto& [event, after] : update.step->events)
                narrator.tell(event, after, update.step->reason);
        }
    }
    REQUIRE(played.log.lines.size() > 100);
    for (const LogLine& line : played.log.lines) {
        CAPTURE(line.text.english());
        check_is_translated_sentence(line.text);
        if (!line.reason.empty()) check_is_translated_sentence(line.reason);
        CHECK(line.topic != LogLine::Topic::other);
        CHECK(line.roll.has_value() == (line.topic == LogLine::Topic::dice));
        CHECK(line.brief.english().size() <= 22);
    }
    CHECK(played.log.turns > played.host.session().progress().turns);
}

TEST_CASE("a bot's haggling is told only once a person agrees to it, or a trade comes of it") {
    NarratedGame played;
    const Seat bot = seat_at(0);
    const Seat person = seat_at(2);
    played.seating.seats.back().controller = {};
    REQUIRE_FALSE(played.game.bot(person));
    const Terms terms{Cards::of(Resource::ore), Cards::of(Resource::wool)};
    Narrator narrator(played.game, played.log);
    const auto lines_for = [&](Verb answer) {
        played.log.lines.clear();
        for (const Event& event : std::initializer_list<Event>{
                 event::Offered{bot, {seat_at(1), person}, terms},
                 event::Answered{seat_at(1), Verb::counter, terms},
                 event::Answered{person, answer, terms.reversed()}, event::OfferClosed{bot, true}}) {
            narrator.tell(event, played.view, {});
            CHECK(timing_for(event, true, 0).end == 0);
        }
        return played.log.lines.size();
    };
    CHECK(lines_for(Verb::accept) == 2);
    CHECK(lines_for(Verb::reject) == 0);
    CHECK(played.told(event::Traded{bot, person, terms}) == "A gives F 1 ore for 1 wool.");
}

TEST_CASE("the island's rare events and every hint are sentences too") {
    NarratedGame played;
    const Seat first = seat_at(0);
    CHECK(played.told(event::Shortage{Resource::ore, 3, 0, first}) ==
          "The bank has run out of ore, so nobody gets any.");
    CHECK(played.told(event::Shortage{Resource::ore, 3, 2, Seat::none}) ==
          "The bank owes 3 ore but has only 2, so nobody gets any.");
    CHECK_THAT(played.told(event::Shortage{Resource::ore, 3, 2, first}), mentions("A takes what is left"));
    CHECK(played.told(event::Monopolised{first, Resource::wool, {}}) ==
          "A calls for wool, but nobody has any.");
    CHECK_THAT(played.told(event::AwardMoved{Award::longest_road, first, Seat::none}),
               mentions("A loses the Longest Way"));
    CHECK_THAT(played.told(event::RoadCut{first, 1}), mentions("is now 1 piece."));
    for (const LogLine& line : played.log.lines) check_is_translated_sentence(line.text);

    for (std::size_t at = 0; at < verb_names.size(); ++at) {
        Action action{static_cast<Verb>(at)};
        action.other = first;
        check_is_translated_sentence(advice(played.game, played.view, action));
    }
}

TEST_CASE("the island's recap is whole sentences, and nothing for a seat that has not changed") {
    const NarratedGame played;
    PublicState now = played.view;
    Player& player = now.players[seat_at(0)];
    player.settlements = CornerSet{classic_grid().corners().front()};
    player.hand_size = 1;
    player.development_count = 2;
    CHECK(changes_of(played.game, played.view, now, seat_at(0)).english() ==
          "A built 1 settlement. A now has 1 point showing and 2 more Fortune cards.");
    CHECK(changes_of(played.game, played.view, now, seat_at(1)).empty());
}

TEST_CASE("a player is told when nothing is left to build or buy") {
    NarratedGame played;
    played.view.opening = false;
    played.view.tasks.back().prompt = Prompt::main;
    const auto status = [&] {
        return prompt_for_person(played.game, played.view, seat_at(0), {}).status.english();
    };
    CHECK(status() == "Your turn");
    played.view.deck_size = 0;
    CHECK(status() == "The island is full");
}

TEST_CASE("the robber's tooltip warns a player who would block their own hex") {
    NarratedGame played;
    const Hex hex = (classic_grid().hexes() - played.game.rules.island.deserts()).front();
    const auto tip = [&](int mover) {
        return tooltip::robber_target(played.game, played.view, seat_at(mover), hex).english();
    };
    CHECK(tip(0) == "Nobody has built here.");
    played.view.players[seat_at(0)].settlements = CornerSet{classic_grid()[hex].corners.front()};
    CHECK(tip(0) == "This blocks only you.");
    CHECK(tip(1) == "This blocks A.");
}

}  // namespace parlor::catan
