#pragma once

#include <cmath>

#include "parlor/core/message.hpp"

namespace parlor {

/// Only a certainty is 0% or 100%.
inline Message percent_text(float chance) {
    if (chance > 0 && chance < 0.005F) return msg_in("percentage", "<1%");
    if (chance < 1 && chance >= 0.995F) return msg_in("percentage", ">99%");
    return msg_in("percentage", "{number}%", {{"number", std::lround(100 * chance)}});
}

}  // namespace parlor
