#include "parlor/core/message.hpp"

#include <cstdint>
#include <limits>
#include <string>

#include "parlor/core/error.hpp"
#include "parlor/core/reason.hpp"
#include "support/catch.hpp"

namespace parlor {
namespace {

TEST_CASE("a message fills in its arguments by name") {
    const Message rent = msg("{player} pays {amount}, so {player} has {left} left.",
                             {{"left", 1200}, {"amount", dollars(50)}, {"player", verbatim("Ann")}});
    CHECK(rent.english() == "Ann pays $50, so Ann has 1,200 left.");
    CHECK(Message(phrase("Roll")).english() == "Roll");
    CHECK(Message{}.empty());
    CHECK_FALSE(rent.empty());
}

TEST_CASE("only a count of one takes the English singular") {
    const auto houses = [](int count) { return msg_n("{count} house", "{count} houses", count).english(); };
    CHECK(houses(0) == "0 houses");
    CHECK(houses(1) == "1 house");
    CHECK(houses(1001) == "1,001 houses");
}

TEST_CASE("messages are equal if their words and their arguments are") {
    CHECK(dollars(5) == dollars(5));
    CHECK(dollars(5) != dollars(6));
    CHECK(dollars(5) != number(5));
}

TEST_CASE("numbers and sums have their digits in threes") {
    CHECK(number(0).english() == "0");
    CHECK(number(999).english() == "999");
    CHECK(number(1'000'005).english() == "1,000,005");
    CHECK(number(-1500).english() == "-1,500");
    CHECK(number(std::numeric_limits<std::int64_t>::min()).english() == "-9,223,372,036,854,775,808");
    CHECK(dollars(1500).english() == "$1,500");
    CHECK(dollars(-20).english() == "-$20");
}

TEST_CASE("lists and sentences are joined, however many there are") {
    const Message ore = verbatim("ore");
    const Message wool = verbatim("wool");
    const Message grain = verbatim("grain");
    CHECK(listed({}).empty());
    CHECK(listed({ore}).english() == "ore");
    CHECK(listed({ore, wool}).english() == "ore and wool");
    CHECK(listed({ore, wool, grain, ore}).english() == "ore, wool, grain and ore");
    CHECK(alternatives({ore, wool, grain}).english() == "ore, wool or grain");
    CHECK(sentences({Message{}, msg("Stop."), Message{}, msg("Go on.")}).english() == "Stop. Go on.");
    CHECK(sentences({Message{}, Message{}}).empty());
}

TEST_CASE("a player's text is never read as a format") {
    const std::string name = GENERATE("{amount}", "{", "}", "{{}}", "{0}", "%s %n", "100%");
    CHECK(verbatim(name).english() == name);
    CHECK(from_data(name).english() == name);
    const Message pays = msg("{player} pays {amount}.", {{"player", name}, {"amount", dollars(5)}});
    CHECK(sentences({pays, verbatim(name)}).english() == name + " pays $5. " + name);
    CHECK(Error("test", pays).what() == name + " pays $5.");
}

TEST_CASE("a name that runs from right to left is fenced off from its neighbours, and no other is") {
    const auto paid = [](const std::string& name) {
        return msg("{player} {amount}", {{"player", name}, {"amount", 5}}).english();
    };
    CHECK(paid("\u05D3\u05DF") == "\u2068\u05D3\u05DF\u2069 5");
    CHECK(paid("José 小") == "José 小 5");
}

TEST_CASE("a bot's reason is a sentence, and the words of an old save are shown as they stand") {
    constexpr Reason cheap{"cheap", phrase("It is cheap.")};
    CHECK(cheap.id() == "cheap");
    CHECK(cheap.message().english() == "It is cheap.");
    CHECK(Reason("it costs {little}").message().english() == "Because it costs {little}.");
    CHECK(Reason().message().empty());
}

}  // namespace
}  // namespace parlor
