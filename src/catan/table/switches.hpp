#pragma once

#include "scene/switch.hpp"

namespace parlor::catan {

inline constexpr scene::Switch auto_decline{"auto_decline", "Decline what I cannot pay",
                                            "You are not asked about offers that want cards which you lack."};
inline constexpr scene::Switch curtains{"curtains", "Hide hands between players",
                                        "A hand stays face down until its owner has taken the screen.", true};

}  // namespace parlor::catan
