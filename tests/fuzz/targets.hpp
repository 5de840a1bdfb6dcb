// Each gives one kind of input to the program, and returns whether it was accepted.
// A refusal that is not an Error naming the file, or an accepted game that cannot go on, is thrown.
#pragma once

#include <string_view>

namespace parlor::fuzz {

bool try_save(std::string_view text);
bool try_map(std::string_view text);
bool try_settings(std::string_view text);
/// Any number of lines. Those that could name a file are left out. It is accepted if every line is.
bool try_protocol(std::string_view text);

}  // namespace parlor::fuzz
