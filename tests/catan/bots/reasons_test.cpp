// The list of the reasons that bots give.
#include <algorithm>
#include <cctype>
#include <string>

#include "catan/rules/edition.hpp"
#include "parlor/catan/bots.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {

TEST_CASE("every reason has an id of its own") {
    for (const Reason& reason : all_reasons()) {
        CAPTURE(reason.id());
        CHECK_FALSE(reason.id().empty());
        CHECK(std::ranges::count(all_reasons(), reason.id(), &Reason::id) == 1);
    }
}

TEST_CASE("every reason is a short sentence, in the game's own words and in nobody's voice") {
    for (const Reason& reason : all_reasons()) {
        const std::string text = reason.message().english();
        CAPTURE(text);
        REQUIRE((text.size() > 10 && text.size() <= 70));
        CHECK((std::isupper(text.front()) != 0 && text.back() == '.'));
        for (const char* word : {"robber", "knight", "development", "ongest road", "army", "monopoly",
                                 "plenty", "Because", "I ", "You", "you"})
            CHECK_THAT(text, !mentions(word));
    }
}

TEST_CASE("reasons call the awards, the robber and the deck what the theme calls them") {
    const Theme& theme = standard_edition().theme;
    const auto text_of = [](std::string_view id) {
        const auto reason = std::ranges::find(all_reasons(), id, &Reason::id);
        REQUIRE(reason != all_reasons().end());
        return reason->message().english();
    };
    CHECK_THAT(text_of("takes_longest_road"), mentions(theme.awards[Award::longest_road]));
    CHECK_THAT(text_of("takes_largest_army"), mentions(theme.awards[Award::largest_army]));
    CHECK_THAT(text_of("frees_hex"), mentions(theme.robber));
    CHECK_THAT(text_of("buys_card"), mentions(theme.deck));
}

}  // namespace parlor::catan::testing
