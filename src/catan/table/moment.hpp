#pragma once

#include "catan/text/game_info.hpp"
#include "scene/timeline.hpp"

namespace parlor::catan {

using Moment = scene::Moment<Event, TableView>;
using scene::showing;

}  // namespace parlor::catan
