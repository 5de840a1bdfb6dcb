#include "core/spelling.hpp"

#include "support/catch.hpp"

using namespace parlor;

TEST_CASE("trimming takes the spaces of pasted text too, and leaves other letters whole") {
    CHECK(trimmed("\u00A0 \t\u202FVergé d'été\u2009\r\n") == "Vergé d'été");
    CHECK(trimmed("là") == "là");  // It ends in the same byte as a no-break space.
    CHECK(trimmed(" \u00A0 ").empty());
}

TEST_CASE("a name is the same whatever its letter case and the gaps between its words") {
    for (const char* name : {"Starting Cash", " STARTING-CASH ", "startingCash", "starting\u00A0cash"})
        CHECK(same_name(name, "starting_cash"));
    for (const char* name : {"starting", "starting_cash2", "starting.cash", ""})
        CHECK_FALSE(same_name(name, "starting_cash"));
}

TEST_CASE("letter case is ignored in every alphabet, and bytes that are not UTF-8 do no harm") {
    CHECK(same_name("VERGÉ D'ÉTÉ", "vergé-d'été"));
    CHECK(same_name("ΟΔΌΣ", "οδός"));
    CHECK_FALSE(same_name("été", "ete"));
    CHECK(folded(" Caf\xE9 ") == "caf\uFFFD");
    CHECK(trimmed("1 \x80") == "1 \x80");
    CHECK(trimmed("\xA0") == "\xA0");
    CHECK(folded(std::string_view("on\0x", 4)) != "on");
}

TEST_CASE("a long text is quoted in part, and is never cut inside a character") {
    const std::string letter = GENERATE("a", "é", "雪", "🙂");
    std::string text = "x";
    for (int count = 1; count < 60; ++count) text += letter;
    CHECK(in_quotes(text).english() == '"' + text + '"');
    CHECK(in_quotes(text + letter).english() == '"' + text + "…\"");
    CHECK(in_quotes(text + text + text + text + text).english() == '"' + text + "…\"");
    CHECK(in_quotes({}).english() == "\"\"");
}
