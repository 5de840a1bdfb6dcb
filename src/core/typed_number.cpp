#include "core/typed_number.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "core/parse.hpp"
#include "core/spelling.hpp"
#include "parlor/core/assert.hpp"

namespace parlor {
namespace {

using Spellings = std::span<const std::string_view>;

constexpr auto apostrophes = std::to_array<std::string_view>({"'", "’"});
constexpr auto currencies =
    std::to_array<std::string_view>({"$", "€", "£", "¥", "₹", "₽", "₩", "₺", "₪", "₴"});
constexpr auto pluses = std::to_array<std::string_view>({"+"});
constexpr auto minuses = std::to_array<std::string_view>({"-", "−"});
constexpr auto thousands = std::to_array<std::string_view>({"k", "K"});
constexpr auto no_cents = std::to_array<std::string_view>({".-", ",-", ".--", ",--", ".–", ",–"});
constexpr std::string_view decimal_digits = "0123456789";

NumberError not_a_number() {
    return {"bad_number", msg("That is not a number."), msg("not a number")};
}

NumberError unclear_separators() {
    return {"bad_number", msg("The separators are unclear. Use digits alone."),
            msg("the separators are unclear: use digits alone")};
}

NumberError out_of_range(const Message& lowest, const Message& highest) {
    return {"out_of_range",
            msg("Enter a number from {lowest} to {highest}.", {{"lowest", lowest}, {"highest", highest}}),
            msg("must be from {lowest} to {highest}", {{"lowest", lowest}, {"highest", highest}})};
}

/// Removes one of the spellings from the front, and says whether there was one.
bool take_prefix(std::string_view& text, Spellings spellings) {
    const auto found =
        std::ranges::find_if(spellings, [&](std::string_view one) { return text.starts_with(one); });
    if (found != spellings.end()) text.remove_prefix(found->size());
    return found != spellings.end();
}

bool take_suffix(std::string_view& text, Spellings spellings) {
    const auto found =
        std::ranges::find_if(spellings, [&](std::string_view one) { return text.ends_with(one); });
    if (found != spellings.end()) text.remove_suffix(found->size());
    return found != spellings.end();
}

/// The runs of digits, and the mark between each two: a comma, a point, a space or an apostrophe.
struct DigitGroups {
    std::vector<std::string_view> runs;
    std::string marks;
};

DigitGroups split_groups(std::string_view text) {
    if (text.find_first_of(decimal_digits) == std::string_view::npos) throw not_a_number();
    DigitGroups groups;
    while (true) {
        groups.runs.push_back(text.substr(0, text.find_first_not_of(decimal_digits)));
        text.remove_prefix(groups.runs.back().size());
        if (text.empty()) return groups;
        if (text.front() == ',' || text.front() == '.') {
            groups.marks += text.front();
            text.remove_prefix(1);
        } else if (trimmed(text).data() != text.data()) {
            groups.marks += ' ';
            text = trimmed(text);
        } else if (take_prefix(text, apostrophes)) {
            groups.marks += '\'';
        } else {
            throw not_a_number();
        }
    }
}

bool all_zeros(std::string_view run) {
    return run.find_first_not_of('0') == std::string_view::npos;
}

/// Whether the last mark is the decimal one. A lone comma or point before three digits marks thousands.
bool ends_in_decimals(const DigitGroups& groups, bool in_thousands) {
    if (!groups.marks.ends_with(',') && !groups.marks.ends_with('.')) return false;
    if (groups.marks.size() > 1) return groups.marks.front() != groups.marks.back();
    if (groups.runs.back().size() < 3 || all_zeros(groups.runs.front())) return true;
    if (in_thousands) throw unclear_separators();  // "1.500k" is 1,500 to some and 1,500,000 to others.
    return false;
}

/// Whether one kind of mark parts the digits in threes, or in India's twos before a last three.
bool well_grouped(const DigitGroups& groups) {
    if (groups.marks.empty()) return true;
    if (groups.marks.find_first_not_of(groups.marks.front()) != std::string::npos) return false;
    const std::size_t width = groups.runs[1].size();
    if (groups.runs.back().size() != 3 || (width != 2 && width != 3)) return false;
    if (all_zeros(groups.runs.front()) || groups.runs.front().size() > width) return false;
    return std::all_of(groups.runs.begin() + 1, groups.runs.end() - 1,
                       [&](auto run) { return run.size() == width; });
}

/// The number in plain decimal digits, after a minus if it is below zero.
std::string plain_digits(std::string_view text) {
    text = trimmed(text);
    if (text.empty()) throw NumberError("bad_number", msg("Enter a number."), msg("a number is needed"));

    const bool has_currency = take_prefix(text, currencies) || take_suffix(text, currencies);
    text = trimmed(text);
    const bool negative = !take_prefix(text, pluses) && take_prefix(text, minuses);
    text = trimmed(text);
    if (!has_currency) take_prefix(text, currencies);
    const bool in_thousands = !take_suffix(text, no_cents) && take_suffix(text, thousands);
    text = trimmed(text);

    DigitGroups groups = split_groups(text);
    std::string decimals;
    if (ends_in_decimals(groups, in_thousands)) {
        decimals = groups.runs.back();
        groups.runs.pop_back();
        groups.marks.pop_back();
    }
    if (!well_grouped(groups)) throw unclear_separators();

    std::string whole = "0";
    for (const std::string_view run : groups.runs) whole += run;
    if (in_thousands) {
        decimals += "000";
        whole += decimals.substr(0, 3);
        decimals.erase(0, 3);
    }
    if (!all_zeros(decimals))
        throw NumberError("bad_number", msg("That is not a whole number."), msg("not a whole number"));
    return negative && !all_zeros(whole) ? "-" + whole : whole;
}

}  // namespace

std::int64_t read_typed_number(std::string_view text, std::int64_t lowest, std::int64_t highest) {
    std::int64_t value = 0;
    if (parse_within(plain_digits(text), lowest, highest, value)) return value;
    throw out_of_range(number(lowest), number(highest));
}

std::uint64_t read_typed_unsigned(std::string_view text) {
    constexpr std::uint64_t highest = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t number = 0;
    if (parse_within<std::uint64_t>(plain_digits(text), 0, highest, number)) return number;
    throw out_of_range(verbatim("0"), verbatim(std::to_string(highest)));
}

float read_typed_decimal(std::string_view text, float lowest, float highest) {
    PARLOR_ASSERT(lowest <= highest);
    text = trimmed(text);
    take_prefix(text, pluses);
    std::string plain(text);
    if (text.find_first_of(".,eE") == std::string_view::npos) plain = plain_digits(text);
    if (const std::size_t comma = plain.find(','); comma != std::string::npos) {
        // "1,000" is one to some and a thousand to others.
        if (plain.size() - comma == 4 && text.find_first_of("123456789") < comma)
            throw NumberError("bad_number",
                              msg("The comma is unclear. Use a decimal point, or digits alone."),
                              msg("the comma is unclear: use a decimal point, or digits alone"));
        plain[comma] = '.';
    }
    constexpr double most = std::numeric_limits<double>::max();
    if (double any = 0; !parse_within(plain, -most, most, any)) throw not_a_number();
    if (float number = 0; parse_within(plain, lowest, highest, number)) return number;
    throw out_of_range(verbatim(fmt::format("{}", lowest)), verbatim(fmt::format("{}", highest)));
}

}  // namespace parlor
