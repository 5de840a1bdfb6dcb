// Moments, in the player's time zone and language.
#pragma once

#include <filesystem>

#include "parlor/core/message.hpp"

namespace parlor::app {

/// "3 March 2026"
Message day_of(std::filesystem::file_time_type moment);
/// "3 March 2026, 20:15"
Message date_of(std::filesystem::file_time_type moment);

}  // namespace parlor::app
