// Numbers as the review prints them.
#pragma once

#include <string>

#include "review/story.hpp"

namespace parlor::review {

/// "$1,250" or "34", rounded.
std::string amount_text(const Wording& wording, double amount);
/// "+$120" or "−3.5".
std::string balance_text(const Wording& wording, double amount);
/// At most five letters: "$850", "$1.2k", "$12k".
std::string short_text(const Wording& wording, double amount);
/// Only a certainty reads as 0% or 100%.
std::string percent_text(float chance);

}  // namespace parlor::review
