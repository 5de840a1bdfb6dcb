#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "parlor/core/assert.hpp"
#include "parlor/core/play.hpp"

namespace parlor {

/// Who makes a seat's decisions: a person, or a bot of some level.
class Controller {
public:
    constexpr Controller() = default;
    constexpr Controller(Level bot) : bot_(bot) {}

    constexpr bool is_bot() const { return bot_.has_value(); }
    constexpr bool is_yardstick() const { return bot_ && parlor::is_yardstick(*bot_); }
    Level level() const {
        PARLOR_ASSERT(bot_.has_value());
        return *bot_;
    }

    bool operator==(const Controller&) const = default;

private:
    std::optional<Level> bot_;
};

inline constexpr Controller human;

/// "human" or the bot's level, as saved games and command lines spell it.
std::string_view name_of(Controller controller);
std::optional<Controller> controller_named(std::string_view name);
std::vector<std::string_view> controller_names();

}  // namespace parlor
