// The whole desktop game but the window: input goes in, and frames come out. Tests drive it with no display.
#pragma once

#include "app/dialogs/help_dialog.hpp"
#include "app/notices.hpp"
#include "app/online/visit/online_tables.hpp"
#include "app/preferences.hpp"
#include "app/screens/play_screen.hpp"
#include "core/pool.hpp"
#include "match/choice.hpp"
#include "records/grader.hpp"
#include "text/language.hpp"
#include "ui/surface.hpp"

namespace parlor::app {

struct ShellOptions {
    std::optional<scene::Pace> pace;  ///< Without one, the settings decide.
    std::optional<SaveFile> save;     ///< It is written as a game starts, after each turn, and by `close`.
    std::optional<int> turns;         ///< The program finishes after this many.
    bool finish_when_over = false;
    std::optional<std::uint64_t> seed;             ///< It seeds the menu's games, which are otherwise random.
    std::optional<std::filesystem::path> library;  ///< Where games and named rules are kept.
    std::optional<std::filesystem::path> settings;  ///< The settings' file.
    std::optional<render::Quality> quality;         ///< Without one, the settings decide.
    Language language;
    bool session_was_loaded = false;  ///< The library may then have the game already.
    bool draws_interface = true;      ///< Without it, all is laid out and works as with it.
    int length_games = 0;  ///< The setup screen times this many games of bots. With none, it gives no length.
    Network network;
    /// Scales the coach's search, in reviews and for the records. Without one, no move is judged.
    std::optional<float> coach_effort;
};

class Shell {
public:
    using FrameCapture = std::function<render::Image(const render::Frame&)>;

    /// Opens on `session`, or without one on the menu. `games` must outlive it.
    Shell(render::Assets& assets, audio::Mixer& mixer, std::span<const GameModule> games,
          ShellOptions options, std::unique_ptr<Session> session);

    /// Sets what the setup screen first shows for this kind of game.
    void suggest(const GameKind& kind, const Setup& setup);
    /// Hosts this game at once, gives `announce` the invitation's link, and starts when every seat is taken
    /// and ready. Throws an Error if it cannot.
    void host(const Choice& choice, SeatSet remote, std::function<void(const std::string&)> announce);
    /// As if the player had filled the menu's Join dialog in. The menu must be on the screen.
    void join(const std::string& link, const std::optional<std::string>& name);
    /// Sets what draws the pictures of saved games. Without it they have none.
    void set_frame_capture(FrameCapture capture) { capture_ = std::move(capture); }

    ui::Surface& surface() { return surface_; }
    ui::Kit& kit() { return kit_; }
    const scene::Camera& camera() const { return stage_.camera(); }
    /// The game in play or waiting behind the menu, if any. That of an online table is known once it is over.
    const Session* session() const;
    /// The online table that it is at, also from behind the menu, if any.
    const Visit* visit() const { return online_.visit(); }
    /// The table that is on the screen.
    const scene::Table& table() const { return screen().table(); }

    const render::Frame& run_frame(glm::ivec2 pixels, float seconds);
    /// Takes in what the network has brought, also while no frames run. Returns whether a frame must show it.
    bool poll_network();
    /// Puts a finished online game in the library. Frames do that too, but a rematch may not wait for one.
    void record_online_game();
    /// True once each time that an online table begins to wait for someone at this screen.
    bool take_call() { return std::exchange(call_due_, false); }
    /// Gives a game's clock real time that the frames leave out. Returns whether a frame must show it.
    bool run_clock(double seconds) { return at_own_game() && play_->run_clock(seconds); }
    /// How soon the clock on the table will show another second, if one runs.
    std::optional<double> seconds_to_tick() const;
    /// Whether the next frame would be the same as the last, unless input comes.
    bool idle() const { return resting() && !working_; }
    /// The same, but for what background work may bring.
    bool resting() const { return frame_.at_rest && !surface_.busy() && notices_.empty() && !writing_; }
    /// Whether the screen shows the progress of such work.
    bool working() const { return working_; }
    /// The settings in effect, which the window and the renderer must follow.
    const Settings& settings() const { return context_.settings; }
    bool instant() const { return (at_own_game() ? play_->pace() : settings().pace).instant; }
    /// Whether a game is being played as fast as it can be, so that frames should wait for nothing.
    bool racing() const { return instant() && at_own_game() && !frame_.at_rest; }
    void set_pace(scene::Pace pace) { context_.settings.pace = context_.settings.bot_pace = pace; }
    void set_monitor_scale(float scale) { preferences_.set_monitor_scale(scale); }
    /// Whether frames are quick enough for the camera to glide between shots.
    void set_gliding(bool on) { stage_.camera().director().set_gliding(on); }
    void set_ambient_motion(render::AmbientMotion motion) { ambient_ = motion; }
    bool finished() const { return finished_; }

