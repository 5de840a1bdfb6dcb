#pragma once

#include <array>

#include "app/screen.hpp"

namespace parlor::app {

/// Asks a person what their own dice show, and gives the table the answer.
class DiceEntry {
public:
    /// The table must have a thrower.
    void run(Context& context, scene::TableControls& table);

private:
    std::array<int, 3> faces_{};  ///< Each is 0 until it is chosen.
};

}  // namespace parlor::app
