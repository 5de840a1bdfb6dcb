// From a theme's files to the painted board and the saved game.
#include <fmt/core.h>

#include <set>

#include "monopoly/art/paint.hpp"
#include "monopoly/art/theme_making.hpp"
#include "monopoly/session/kind.hpp"
#include "parlor/monopoly/game.hpp"
#include "support/catch.hpp"
#include "support/saved_game.hpp"

namespace parlor::monopoly {
namespace {

int red_in_the_middle(const Edition& edition) {
    return paint_board(edition, 64).pixels.at(std::size_t{4} * (32 * 64 + 32));
}

bool names_a_sum(Card::Effect effect) {
    using enum Card::Effect;
    return effect == gain || effect == pay || effect == pay_each || effect == collect_each ||
           effect == repairs;
}

void paint_everything(const Edition& edition) {
    paint_board(edition, 64);
    paint_card_face(edition, Deck::chance, 0);
    paint_card_back(edition, Deck::chest);
    paint_deed(edition, 1, false);
    paint_bill(edition.theme, 6, 500);
}

TEST_CASE("the winter town has its own words, and its cards name the right sums and places") {
    const ThemeFolder folder;
    REQUIRE(list_themes().size() == 2);
    CHECK(list_themes().front().title == "Lantern Quay");
    const auto session = start("snowbell-hollow");
    const auto& [board, winter, fingerprint] = edition_of(*session);
    const Theme& harbor = standard_edition().theme;
    CHECK(session->title() == "Snowbell Hollow");
    for (const Square deed : board.deeds) CHECK(winter.name(deed) != harbor.name(deed));
    for (const Deck deck : both_decks) {
        for (int at = 0; at < cards_per_deck; ++at) {
            const Card& card = board.cards(deck).at(at);
            const std::string& text = winter.deck(deck).texts.at(at);
            CHECK(text != harbor.deck(deck).texts.at(at));
            if (card.effect == Card::Effect::advance) CHECK_THAT(text, mentions(winter.name(card.amount)));
            if (names_a_sum(card.effect)) CHECK_THAT(text, mentions(fmt::format("${}", card.amount)));
        }
    }
    CHECK_NOTHROW(paint_everything(edition_of(*session)));
}

TEST_CASE("the manual's example loads, however it was saved") {
    const ThemeFolder folder;
    const std::string page = read_file(THEMES_PAGE);
    const std::size_t from = page.find("```json\n") + 8;
    const std::string example = page.substr(from, page.find("```", from) - from);
    std::string from_windows = "\xEF\xBB\xBF";
    for (const char letter : example) from_windows += letter == '\n' ? "\r\n" : std::string{letter};
    ThemeFolder::add("orchard.json", example);
    ThemeFolder::add("Vergé d'été.JSON", from_windows);
    ThemeFolder::add("orchard/apple.png", png(8, 8, 200));

    const auto session = start("orchard");
    const Theme& theme = edition_of(*session).theme;
    CHECK(theme.title == "Orchard Bay");
    CHECK(theme.field == 0x24452F);
    CHECK(theme.name(39) == "Russet Hill");
    CHECK(theme.name(3) == "Tar Lane");
    CHECK_THAT(theme.deck(Deck::chest).texts.at(3), mentions("windfalls"));
    CHECK(theme.pictures.size() == 1);
    CHECK(edition_of(*start("VERGÉ D'ÉTÉ")).fingerprint == edition_of(*session).fingerprint);
}

TEST_CASE("a damaged theme is refused by file, field and cause, and hides no other") {
    const ThemeFolder folder;
    ThemeFolder::add("good.json", changing(R"("title": "Good")"));
    ThemeFolder::add("photo.png", "\xFF\xD8\xFF\xE0 a JPEG");
    ThemeFolder::add("cut.png", png(64, 64, 9).substr(0, 60));
    ThemeFolder::add("wide.png", png(2049, 1, 9));
    ThemeFolder::add("heavy.png", png(1, 1, 9) + std::string(std::size_t{4} << 20U, ' '));
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "not valid JSON"},
        {"[]", "expected an object"},
        {R"({"title": "Half"})", R"("colors" is missing)"},
        {R"({"based_on": "good"})", R"(based_on: "good" is not one of)"},
        {changing(R"("title": "a")") + std::string(std::size_t{256} << 10U, ' '), "256 KiB"},
        {changing(R"("colours": {})"), R"(unknown field "colours")"},
        {changing(R"("title": "a\nb")"), "title: a text may not have line breaks"},
        {changing(fmt::format(R"("title": "{:x<81}")", "")), "title: expected 1 to 80 bytes"},
        {changing(R"("groups": {"7": {"color": "red"}})"), "groups[7].color: expected a colour"},
        {changing(R"("squares": {"40": {}})"), "squares.40: expected a place in the list, from 0 to 39"},
        {changing(R"("miniatures": "castle")"), R"(miniatures: "castle" is not one of)"},
        {changing(R"("centre_art": "ferry", "miniatures": 1)"), "miniatures: expected"},
        {changing(R"("decks": {"chest": {"pictures": ["ferry"]}})"), "chest.pictures: expected 16 entries"},
        {changing(R"("decks": {"chest": {"pictures": {"2": "yak"}}})"),
         "pictures[2]: the game has no picture"},
        {changing(R"("decks": {"chest": {"pictures": {"2": "cut.png"}}})"), "pictures[2]: cut.png: the PNG"},
        {changing(R"("decks": {"chest": 3})"), "decks.chest: expected an object"},
        {changing(R"("squares": [])"), "squares: expected 40 entries"},
        {changing(R"("squares": {"5": {"art": "zeppelin"}})"), "squares[5].art: the game has no picture"},
        {changing(R"("centre_art": "../a.png")"), "centre_art: a picture must be in the theme's folder"},
        {changing(R"("centre_art": "absent.png")"), "absent.png: No such file"},
        {changing(R"("centre_art": "photo.png")"), "centre_art: photo.png: it is not a PNG"},
        {changing(R"("centre_art": "cut.png")"), "centre_art: cut.png: the PNG picture is damaged"},
        {changing(R"("centre_art": "wide.png")"), "it is 2,049 by 1 pixels"},
        {changing(R"("centre_art": "heavy.png")"), "4 MiB in all"}};
    for (const auto& [contents, cause] : faults) {
        const std::string file = ThemeFolder::add("bad.json", contents).string();
        CHECK_THAT(listed_theme("bad").problem.english(), mentions(file) && mentions(cause));
        CHECK_THROWS_WITH(start("bad"), listed_theme("bad").problem.english());
        CHECK(listed_theme("good").title == "Good");
    }
    CHECK_THROWS_WITH(start("nowhere"), mentions("bad, good, lantern-quay and snowbell-hollow"));
}