    /// Writes the `--save` file, if there is one and a game. Throws an Error if it cannot.
    void save();
    /// Waits for every file that is being read or written.
    void await_disk();
    /// Quits, after asking if that would lose a game. A second request while it asks is a yes.
    void request_quit();
    /// Tries every failed save again. Call it now and then, also while no frames run. Returns whether there
    /// was one.
    bool retry_saving();
    /// Stops play and saves. Returns why something is still not saved, or an empty message.
    Message close();

private:
    struct Opening {
        go::Open request;
        Job<OpenedGame> game;
    };

    struct Unconfirmed {
        Next next;
        ui::Question question;
    };

    // shell.cpp: frames, and keeping the game safe.
    Screen& screen() const { return front_ ? *front_ : game_screen(); }
    /// There must be a game in play, or an online table.
    Screen& game_screen() const { return play_ ? *play_ : *online_.screen(); }
    /// Whether a game that this program runs by itself is on the screen.
    bool at_own_game() const { return !front_ && play_; }
    /// There must be a game in play.
    Autosaver& autosaver() { return play_->host().autosaver(); }
    Next run_dialogs();
    void aim_camera(glm::ivec2 pixels, float seconds);
    Next confirm(Next next);
    std::optional<ui::Question> question_before(const Next& next);
    std::optional<ui::Question> warning_before(const Next& next);
    bool replaces_the_game(const Next& next) const;
    bool would_lose_a_game(const Next& next);
    void keep_up_with_disk();
    PictureWriter picture();
    void take_picture();
    bool after_turn();

    // navigation.cpp: from one screen or game to the next.
    const GameModule& module_of(const GameKind& kind) const { return module_for(games_, kind); }
    void follow(const Next& next);
    MenuGames menu_games();
    void show_menu(bool library_open);
    void set_up(const GameModule& game);
    std::uint64_t next_seed() const;
    void start(const NewGame& new_game);
    void begin(NewGame new_game);
    void play(std::unique_ptr<Session> session, const Origin& origin = {});
    void replace_game(std::unique_ptr<Session> session, const Origin& origin = {});
    void branch(const go::Branch& to);
    void look_back(const Next& first);
    /// `people` are those who may have played at this screen.
    void look_back(std::shared_ptr<const Session> game, SeatSet people, const std::filesystem::path& folder,
                   const Next& first, Next back);
    void open(const go::Open& request);
    void finish_opening();
    void rename_saved_game(const go::Rename& game);
    void delete_saved_game(const go::Delete& game);
    void refresh_menu();
    void resume();
    void forget(const go::Forget& request);
    void finish_arriving();

    // records/shell_records.cpp
    records::Grading grading() const;
    void count_game_if_over();
    void count_game(const Session& game, const std::filesystem::path* folder);
    void rename_person(const go::RenamePerson& change);

    std::span<const GameModule> games_;
    std::vector<const GameKind*> kinds_;
    ShellOptions options_;
    scene::Stage stage_;
    ui::Surface surface_;
    ui::Kit& kit_;
    records::Keeper records_;
    records::Grader grader_;
    Context context_;
    Notices notices_;
    Preferences preferences_;
    Storage storage_;
    FrameCapture capture_;
    NewGame draft_;         ///< What the setup screen edits.
    NewGame last_started_;  ///< What a rematch repeats.
    std::unique_ptr<PlayScreen> play_;
    OnlineTables online_;            ///< It is at no table while there is a game in play.
    std::unique_ptr<Screen> front_;  ///< If there is one, it is shown instead of the game.
    std::optional<HelpDialog> help_;
    bool settings_open_ = false;
    std::optional<Unconfirmed> unconfirmed_;
    std::optional<Opening> opening_;
    render::Frame frame_;
    Message save_fault_;
    std::optional<std::size_t> pictured_at_;  ///< The step of the game's last picture.
    render::AmbientMotion ambient_;
    bool writing_ = false;
    bool working_ = false;
    bool counted_ = false;  ///< The records have been given the game in play.
    bool call_due_ = false;
    int turns_played_ = 0;
    int games_begun_ = 0;
    bool finished_ = false;
};

}  // namespace parlor::app
