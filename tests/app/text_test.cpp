#include "app/driver.hpp"
#include "support/catch.hpp"

using namespace parlor;
using app::Driver;

TEST_CASE("every font that shows a name has Latin, Greek and Cyrillic letters") {
    Driver driver;
    const ui::Kit& kit = driver.shell.kit();
    for (const std::string_view letter : {"ñ", "ß", "ł", "ő", "ș", "ə", "ɓ", "ễ", "ẃ", "ά",
                                          "Ω", "ς", "Ἀ", "ῆ", "ё", "ї", "ђ", "қ", "ө", "ӣ"}) {
        INFO(letter);
        CHECK(ui::can_draw(kit, letter));
    }
    CHECK_FALSE(ui::can_draw(kit, "小"));
}
