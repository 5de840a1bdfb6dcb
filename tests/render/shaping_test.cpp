// The fallback tests need the system's DejaVu and WenQuanYi fonts, which tools/packages.txt lists.
#include "render/text/shaping.hpp"

#include <future>

#include "support/catch.hpp"

namespace parlor::render {
namespace {

std::vector<Glyph> glyphs_of(std::string_view text, Typeface typeface = Typeface::sans) {
    return shape(text, {typeface}).lines.at(0).glyphs;
}

float width_of(std::string_view text) {
    return shape(text, {}).width;
}

TEST_CASE("pairs of letters are kerned") {
    CHECK(width_of("AV") < width_of("A") + width_of("V") - 0.03F);
    CHECK(width_of("HH") == Approx(2 * width_of("H")));
}

TEST_CASE("tabular digits all have one width") {
    CHECK(width_of("111") < width_of("000") - 0.1F);
    CHECK(shape("111", {.tabular_digits = true}).width ==
          Approx(shape("000", {.tabular_digits = true}).width));
}

TEST_CASE("each typeface is one of Parlor's own fonts") {
    CHECK(metrics_of(Typeface::sans).cap_height == Approx(0.727).margin(0.002));
    CHECK(metrics_of(Typeface::serif_bold).cap_height == Approx(0.676).margin(0.002));
    CHECK(glyphs_of("a")[0].font != glyphs_of("a", Typeface::sans_semibold)[0].font);
    CHECK(glyphs_of("a", Typeface::sans_bold)[0].font != glyphs_of("a", Typeface::sans_semibold)[0].font);
    for (const std::string_view letter : {"ß", "ș", "ə", "ễ", "Ἀ", "ї", "қ", "€"}) {
        INFO(letter);
        CHECK(glyphs_of(letter)[0].font == glyphs_of("a")[0].font);
    }
}

TEST_CASE("a letter that Parlor's fonts lack comes from the system's") {
    const Typeface typeface = GENERATE(Typeface::sans, Typeface::serif_bold);
    const std::string letter = GENERATE("小", "م", "ש", "\U00010300");
    const ShapedText shaped = shape("a" + letter, {typeface});
    CHECK_FALSE(shaped.lacks_glyphs);
    const std::vector<Glyph>& glyphs = shaped.lines.at(0).glyphs;
    REQUIRE(glyphs.size() == 2);
    CHECK(glyphs[1].font != glyphs[0].font);
    CHECK(glyphs[1].index != 0);
}

TEST_CASE("a code that no font has is reported, and broken UTF-8 is still shown") {
    CHECK(shape("a\U0003FFFD", {}).lacks_glyphs);
    CHECK(glyphs_of("a\xFF").size() == 2);
}

TEST_CASE("a combining accent sits on its letter") {
    CHECK(width_of("Jose\u0301") == Approx(width_of("José")));
    CHECK(width_of("q\u0301") == Approx(width_of("q")));
    const std::vector<Grapheme> graphemes = graphemes_of("q\u0301a", Typeface::sans);
    REQUIRE(graphemes.size() == 2);
    CHECK(graphemes[0].end == 3);
}

TEST_CASE("Arabic letters join, and run from the right") {
    const std::vector<Glyph> joined = glyphs_of("ببب");
    REQUIRE(joined.size() == 3);
    for (const Glyph& glyph : joined) CHECK(glyph.index != glyphs_of("ب")[0].index);
    const std::vector<Grapheme> graphemes = graphemes_of("ببب", Typeface::sans);
    CHECK(graphemes.front().leading_edge == Approx(width_of("ببب")));
    CHECK(graphemes.back().trailing_edge == Approx(0).margin(0.001));
}

TEST_CASE("an English sentence runs from the left though it begins with a Hebrew name") {
    CHECK(glyphs_of("שרה pays.").back().index == glyphs_of(".")[0].index);
    CHECK(glyphs_of("שרה pays.").front().index == glyphs_of("ה")[0].index);
    CHECK(graphemes_of("שרה!", Typeface::sans).back().trailing_edge == Approx(0).margin(0.001));
}

TEST_CASE("lines break between words, and never inside a sum") {
    const ShapedText shaped = shape("pays $1,500", {.width = width_of("pays $1,5")});
    REQUIRE(shaped.lines.size() == 2);
    CHECK(shaped.lines[0].width == Approx(width_of("pays")).margin(0.02));
    CHECK(shaped.lines[1].width == Approx(width_of("$1,500")));
    CHECK(shape("小明小明小明", {.width = 2.1F, .splits_words = false}).lines.size() == 3);
}

TEST_CASE("a word that is too long is split only if the format allows it") {
    CHECK(shape("WWWWWWWW", {.width = 3}).width <= 3);
    CHECK(shape("WWWWWWWW", {.width = 3, .splits_words = false}).lines.size() == 1);
}

TEST_CASE("text beyond the last line ends in an ellipsis, between graphemes") {
    std::string accents;
    for (int count = 0; count < 40; ++count) accents += "q\u0301";
    const int most_lines = GENERATE(1, 2);
    const ShapedText shaped = shape(accents, {.width = 5, .most_lines = most_lines});
    CHECK(std::ssize(shaped.lines) == most_lines);
    CHECK(shaped.width <= 5);
    CHECK(shaped.shortened.ends_with("q\u0301…"));
    CHECK(shape("q", {.width = 5, .most_lines = most_lines}).shortened.empty());
}

TEST_CASE("several threads can shape at once") {
    const auto total_width = [] {
        float total = 0;
        for (int count = 0; count < 200; ++count) total += width_of("小 م " + std::to_string(count));
        return total;
    };
    auto other = std::async(std::launch::async, total_width);
    const float here = total_width();
    CHECK(here == other.get());
}

}  // namespace
}  // namespace parlor::render
