#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// How to play the game on a table, how to use the table, and the keys.
class HelpDialog {
public:
    explicit HelpDialog(const scene::Table& table);

    /// Returns whether it stays open.
    bool run(Context& context);

private:
    Message title_;
    std::vector<Chapter> chapters_;
    std::size_t open_ = 0;  ///< One past the chapters is the list of keys.
};

}  // namespace parlor::app
