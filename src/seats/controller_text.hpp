#pragma once

#include "parlor/core/message.hpp"
#include "seats/controller.hpp"

namespace parlor {

/// "Human", "Easy bot" and so on.
Message label_of(Controller controller);
/// "Human", "Easy" and so on.
Message short_label_of(Controller controller);
/// How a level of bot plays, in a line.
Message description_of(Level level);

}  // namespace parlor