TEST_CASE("a player's theme with a shipped one's name can be played, and so can the shipped one") {
    const ThemeFolder folder;
    const auto [id, title, file, own_id] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"lantern-quay", "Lantern Quay", "lantern-quay.json", "own/lantern-quay"},
            {"snowbell-hollow", "Snowbell Hollow", "snowbell-hollow.JSON", "own/snowbell-hollow"},
            {"snowbell-hollow", "Snowbell Hollow", "Snowbell-Hollow.json", "Snowbell-Hollow"},
        }));
    ThemeFolder::add(file, changing(R"("title": "Mine")"));
    CHECK(listed_theme(id).title == title);
    CHECK(listed_theme(own_id).title == "Mine");
    for (const std::string& typed : {id, title, file, own_id}) {
        const auto session = start(typed);
        CHECK(session->title() == "Mine");
        CHECK(session->setup().theme == own_id);
    }
    CHECK(start("Built-in/" + title)->setup().theme == id);
    // Settings and rematches go by the stored id.
    CHECK(edition_with_theme(id).edition->theme.title == title);

    ThemeFolder::add(file, changing(R"("title": "Lantern Quay")"));
    CHECK(listed_theme(own_id).shares_title);
}

TEST_CASE("a theme is found however its name is typed, unless that could mean two") {
    const ThemeFolder folder;
    ThemeFolder::add("Old Town.Json", R"({"based_on": "Snowbell Hollow", "title": "First"})");
    for (const char* typed : {" old town ", "OLD-TOWN", "old_town.json"})
        CHECK(start(typed)->setup().theme == "Old Town");

    ThemeFolder::add("old-town.json", changing(R"("title": "Second")"));
    ThemeFolder::add("old-town.JSON", changing(R"("title": "Third")"));
    CHECK(start("Old Town")->title() == "First");
    CHECK(start("old-town")->title() == "Second");
    CHECK(start("old-town.JSON")->title() == "Third");
    CHECK_THROWS_WITH(start("oldtown"), mentions("could be Old Town, old-town or old-town.JSON"));
    CHECK_THROWS_WITH(start("built-in/old-town"), mentions("there is no theme"));
}

