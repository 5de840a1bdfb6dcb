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
