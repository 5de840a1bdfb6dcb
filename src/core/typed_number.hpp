// Numbers as people write them, in fields and in flags.
#pragma once

#include <cstdint>
#include <string_view>

namespace parlor {

/// Reads a whole number in any country's style: "1,500", "1.500,00", "1 500 €", "1'500.-" and "1,5k" are all
/// 1500. It is always decimal, and is never rounded or clamped. Text that is empty, unclear, not whole or out
/// of range throws an Error with a short cause, in lower case, that does not repeat the text.
std::int64_t read_typed_number(std::string_view text, std::int64_t lowest, std::int64_t highest);

/// The same for any 64-bit number from zero up, such as a seed.
std::uint64_t read_typed_unsigned(std::string_view text);

}  // namespace parlor
