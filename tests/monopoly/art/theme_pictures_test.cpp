// Which miniatures and card pictures a theme or an older save gets.
#include <set>

#include "monopoly/art/paint.hpp"
#include "monopoly/art/theme_making.hpp"
#include "support/catch.hpp"
#include "support/saved_game.hpp"

namespace parlor::monopoly {
namespace {

TEST_CASE("a theme has the miniatures that it names or pictures, unless they would hide a player's picture") {
    using enum Theme::Miniatures;
    const ThemeFolder folder;
    ThemeFolder::add("a.png", png(4, 4, 200));
    const auto miniatures_of = [](const std::string& contents) {
        ThemeFolder::add("mine.json", contents);
        REQUIRE(listed_theme("mine").problem.english().empty());
        return edition_with_theme("mine").edition->theme.miniatures;
    };
    CHECK(standard_edition().theme.miniatures == harbor);
    CHECK(miniatures_of(R"({"based_on": "snowbell-hollow"})") == winter);
    CHECK(miniatures_of(changing(R"("miniatures": "winter")")) == winter);
    CHECK(miniatures_of(changing(R"("miniatures": "none")")) == none);
    CHECK(miniatures_of(changing(R"("centre_art": "a.png")")) == none);
    CHECK(miniatures_of(changing(R"("centre_art": "Winter/Valley")")) == winter);
    CHECK(miniatures_of(changing(R"("centre_art": "")")) == none);
    CHECK(miniatures_of(changing(R"("centre_art": "", "miniatures": "harbor")")) == harbor);

    Json copy = standard_edition_json()["theme"];
    copy["centre_art"] = "a.png";
    CHECK(miniatures_of(copy.dump()) == none);

    copy.erase("miniatures");
    for (const auto& [art, town] :
         {std::pair{"harbor", harbor}, {"winter/valley", winter}, {"a.png", none}}) {
        copy["centre_art"] = art;
        CHECK(read_theme(Field(copy)).miniatures == town);
    }
}

TEST_CASE("every card of the built-in themes has a picture of its own, which a save holds by name") {
    std::set<std::string> files;
    for (const char* id : {"lantern-quay", "snowbell-hollow"}) {
        const ThemedEdition themed = edition_with_theme(id);
        CHECK_FALSE(themed.data->contains("pictures"));
        for (const Theme::Cards& deck : themed.edition->theme.decks) {
            for (const std::string& name : deck.pictures)
                files.insert(read_file(resource_path("assets/art/" + name + ".png")));
        }
    }
    CHECK(files.size() == std::size_t{4} * cards_per_deck);
}

TEST_CASE("a card shows the player's picture, and inherits one only with its text") {
    const ThemeFolder folder;
    ThemeFolder::add("red.png", png(4, 3, 200));
    ThemeFolder::add("cards.json", changing(R"("decks": {"chest": {"texts": {"3": "New.", "4": "Newer."},
                                               "pictures": {"4": "red.png", "5": ""}}})"));
    REQUIRE(listed_theme("cards").problem.english().empty());
    const auto loaded = SavedGame(start("cards")).load_file();
    const auto& pictures = edition_of(*loaded).theme.deck(Deck::chest).pictures;
    CHECK(pictures.at(2) == standard_edition().theme.deck(Deck::chest).pictures.at(2));
    CHECK(pictures.at(3).empty());
    CHECK(pictures.at(5).empty());
    const render::Image face = paint_card_face(edition_of(*loaded), Deck::chest, 4);
    const auto pixel = face.pixels.begin() + std::ptrdiff_t{4} * (200 * face.width + face.width / 2);
    CHECK(std::vector<int>(pixel, pixel + 3) == std::vector{200, 0, 0});
}

TEST_CASE(
    "an older save of a built-in theme gets its miniatures, and the pictures of the cards that it shares") {
    const std::string id = GENERATE("", "lantern-quay", "snowbell-hollow");
    const ThemedEdition today = edition_with_theme(id);
    Json data = *today.data;
    data["theme"].erase("miniatures");
    for (Json& deck : data["theme"]["decks"]) deck.erase("pictures");
    data["theme"]["decks"]["chest"]["texts"][0] = "Other words.";

    const Theme theme = saved_edition(Field(data), id).edition->theme;
    CHECK(theme.miniatures == today.edition->theme.miniatures);
    CHECK(theme.deck(Deck::chance).pictures == today.edition->theme.deck(Deck::chance).pictures);
    CHECK(theme.deck(Deck::chest).pictures.at(0).empty());
    CHECK(saved_edition(Field(data), "own/older").edition->theme.deck(Deck::chance).pictures.at(0).empty());
}

TEST_CASE("a card that leads to a ferry or a mill has small print") {
    Edition edition = standard_edition();
    Theme::Cards& cards = edition.theme.decks.front();
    cards.texts.fill("The same words.");
    cards.pictures.fill("tide");
    const auto face = [&](int card) { return paint_card_face(edition, Deck::chance, card).pixels; };
    enum : std::uint8_t { to_start = 0, to_south_ferry = 1, to_next_ferry = 5, to_next_mill = 7, fine = 13 };
    CHECK((face(to_start) == face(fine)));
    CHECK((face(to_south_ferry) == face(to_next_ferry)));
    CHECK(std::set{face(fine), face(to_next_ferry), face(to_next_mill)}.size() == 3);
}

}  // namespace
}  // namespace parlor::monopoly
