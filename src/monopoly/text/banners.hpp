#pragma once

#include <optional>

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

/// The seat that a rare, great event is about. Other events get no banner.
std::optional<Seat> banner_seat(const GameInfo& game, const Event& event);

struct BannerText {
    Message headline;
    Message sentence;
};

/// The event must be the call of time, or have a `banner_seat`. `player` is that seat's name, which the
/// caller may have shortened.
BannerText banner_text(const GameInfo& game, const Event& event, const Message& player);

}  // namespace parlor::monopoly
