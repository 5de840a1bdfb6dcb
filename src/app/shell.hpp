// The whole desktop game but the window: input goes in, and frames come out. Tests drive it with no display.
#pragma once

#include "app/play_screen.hpp"
#include "app/save_file.hpp"

namespace parlor::app {

struct ShellOptions {
    scene::Pace pace;
    std::optional<SaveFile> save;  ///< Written as a game starts, after every turn, and by `close`.
    std::optional<int> turns;      ///< Finish after this many.
    bool finish_when_over = false;
    std::optional<std::uint64_t> seed;  ///< For the games started from the menu; otherwise each is fresh.
};

class Shell {
public:
    /// Opens on `session`, or without one on the menu. `games` must outlive it.
    Shell(render::Assets& assets, audio::Mixer& mixer, std::span<const scene::GameModule> games,
          ShellOptions options, std::unique_ptr<Session> session);

    /// What the setup screen first shows for this kind of game.
    void suggest(const GameKind& kind, const Setup& setup);

    ui::Kit& kit() { return kit_; }
    const scene::Camera& camera() const { return stage_.camera(); }
    /// The game in play or waiting behind the menu, if any.
    const Session* session() const { return play_ ? &play_->table().session() : nullptr; }

    const render::Frame& run_frame(glm::ivec2 pixels, float seconds);
    /// Whether the next frame would be the same as the last, unless input comes.
    bool idle() const { return frame_.at_rest && !kit_.busy() && warning_seconds_ <= 0; }
    bool instant() const { return context_.pace.instant; }
    void set_pace(scene::Pace pace) { context_.pace = pace; }
    bool finished() const { return finished_; }

    /// Does nothing without a game or a file for it. Throws an Error if it cannot.
    void save();
    /// Quits, after asking if that would lose a game. A second request while it asks is a yes.
    void request_quit();
    /// Stops play and saves.
    void close();

private:
    Screen& screen() { return front_ ? *front_ : *play_; }
    const scene::GameModule& module_of(const GameKind& kind) const;
    bool would_lose_a_game(const Next& next);
    void follow(Next next);
    std::uint64_t next_seed() const;
    void begin(Plan plan);
    void play(std::unique_ptr<Session> session);
    bool after_turn();
    /// Returns whether the game is now safe in a file.
    bool save_or_warn();
    void warn(std::string text);

    std::span<const scene::GameModule> games_;
    ShellOptions options_;
    scene::Stage stage_;
    ui::Kit kit_;
    Context context_;
    Plan draft_;   ///< What the setup screen edits.
    Plan played_;  ///< What a rematch repeats.
    std::unique_ptr<PlayScreen> play_;
    std::unique_ptr<Screen> front_;  ///< Shown instead of the game, if there is one.
    std::optional<Next> unconfirmed_;
    render::Frame frame_;
    std::string warning_;
    float warning_seconds_ = 0;
    int turns_played_ = 0;
    int games_begun_ = 0;
    bool finished_ = false;
};

}  // namespace parlor::app
