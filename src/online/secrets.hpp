// The codes that invite people to a table, and the tokens that bring them back to it.
#pragma once

#include <string>
#include <string_view>

namespace parlor::online {

/// Without vowels, no code spells a word, and no letter looks like a digit.
inline constexpr std::string_view code_letters = "BCDFGHJKLMNPQRSTVWXZ";
inline constexpr std::size_t code_length = 8;

/// `prefix` must be shorter than a code, and made of its letters.
std::string fresh_code(std::string_view prefix = {});
/// The code that was typed, whatever its case, spaces and hyphens. Throws an Error if it cannot be one.
std::string read_code(std::string_view typed);
/// "BKTR-MXSD", to be read aloud.
std::string spoken_code(std::string_view code);

/// 128 random bits, in hexadecimal.
std::string fresh_token();
bool is_token(std::string_view text);
/// What a host keeps of a token, so that its files give nobody a seat.
std::string digest_of(std::string_view token);

}  // namespace parlor::online
