#include "monopoly/art/paint.hpp"

#include <glm/common.hpp>
#include <set>

#include "monopoly/art/layout.hpp"
#include "parlor/core/error.hpp"
#include "support/catch.hpp"

namespace parlor::monopoly {
namespace {

constexpr int pixels = 666;  // 50 to a square.
constexpr float pixel_size = 2 * layout::board_half / pixels;

const std::uint8_t* pixel_at(const render::Image& image, int x, int y) {
    return &image.pixels.at(std::size_t{4} * (y * image.width + x));
}

std::uint32_t color_at(const render::Image& image, int x, int y) {
    const std::uint8_t* pixel = pixel_at(image, x, y);
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

int alpha_at(const render::Image& image, int x, int y) {
    return pixel_at(image, x, y)[3];
}

std::uint32_t color_on_board(const render::Image& board, glm::vec2 place) {
    const glm::ivec2 pixel((place + layout::board_half) / pixel_size);
    return color_at(board, pixel.x, pixel.y);
}

bool is_on(Square square, int x, int y) {
    const glm::vec2 place = (glm::vec2(x, y) + 0.5F) * pixel_size - layout::board_half;
    const glm::vec2 beyond = glm::abs(place - layout::centre(square)) - layout::size(square) / 2.0F;
    return beyond.x < 0 && beyond.y < 0;
}

TEST_CASE("the board is square and opaque") {
    const render::Image board = paint_board(standard_edition(), 301);
    REQUIRE(board.width == 301);
    REQUIRE(board.height == 301);
    int see_through = 0;
    for (std::size_t i = 3; i < board.pixels.size(); i += 4) see_through += board.pixels[i] != 255;
    CHECK(see_through == 0);
}

TEST_CASE("each street's band has its group's colour") {
    const Edition& edition = standard_edition();
    const render::Image board = paint_board(edition, pixels);
    for (const Square street : edition.board.streets) {
        CAPTURE(street);
        const glm::vec2 band = layout::centre(street) -
                               layout::outward(street) * (layout::square_depth - layout::band_depth) / 2.0F;
        const std::uint32_t color = edition.theme.group(edition.board[street]).color;
        CHECK(color_on_board(board, band + layout::forward(street) * 0.35F) == color);
        CHECK(color_on_board(board, band - layout::forward(street) * 0.35F) == color);
    }
}

TEST_CASE("a very long name stays inside its square") {
    const Square square = GENERATE(0, 1, 2, 10, 15, 20, 39);
    const std::string name =
        GENERATE(std::string(60, 'W'), "The Old Road That Winds Down To The Sea At Last");
    CAPTURE(square, name);
    Edition edition = standard_edition();
    edition.theme.centre_art.clear();
    const render::Image before = paint_board(edition, pixels);
    edition.theme.squares.at(square).name = name;
    const render::Image after = paint_board(edition, pixels);

    int changed_inside = 0;
    int changed_outside = 0;
    for (int y = 0; y < pixels; ++y) {
        for (int x = 0; x < pixels; ++x) {
            if (color_at(before, x, y) == color_at(after, x, y)) continue;
            ++(is_on(square, x, y) ? changed_inside : changed_outside);
        }
    }
    CHECK(changed_inside > 0);
    CHECK(changed_outside == 0);
}

TEST_CASE("every card paints, with rounded corners and a look of its own") {
    std::set<std::vector<std::uint8_t>> looks;
    const auto check = [&](const render::Image& card) {
        REQUIRE(card.width == 560);
        REQUIRE(card.height == 800);
        CHECK(alpha_at(card, 0, 0) == 0);
        CHECK(alpha_at(card, 280, 0) == 255);
        CHECK(looks.insert(card.pixels).second);
    };
    for (const Deck deck : both_decks) {
        check(paint_card_back(standard_edition(), deck));
        for (int card = 0; card < cards_per_deck; ++card)
            check(paint_card_face(standard_edition(), deck, card));
    }
}

TEST_CASE("the mortgage veil lets the square show through") {
    const render::Image veil = paint_mortgage_veil(standard_edition().theme);
    CHECK(alpha_at(veil, 128, 120) > 64);
    CHECK(alpha_at(veil, 128, 120) < 160);
}

TEST_CASE("no name or picture is printed under the rent on an owner's tag") {
    Edition bare = standard_edition();
    for (Theme::Place& place : bare.theme.squares) place = {"."};
    const render::Image printed = paint_board(standard_edition(), pixels);
    const render::Image blank = paint_board(bare, pixels);
    int changed = 0;
    for (const Square deed : bare.board.deeds) {
        for (int step = -18; step <= 18; ++step) {
            const glm::vec2 place = layout::tag_centre(deed) + glm::vec2{0.02F * step, 0.15F};
            changed += color_on_board(printed, place) != color_on_board(blank, place);
        }
    }
    CHECK(changed == 0);
}

TEST_CASE("tags that say different things look different") {
    using Kind = TagDesign::Kind;
    const std::vector<glm::vec2> up{{0, -1}, {1, 1}, {-1, 1}};
    const std::vector<glm::vec2> down{{0, 1}, {-1, -1}, {1, -1}};
    std::set<std::vector<std::uint8_t>> looks;
    for (const TagDesign& design : {TagDesign{0xE69F00, up, Kind::sum, 10},
                                    {0xE69F00, up, Kind::sum, 1100},
                                    {0xE69F00, up, Kind::times_roll, 10},
                                    {0xE69F00, up, Kind::mortgaged, 10},
                                    {0xE69F00, down, Kind::sum, 10},
                                    {0x56B4E9, up, Kind::sum, 10}})
        CHECK(looks.insert(paint_tag(design).pixels).second);
}

TEST_CASE("a name in another script is printed in its own letters, and not as boxes") {
    const auto deed_named = [](const std::string& name) {
        Edition edition = standard_edition();
        edition.theme.squares.at(1).name = name;
        return paint_deed(edition, 1, false).pixels;
    };
    const bool chinese_names_differ = deed_named("小明") != deed_named("大海");
    const bool hebrew_names_differ = deed_named("שרה") != deed_named("דנה");
    CHECK(chinese_names_differ);
    CHECK(hebrew_names_differ);
}

TEST_CASE("what is printed is in the language that it is given") {
    const Language pseudo(PARLOR_TEST_CATALOGS, "pseudo");
    const Edition& edition = standard_edition();
    const auto is_translated = [&](auto paint) { return paint(pseudo).pixels != paint(Language{}).pixels; };
    CHECK(is_translated([&](const Language& in) { return paint_board(edition, 200, in); }));
    CHECK(is_translated([&](const Language& in) { return paint_card_face(edition, Deck::chance, 0, in); }));
    CHECK(is_translated([&](const Language& in) { return paint_card_back(edition, Deck::chest, in); }));
    CHECK(is_translated([&](const Language& in) { return paint_deed(edition, 1, false, in); }));
    CHECK(is_translated([&](const Language& in) { return paint_bill(edition.theme, 0, 1, in); }));
    CHECK(is_translated([&](const Language& in) { return paint_title(edition.theme, {3, 1}, in); }));
    const TagDesign mortgaged{0xE69F00, {}, TagDesign::Kind::mortgaged, 0};
    CHECK(is_translated([&](const Language& in) { return paint_tag(mortgaged, in); }));
}

TEST_CASE("a theme needs no pictures") {
    Edition edition = standard_edition();
    edition.theme.centre_art.clear();
    for (Theme::Place& place : edition.theme.squares) place.art.clear();
    for (Theme::Cards& deck : edition.theme.decks) deck.art.clear();
    CHECK(color_on_board(paint_board(edition, pixels), {0, 0}) == edition.theme.field);
    CHECK_NOTHROW(paint_card_face(edition, Deck::chance, 0));
    CHECK_NOTHROW(paint_card_back(edition, Deck::chance));
}

TEST_CASE("a missing picture is named in the error") {
    Edition edition = standard_edition();
    edition.theme.squares.at(5).art = "zeppelin";
    CHECK_THROWS_AS(paint_board(edition, 64), Error);
    CHECK_THROWS_WITH(paint_board(edition, 64), mentions("assets/art/zeppelin.png"));
}

}  // namespace
}  // namespace parlor::monopoly
