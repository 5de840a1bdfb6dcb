#pragma once

#include "app/notices.hpp"
#include "app/screen.hpp"
#include "host/saving/save_queue.hpp"
#include "ui/surface.hpp"

namespace parlor::app {

/// What the command line asks for. It holds until the player chooses otherwise, and is not remembered.
struct Overrides {
    std::optional<scene::Pace> pace;
    std::optional<render::Quality> quality;
};

/// Puts the settings into effect, and writes them when the player changes one.
class Preferences {
public:
    /// Without a file, the settings last for this run.
    Preferences(Games games, std::optional<std::filesystem::path> file, Overrides overrides, Context& context,
                ui::Surface& surface, Notices& notices);

    /// Applies and writes any change to the settings. Call it in every frame.
    void follow();
    void set_monitor_scale(float scale) { monitor_scale_ = scale; }
    void remember_setup(const NewGame& new_game);
    /// The setup that was last played, or else the game's own.
    NewGame setup_for(const GameModule& game) const;

    /// Why the latest change is not saved; empty if it is.
    Message fault() const { return queue_.fault(); }
    /// Tries a failed write again. Returns whether there was one.
    bool retry() { return queue_.retry(); }
    bool busy() const { return queue_.busy(); }
    void finish() { queue_.finish(); }

private:
    void put_into_effect();

    Games games_;
    std::optional<std::filesystem::path> file_;
    Context& context_;
    ui::Surface& surface_;
    Notices& notices_;
    Overrides overrides_;
    std::optional<scene::Pace> bot_pace_override_;
    Language language_;  ///< It has Parlor's own terms.
    bool familiar_terms_ = false;
    Settings written_;  ///< These were the last to be given to the queue.
    Settings stored_;   ///< The queue wrote these last. Only its jobs use them.
    float monitor_scale_ = 1;
    bool warned_ = false;
    SaveQueue queue_;
};

}  // namespace parlor::app
