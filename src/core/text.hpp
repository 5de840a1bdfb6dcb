#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// 1500 is "1,500".
std::string grouped(std::int64_t number);

/// 1500 is "$1,500".
std::string dollars_text(std::int64_t amount);

/// "1 house", "2 houses". `plural` is for a noun that does not just add an s.
std::string counted(std::int64_t count, std::string_view noun, std::string_view plural = {});

std::string capitalised(std::string_view words);

/// "a, b and c".
std::string listed_text(const std::vector<std::string>& items);

}  // namespace parlor
