// Numbers as the review shows them.
#pragma once

#include "review/story.hpp"
#include "text/percent.hpp"

namespace parlor::review {

/// Rounds to one decimal place: "3.5" or "4.0".
Message decimal_text(double value);
/// Rounds to a whole amount: "$1,250" or "34".
Message amount_text(const Wording& wording, double amount);
/// Shows the sign too: "+$120", "−3.5" or "+$12k".
Message balance_text(const Wording& wording, double amount);
/// Takes about five letters at most: "$850", "$1.2k" or "$12k".
Message short_text(const Wording& wording, double amount);

}  // namespace parlor::review
