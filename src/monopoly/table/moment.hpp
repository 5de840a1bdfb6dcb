#pragma once

#include "monopoly/text/game_info.hpp"
#include "scene/timeline.hpp"

namespace parlor::monopoly {

using Timeline = scene::Timeline<Event, TableView>;
using Moment = Timeline::Moment;
using scene::showing;

}  // namespace parlor::monopoly
