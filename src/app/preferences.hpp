#pragma once

#include "app/notices.hpp"
#include "app/screen.hpp"
#include "app/settings.hpp"
#include "app/work_queue.hpp"

namespace parlor::app {

/// Puts the settings into effect, and writes them when the player changes one.
class Preferences {
public:
    /// Without a file they last for this run. A `pace` from the command line is not remembered.
    Preferences(Games games, std::optional<std::filesystem::path> file, std::optional<scene::Pace> pace,
                Context& context, Notices& notices);

    /// Call it in every frame.
    void follow();
    void remember_setup(const GameKind& kind, Setup setup);
    /// The one that was last played, or else the game's own.
    Setup setup_for(const GameKind& kind) const;

    bool busy() const { return queue_.busy(); }
    void finish() { queue_.finish(); }

private:
    Games games_;
    std::optional<std::filesystem::path> file_;
    Context& context_;
    Notices& notices_;
    Settings settings_;
    Settings written_;
    scene::Pace pace_seen_;
    bool warned_ = false;
    WorkQueue queue_;
};

}  // namespace parlor::app
