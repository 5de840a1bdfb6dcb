#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace parlor {

/// 1500 is "1,500".
std::string grouped(std::int64_t number);

/// 1500 is "$1,500".
std::string dollars(std::int64_t amount);

/// "1 house", "2 houses".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace parlor
