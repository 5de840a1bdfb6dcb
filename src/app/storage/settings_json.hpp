// The settings as JSON, with every key in lower case.
#pragma once

#include "app/storage/settings.hpp"

namespace parlor::app {

/// The default stands in for each bad field, whose name and fault are added to `faults`.
Settings read_settings(Games games, const Field& fields, std::vector<Message>& faults);
Json settings_json(Games games, const Settings& settings);

}  // namespace parlor::app
