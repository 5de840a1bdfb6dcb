// The shell's way from one screen or game to the next.
#include <utility>

#include "app/player_names.hpp"
#include "app/review/replay_and_review_screen.hpp"
#include "app/screens/map_editor_screen.hpp"
#include "app/screens/menu_screen.hpp"
#include "app/screens/roll_off_screen.hpp"
#include "app/setup/setup_screen.hpp"
#include "app/shell.hpp"
#include "core/overloaded.hpp"

namespace parlor::app {
namespace {

/// A game of the usual length opens within this, and so without a frame that says to wait.
constexpr std::chrono::milliseconds quick_opening{40};

/// The one of these people who has that name, or else the first, or Seat::none.
Seat seat_among(SeatSet people, const Setup& setup, const std::string& name) {
    for (const Seat seat : people) {
        if (setup[seat].name == name) return seat;
    }
    return people.empty() ? Seat::none : people.front();
}

}  // namespace

void Shell::suggest(const GameKind& kind, const Setup& setup) {
    draft_ = {&module_of(kind), setup};
}

void Shell::host(const Choice& choice, SeatSet remote, std::function<void(const std::string&)> announce) {
    online_.open_table({&module_of(*choice.kind), choice.setup, 0, remote},
                       {options_.pace, std::move(announce)});
    if (const Message failure = online_.failure(); !failure.empty()) throw Error("network", failure);
}

void Shell::join(const std::string& link, const std::optional<std::string>& name) {
    JoinDialog& dialog = dynamic_cast<MenuScreen&>(screen()).open_join_dialog();
    if (const std::optional<go::Join> request = dialog.fill(link, name)) follow(*request);
}

void Shell::follow(const Next& next) {
    std::visit(
        Overloaded{
            [](go::Nowhere) {},
            [](go::Back) {},
            [&](const go::ToMenu& to) {
                show_menu(to.library_open);
                if (to.record) dynamic_cast<MenuScreen&>(*front_).open_records(*to.record);
            },
            [&](go::ToSetup to) { set_up(*to.game); },
            [&](const go::EditMap& map) {
                front_ = std::make_unique<MapEditorScreen>(context_, draft_, map.id);
            },
            [&](go::Watch watch) {
                const Preset& preset = watch.game->kind->options.presets().front();
                Setup setup = default_setup(preset, {Level::easy, Level::medium, Level::hard, Level::medium},
                                            next_seed());
                setup.seats = with_default_names(kit_, setup.seats);
                begin({watch.game, setup, 0});
            },
            [&](const go::Begin& to) { start(to.new_game); },
            [&](const go::Play& to) { replace_game(start_session(*to.game->kind, to.setup)); },
            [&](go::Resume) { resume(); },
            [&](go::Rematch) {
                last_started_.setup.seed = next_seed();
                last_started_.setup.earlier_data = session()->recording().data();
                begin(last_started_);
            },
            [&](const go::Open& request) { open(request); },
            [&](go::Replay) { look_back(next); },
            [&](go::Review) { look_back(next); },
            [](const go::Retry&) {},
            [&](const go::Branch& to) { branch(to); },
            [&](const go::SaveAs& as) { storage_.save_as(*session(), as.name, picture()); },
            [&](const go::Rename& game) { rename_saved_game(game); },
            [&](const go::Delete& game) { delete_saved_game(game); },
            [&](const go::RenamePerson& change) { rename_person(change); },
            [&](const go::Join& to) { online_.leads_here(to) ? resume() : online_.join(to); },
            [&](const go::ReturnTo& to) { online_.is_at(to.table) ? resume() : online_.return_to(to.table); },
            [&](const go::Forget& gone) { forget(gone); },
            [&](go::Help) { help_.emplace(table()); },
            [&](go::ToSettings) { settings_open_ = true; },
            [&](go::Quit) { finished_ = true; }},
        next);
}

void Shell::resume() {
    if (!play_ && visit() == nullptr) return show_menu(false);
    front_.reset();
    if (!play_) return online_.resume();
    play_->cover_hands();
    stage_.camera().go_to({});
}

void Shell::finish_arriving() {
    if (!online_.take_arrival()) return;
    if (play_) {
        take_picture();
        autosaver().finish();
        play_.reset();
    }
    front_.reset();
    frame_.at_rest = false;
}

void Shell::forget(const go::Forget& request) {
    try {
        online_.forget(request.table, request.closes);
    } catch (const Error& error) {
        notices_.warn(error.message());
    }
    front_ ? refresh_menu() : show_menu(false);
}

MenuGames Shell::menu_games() {
    storage_.queue().finish();
    MenuGames all{.saved = storage_.library() ? list_games(*storage_.library()) : std::vector<KeptGame>{},
                  .continues_at_table = play_ && !session()->over(),
                  .tables = online_.kept(),
                  .table_in_hand = visit() != nullptr ? visit()->kept().ticket.token : ""};
    // Watching the bots must not put a person's own game out of reach.
    if (all.continues_at_table && session()->setup().humans().empty() &&
        (game_to_continue(all.saved) != nullptr || std::ranges::any_of(all.tables, &KeptTable::can_continue)))
        all.continues_at_table = false;
    return all;
}

void Shell::show_menu(bool library_open) {
    take_picture();
    online_.leave_if_turned_away();
    front_ = std::make_unique<MenuScreen>(context_, games_, menu_games(), library_open);
}

void Shell::rename_saved_game(const go::Rename& game) {
    try {
        rename_game(game.folder, game.name);
    } catch (const Error& error) {
        notices_.warn(msg("That game cannot be renamed: {cause}.", {{"cause", error.message()}}));
    }
    refresh_menu();
}

void Shell::delete_saved_game(const go::Delete& game) {
    if (!records_.count_before_deleting(game.folder)) {
        notices_.warn(msg("That game was not deleted, since its result cannot be written to the records."));
        return;
    }
    if (play_ && autosaver().writes_to(game.folder)) {
        autosaver().abandon();
        play_.reset();
    }
    try {
        delete_game(game.folder);
    } catch (const Error& error) {
        notices_.warn(msg("That game cannot be deleted: {cause}.", {{"cause", error.message()}}));
    }
    refresh_menu();
}

void Shell::refresh_menu() {
    if (auto* menu = dynamic_cast<MenuScreen*>(front_.get())) menu->show(menu_games());
}

void Shell::set_up(const GameModule& game) {
    if (draft_.game != &game) {
        NewGame new_game = preferences_.setup_for(game);
        // The people who set up one game are likely to play the next.
        if (draft_.game != nullptr) {
            new_game.setup.seats = without_yardsticks(draft_.setup.seats);
            new_game.remote = draft_.remote;
        }
        draft_ = std::move(new_game);
    }
    draft_.setup.seed = next_seed();
    std::optional<RuleSetFile> rule_sets;
    if (options_.library) rule_sets.emplace(kinds_, *options_.library / rule_sets_file_name);
    front_ = std::make_unique<SetupScreen>(context_, draft_, std::move(rule_sets), options_.length_games);
}

std::uint64_t Shell::next_seed() const {
    return options_.seed ? *options_.seed + games_begun_ : fresh_seed();
}

void Shell::start(const NewGame& new_game) {
    preferences_.remember_setup(new_game);
    if (new_game.remote.empty()) return begin(new_game);
    ++games_begun_;
    online_.open_table(new_game, {options_.pace});
}

void Shell::begin(NewGame new_game) {
    ++games_begun_;
    last_started_ = new_game;
    if (new_game.starter) {
        follow(go::Play{new_game.game, starting_with(new_game.setup, *new_game.starter)});
    } else {
        front_ = std::make_unique<RollOffScreen>(context_, std::move(new_game));
    }
}

void Shell::branch(const go::Branch& to) {
    Setup setup = to.setup;
    // The seed is never the first game's own, even when the seeds are chosen.
    setup.seed = seed_from(Random(next_seed(), Stream::games, to.step));
    ++games_begun_;
    last_started_ = {&module_of(to.game->kind()), setup};
    replace_game(to.game->history().play_from(to.step, setup));
}

void Shell::replace_game(std::unique_ptr<Session> session, const Origin& origin) {
    take_picture();
    play(std::move(session), origin);
    storage_.give_file_to(*this->session());
}

void Shell::play(std::unique_ptr<Session> session, const Origin& origin) {
    if (!session->notice().empty()) notices_.warn(session->notice());
    const GameModule& game = module_of(session->kind());
    // The new game is made first, so that the game in play is still being saved if this fails.
    std::unique_ptr<LocalGame> hosted = game.host(stage_, std::move(session));
    if (play_) autosaver().finish();
    online_.leave();
    play_ = std::make_unique<PlayScreen>(context_, std::move(hosted), [this] { return after_turn(); });
    play_->host().start_saving(storage_, origin);
    pictured_at_.reset();
    counted_ = false;
    front_.reset();
}

void Shell::look_back(const Next& first) {
    const Session& game = *session();
    std::filesystem::path folder;
    if (play_) {
        if (const std::filesystem::path* own = autosaver().folder()) folder = *own;
    } else if (const auto& library = storage_.library()) {
        // An online game has its folder once its record is written.
        storage_.queue().finish();
        if (const std::optional<KeptGame> kept = find_autosave(*library, game)) folder = kept->folder;
    }
    look_back(game.clone(), game_screen().table().status().seating.local, folder, first, go::Resume{});
}

void Shell::look_back(std::shared_ptr<const Session> game, SeatSet people,
                      const std::filesystem::path& folder, const Next& first, Next back) {
    // The review judges the same game, and keeps what it finds where the records look.
    grader_.stop();
    const GameModule& module = module_of(game->kind());
    const Seat own = seat_among(people, game->setup(), settings().join_name);
    front_ = std::make_unique<ReplayAndReviewScreen>(
        context_, StudiedGame{module, std::move(game), own, folder, options_.coach_effort}, first,
        std::move(back));
}

void Shell::open(const go::Open& request) {
    if (request.purpose == Purpose::play && play_ && autosaver().writes_to(request.game.folder))
        return follow(go::Resume{});
    if (request.purpose == Purpose::play) storage_.require_up_to_date(request.game.folder);
    opening_.emplace(Opening{
        request, Job<OpenedGame>([games = Games(kinds_), game = request.game](const std::stop_token&) {
            return open_game(games, game);
        })});
    opening_->game.ready(quick_opening);
}

void Shell::finish_opening() {
    if (!opening_ || !opening_->game.ready()) return;
    auto [request, job] = std::move(*opening_);
    opening_.reset();
    OpenedGame opened = job.take();
    if (const Message& damage = opened.kept.damage; !damage.empty())
        notices_.warn(
            msg("The last autosave is damaged, so this is the one before it: {cause}.", {{"cause", damage}}));
    if (request.purpose == Purpose::play) {
        last_started_ = {&module_of(opened.session->kind()), opened.session->setup()};
        replace_game(std::move(opened.session), {true, &opened.kept});
    } else {
        const SeatSet people = opened.session->setup().humans();
        look_back(std::move(opened.session), people, opened.kept.folder,
                  request.purpose == Purpose::replay ? Next{go::Replay{}} : go::Review{}, request.back);
    }
}

}  // namespace parlor::app
