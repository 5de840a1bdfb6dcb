#pragma once

#include "scene/switch.hpp"

namespace parlor::catan {

inline constexpr scene::Switch auto_decline{
    "auto_decline", phrase("Decline what I cannot pay"),
    phrase("You are not asked about offers that want cards which you lack.")};
inline constexpr scene::Switch curtains{
    "curtains", phrase("Hide hands between players"),
    phrase("A hand stays face down until its owner has taken the screen."), true};

}  // namespace parlor::catan
