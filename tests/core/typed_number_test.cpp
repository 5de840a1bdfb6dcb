#include "core/typed_number.hpp"

#include <algorithm>
#include <limits>

#include "parlor/core/random.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

constexpr std::int64_t least = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();

std::int64_t read_any(std::string_view text) {
    return read_typed_number(text, least, most);
}

void check_reads(std::int64_t number, std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
        CAPTURE(text);
        CHECK(read_any(text) == number);
    }
}

void check_refuses(const std::string& cause, std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
        CAPTURE(text);
        CHECK_THROWS_WITH(read_any(text), cause);
    }
}

}  // namespace

TEST_CASE("a typed number is read in any country's style") {
    check_reads(1500, {"1500", "1,500", "1.500", "1 500", "1\u00A0500", "1\u202F500", "1\u2009500", "1'500",
                       "1’500"});
    check_reads(1500,
                {"1500,00", "1500.0", "1500.", "1.500,00", "1,500.00", "1 500,000", "1500.-", "1'500.–"});
    check_reads(
        1500, {"$1500", "$ 1,500", "1500$", "1.500,00 €", "1500,- €", "£1,500", "+1500", "+$1500", "$+1500"});
    check_reads(1500, {"  1500\t", "\u00A01500\u00A0", "01500", "1.5K", "1,5k", "1.50 k", "$1.5k", "1,5k€"});
    check_reads(2000, {"2.000", "2,000", "2k", "2.0k"});
    check_reads(125, {"0.125k", ".125k"});
    check_reads(12'345'000, {"1,23,45,000", "12.345.000", "12 345k", "12,345.0k"});
    check_reads(10, {"010", "10,00"});
    check_reads(0, {"0", "-0", "0.000", "0,00", "0k"});
    check_reads(-1500, {"-1,500", "−1500", "-$1,500", "$-1.5k"});
}

TEST_CASE("a typed number that is unclear or not whole is refused with the cause") {
    check_refuses("Enter a number.", {"", "  ", "\u00A0"});
    check_refuses("That is not a number.",
                  {"abc", "$", "k", "-", ".", "0x10", "1e3", "2kk", "$5$", "--5", "+-5", "5-", "1/2"});
    check_refuses("That is not a whole number.",
                  {"1500,50", "1.5", "1,500.01", "0.500", ".5", "1 500,250", "0.0005k"});
    check_refuses("The separators are unclear. Use digits alone.",
                  {"1,50,0", "1.500k", "15 00", "1500.000", "2,0000", "1,,500", "1,500 000", "1.500.00",
                   "123,45,000", "1,500,00,000", "0 500", "'500", "1,500.000,00"});
}

TEST_CASE("a typed number out of range is refused, and never clamped or wrapped") {
    CHECK(read_typed_number("100", 100, 50'000) == 100);
    CHECK(read_typed_number("50k", 100, 50'000) == 50'000);
    for (const char* text :
         {"99", "50,001", "-100", "4294967396", "18446744073709551716", "99999999999999999k"}) {
        CHECK_THROWS_WITH(read_typed_number(text, 100, 50'000), "Enter a number from 100 to 50,000.");
    }
    CHECK(read_any(parlor::number(least).english()) == least);
    CHECK(read_any(parlor::number(most).english()) == most);
    CHECK(read_typed_unsigned("18,446,744,073,709,551,615") == std::numeric_limits<std::uint64_t>::max());
    CHECK_THROWS_AS(read_typed_unsigned("18446744073709551616"), Error);
    CHECK_THROWS_AS(read_typed_unsigned("-1"), Error);
}

TEST_CASE("any number reads back from each way of grouping it") {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const auto number = static_cast<std::int64_t>(random.next()) >> random.between(0, 62);
        for (const char mark : {',', '.', ' ', '\''}) {
            std::string text = parlor::number(number).english();
            std::ranges::replace(text, ',', mark);
            REQUIRE(read_any(text) == number);
            REQUIRE(read_any(text + (mark == ',' ? ".00" : ",00")) == number);
        }
    }
}

TEST_CASE("a typed decimal takes a point or a comma, and refuses a comma that could mark thousands") {
    const auto read = [](std::string_view text) { return read_typed_decimal(text, 0.1F, 1000); };
    for (const char* text : {"0.125", "0,125", ",125", " +0.125 ", "1.25e-1"}) CHECK(read(text) == 0.125F);
    for (const char* text : {"1000", "01000", "1 000", "1k", "1000,0"}) CHECK(read(text) == 1000);
    CHECK(read("1.500") == 1.5F);
    CHECK(read("0.1") == 0.1F);
    CHECK_THROWS_WITH(read("1,000"), mentions("The comma is unclear"));
    for (const char* text : {"0", "-1", "1000.1", "1e99"})
        CHECK_THROWS_WITH(read(text), "Enter a number from 0.1 to 1000.");
    for (const char* text : {"nan", "inf", "0x1.8p1", "1.2.3", "1.5 fast"})
        CHECK_THROWS_WITH(read(text), "That is not a number.");
}
