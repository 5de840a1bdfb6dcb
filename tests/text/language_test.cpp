#include "text/language.hpp"

#include <future>
#include <latch>
#include <set>
#include <string>

#include "core/files.hpp"
#include "core/json.hpp"
#include "parlor/core/error.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace parlor {
namespace {

Language test_language(const std::string& code) {
    return {PARLOR_TEST_CATALOGS, code};
}

Message houses(int count) {
    return msg_n("{count} house", "{count} houses", count);
}

Message payment() {
    return msg("{player} pays {amount}.", {{"player", verbatim("Ann")}, {"amount", dollars(1500)}});
}

TEST_CASE("a language picks among its own plural forms") {
    const Language polish = test_language("pl");
    CHECK(houses(1).in(polish) == "1 dom");
    CHECK(houses(2).in(polish) == "2 domy");
    CHECK(houses(5).in(polish) == "5 domów");
    CHECK(houses(12).in(polish) == "12 domów");
    CHECK(houses(22).in(polish) == "22 domy");
    CHECK(houses(0).in(polish) == "0 domów");
}

TEST_CASE("a translation reorders the arguments, and they are translated too") {
    const Language polish = test_language("pl");
    CHECK(payment().in(polish) == "Kwotę 1 500 $ płaci Ann.");
    CHECK(listed({houses(1), houses(3)}).in(polish) == "1 dom i 3 domy");
}

TEST_CASE("a context tells two meanings of the same English apart") {
    const Language polish = test_language("pl");
    CHECK(Message(phrase("Roll")).in(polish) == "Rzuć");
    CHECK(msg_in("result of the dice", "Roll").in(polish) == "Rzut");
}

TEST_CASE("a data file's text is translated, and a player's is not") {
    const Language polish = test_language("pl");
    CHECK(from_data("Tar Lane").in(polish) == "Smolna");
    CHECK(verbatim("Tar Lane").in(polish) == "Tar Lane");
    // The empty text is the key of a catalog's header.
    CHECK(from_data("").in(polish).empty());
}

TEST_CASE("whatever has no translation is said in English") {
    const Language polish = test_language("pl");
    CHECK(msg("Build {what}.", {{"what", houses(2)}}).in(polish) == "Build 2 domy.");
    CHECK(msg_n("{count} hotel", "{count} hotels", 1).in(polish) == "1 hotel");
    CHECK(msg_n("{count} hotel", "{count} hotels", 22).in(polish) == "22 hotels");
    CHECK(from_data("Pippin Lane").in(polish) == "Pippin Lane");
    CHECK(payment().in(test_language("absent")) == "Ann pays $1,500.");
    CHECK(payment().in(Language{}) == "Ann pays $1,500.");
}

TEST_CASE("two threads speak two languages at once") {
    const Message shared = listed({dollars(1500), verbatim("Ann")});
    std::latch both_ready(2);
    const auto speak = [&](const Language& language) {
        both_ready.arrive_and_wait();
        std::set<std::string> said;
        for (int count = 0; count < 2000; ++count) said.insert(shared.in(language));
        return said;
    };
    auto polish = std::async(std::launch::async, speak, test_language("pl"));
    auto pseudo = std::async(std::launch::async, speak, test_language("pseudo"));
    CHECK(polish.get() == std::set<std::string>{"1 500 $ i Ann"});
    CHECK(pseudo.get() == std::set<std::string>{"$1,500 áñðéá Ann"});
}

TEST_CASE("an error keeps its cause translatable under the names of its file and field") {
    const ScratchFolder folder;
    write_file(folder / "a.json", R"({"cost": 1})");
    Message said;
    try {
        read_json_file(folder / "a.json", [](const Field& file) { file["cost"].fail(houses(5)); });
    } catch (const Error& error) {
        said = error.message();
    }
    CHECK(said.in(test_language("pl")) == (folder / "a.json").string() + ": cost: 5 domów");
}

}  // namespace
}  // namespace parlor
