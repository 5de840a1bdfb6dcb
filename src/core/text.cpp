#include "core/text.hpp"

#include <fmt/core.h>

namespace parlor {

std::string grouped(std::int64_t number) {
    if (number > -1000 && number < 1000) return std::to_string(number);
    return fmt::format("{},{:03}", grouped(number / 1000), std::abs(number % 1000));
}

std::string dollars_text(std::int64_t amount) {
    return (amount < 0 ? "-$" : "$") + grouped(std::abs(amount));
}

std::string counted(std::int64_t count, std::string_view noun, std::string_view plural) {
    if (count != 1 && !plural.empty()) return fmt::format("{} {}", grouped(count), plural);
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string capitalised(std::string_view words) {
    std::string text(words);
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string listed_text(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) {
        if (!text.empty()) text += &item == &items.back() ? " and " : ", ";
        text += item;
    }
    return text;
}

}  // namespace parlor
