// What is wrong with the frame that was drawn last, in words.
#pragma once

#include <set>

#include "app/shell.hpp"

namespace parlor::app {

/// Widgets, panels and texts that overlap, are cut off or leave the window. Only `names` may be shortened.
std::vector<std::string> layout_faults_of(const ui::Kit& kit,
                                          const std::set<std::string, std::less<>>& names);

/// Panels and texts that hide a part of the board, and parts of it that are out of the window. Dialogs do not
/// count.
std::vector<std::string> board_faults_of(Shell& shell);

}  // namespace parlor::app
