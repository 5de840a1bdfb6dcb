// The list of the reasons that bots give.
#include <algorithm>
#include <cctype>
#include <string>

#include "parlor/monopoly/bots.hpp"
#include "support/catch.hpp"

namespace parlor::monopoly::testing {

TEST_CASE("every reason has an id and a sentence of its own") {
    REQUIRE_FALSE(all_reasons().empty());
    for (const Reason& reason : all_reasons()) {
        CAPTURE(reason.id());
        CHECK_FALSE(reason.id().empty());
        CHECK(std::ranges::count(all_reasons(), reason.id(), &Reason::id) == 1);
        CHECK(std::ranges::count(all_reasons(), reason.message(), &Reason::message) == 1);
    }
}

TEST_CASE("every reason is a short sentence that suits both a bot and a hint") {
    for (const Reason& reason : all_reasons()) {
        const std::string text = reason.message().english();
        CAPTURE(text);
        REQUIRE((text.size() > 10 && text.size() <= 60));
        CHECK((std::isupper(text.front()) != 0 && text.back() == '.'));
        for (const char* word : {"Because", "I ", "You", "you"}) CHECK_THAT(text, !mentions(word));
    }
}

}  // namespace parlor::monopoly::testing
