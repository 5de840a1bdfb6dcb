#pragma once

#include "ui/style.hpp"

namespace parlor::app {

inline constexpr ui::Icon phone_icon{"\uf10b"};
inline constexpr ui::Icon globe_icon{"\uf0ac"};

}  // namespace parlor::app