TEST_CASE("a theme's keywords are saved in their usual spelling, and its words as they were written") {
    const ThemeFolder folder;
    ThemeFolder::add("loose.json", changing(R"("title": " ART ", "motif": " Snow", "miniatures": "WINTER ",
                                               "decks": {"chest": {"pictures": {"0": " Ferry"}}},
                                               "colors": {"ink": " #102030 "},
                                               "squares": {"1": {"art": "Winter/Sleigh "}})"));
    ThemeFolder::add("exact.json", changing(R"("title": " ART ", "motif": "snow", "miniatures": "winter",
                                               "decks": {"chest": {"pictures": {"0": "ferry"}}},
                                               "colors": {"ink": "#102030"},
                                               "squares": {"1": {"art": "winter/sleigh"}})"));
    CHECK(*edition_with_theme("loose").data == *edition_with_theme("exact").data);
    CHECK(start("loose")->title() == " ART ");
}

TEST_CASE("a saved game keeps its theme and pictures when they are edited, and then removed") {
    const ThemeFolder folder;
    const std::string padding(GENERATE(0, 1, 2), ' ');
    const auto file =
        ThemeFolder::add("mine.json", changing(R"("title": "First", "centre_art": "été 1.png")"));
    ThemeFolder::add("été 1.png", png(4, 4, 200) + padding);
    REQUIRE(listed_theme("mine").title == "First");
    SavedGame saved(start("mine"));

    ThemeFolder::add("été 1.png", png(4, 4, 90));
    list_themes();
    const auto edited = start("mine");
    CHECK(red_in_the_middle(edition_of(*edited)) == 90);
    CHECK(edition_of(*edited).fingerprint != edition_of(*saved.original).fingerprint);

    std::filesystem::remove_all(file.parent_path());
    const auto loaded = saved.load_file();
    CHECK(loaded->title() == "First");
    CHECK(edition_of(*loaded).theme.pictures == edition_of(*saved.original).theme.pictures);
    CHECK(red_in_the_middle(edition_of(*loaded)) == 200);

    saved.json["data"]["pictures"]["été 1.png"] = "AAAA";
    CHECK_THROWS_WITH(saved.load_json(), mentions("data.theme.centre_art: été 1.png: it is not a PNG"));
}

TEST_CASE("a save stands in for its lost theme in a rematch") {
    Json data = standard_edition_json();
    data["theme"]["title"] = "Lost";
    saved_edition(Field(data), "lost");
    Setup rematch = start("lantern-quay")->setup();
    rematch.theme = "lost";
    CHECK(start_session(game_kind(), rematch)->title() == "Lost");
}

TEST_CASE("any words at all can be printed") {
    const std::string words = GENERATE(as<std::string>{}, "%s %n {} {0} ##", "雪の町 ثلج 🙂", "\u200B",
                                       "\u0301 \u200B", std::string(80, 'W'));
    Edition edition = standard_edition();
    edition.theme.centre_art.clear();
    edition.theme.title = edition.theme.squares.at(1).name = words;
    for (Theme::Cards& deck : edition.theme.decks) deck.name = deck.texts.at(0) = words;
    CHECK_NOTHROW(paint_everything(edition));
}

TEST_CASE("a mutated theme loads or is refused") {
    const ThemeFolder folder;
    const Json original = parse_json(read_file(resource_path("data/monopoly/themes/snowbell-hollow.json")));
    const Json places = original.flatten();
    const Json values =
        parse_json(R"([null, 7, -1e300, true, "", " ", "a.png", "#123456", "snow", "/", "\u0000",
                                       [], [[]], {}, {"0": 1}, {"name": "x"}])");
    const std::string sound_picture = png(6, 6, 99);
    Random random(5);
    const auto any_of = [&](const auto& all) {
        return std::next(all.begin(), random.below(std::ssize(all)));
    };
    std::set<bool> outcomes;
    for (int trial = 0; trial < 300; ++trial) {
        Json theme = original;
        Json::json_pointer place(any_of(places).key());
        if (random.below(3) == 0) place.pop_back();
        theme["centre_art"] = "a.png";
        if (trial % 2 == 0) theme["based_on"] = "lantern-quay";
        if (trial % 3 == 0) theme[place] = *any_of(values);
        std::string text = theme.dump();
        std::string picture = sound_picture;
        std::string& victim = trial % 3 == 1 ? text : picture;
        victim.at(random.below(std::ssize(victim))) = static_cast<char>(random.below(256));
        if (random.below(8) == 0) victim.resize(random.below(std::ssize(victim)));
        ThemeFolder::add("a.png", trial % 3 == 0 ? sound_picture : picture);
        const std::string file = ThemeFolder::add("mutant.json", text).string();

        CAPTURE(trial);
        const std::string problem = listed_theme("mutant").problem.english();
        outcomes.insert(problem.empty());
        if (!problem.empty()) CHECK_THAT(problem, mentions(file));
        if (problem.empty() && trial % 20 == 0) CHECK_NOTHROW(paint_everything(edition_of(*start("mutant"))));
    }
    CHECK(outcomes.size() == 2);
}

}  // namespace
}  // namespace parlor::monopoly
