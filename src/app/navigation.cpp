// The shell's way from one screen or game to the next.
#include <utility>

#include "app/screens/menu_screen.hpp"
#include "app/screens/roll_off_screen.hpp"
#include "app/screens/setup_screen.hpp"
#include "app/screens/study_screen.hpp"
#include "app/shell.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"

namespace parlor::app {
namespace {

/// A game of the usual length opens within this, and so without a frame that says to wait.
constexpr std::chrono::milliseconds patience{40};

}  // namespace

void Shell::suggest(const GameKind& kind, const Setup& setup) {
    draft_ = {&module_of(kind), setup};
}

const scene::GameModule& Shell::module_of(const GameKind& kind) const {
    return *std::ranges::find(games_, &kind, &scene::GameModule::kind);
}

void Shell::follow(const Next& next) {
    std::visit(
        Overloaded{
            [](go::Nowhere) {}, [](go::Back) {}, [&](go::ToMenu to) { show_menu(to.library_open); },
            [&](go::ToSetup to) { set_up(*to.game); },
            [&](go::Watch watch) {
                const Preset& preset = watch.game->kind->options.presets().front();
                begin({watch.game,
                       default_setup(preset, {Level::easy, Level::medium, Level::hard, Level::medium},
                                     next_seed()),
                       0});
            },
            [&](const go::Begin& to) {
                preferences_.remember_setup(*to.plan.game->kind, to.plan.setup);
                begin(to.plan);
            },
            [&](const go::Play& to) { replace_game(start_session(*to.game->kind, to.setup)); },
            [&](go::Resume) {
                front_.reset();
                if (play_) play_->cover_hands();
                stage_.camera().go_to({});
            },
            [&](go::Rematch) {
                played_.setup.seed = next_seed();
                begin(played_);
            },
            [&](const go::Open& request) { open(request); },
            [&](go::Replay) { study(session()->clone(), next, go::Resume{}); },
            [&](go::Review) { study(session()->clone(), next, go::Resume{}); },
            [&](const go::Branch& to) { branch(to); },
            [&](const go::SaveAs& as) { keeper_.save_as(*session(), as.name, picture()); },
            [&](const go::Rename& game) { change_library([&] { rename_game(game.folder, game.name); }); },
            [&](const go::Delete& game) {
                if (keeper_.writes_to(game.folder)) {
                    keeper_.abandon();
                    play_.reset();
                }
                change_library([&] { delete_game(game.folder); });
            },
            [&](go::Help) { help_.emplace(table()); }, [&](go::ToSettings) { settings_open_ = true; },
            [&](go::Quit) { finished_ = true; }},
        next);
}

Shelves Shell::shelves() {
    keeper_.finish();
    Shelves all{.games = keeper_.library() ? list_games(*keeper_.library()) : std::vector<KeptGame>{},
                .game_waits = play_ && !session()->over()};
    // Watching the bots must not put a person's own game out of reach.
    if (all.game_waits && session()->setup().humans().empty() && game_to_continue(all.games) != nullptr)
        all.game_waits = false;
    return all;
}

void Shell::show_menu(bool library_open) {
    take_picture();
    front_ = std::make_unique<MenuScreen>(context_, games_, shelves(), library_open);
}

void Shell::change_library(const std::function<void()>& change) {
    try {
        change();
    } catch (const Error& error) {
        notices_.warn(capitalised(error.what()));
    }
    if (auto* menu = dynamic_cast<MenuScreen*>(front_.get())) menu->show(shelves());
}

void Shell::set_up(const scene::GameModule& game) {
    if (draft_.game != &game) {
        Plan plan{&game, preferences_.setup_for(*game.kind)};
        // The people who set up one game are likely to play the next.
        if (draft_.game != nullptr) plan.setup.seats = without_yardsticks(draft_.setup.seats);
        draft_ = std::move(plan);
    }
    draft_.setup.seed = next_seed();
    front_ = std::make_unique<SetupScreen>(context_, draft_);
}

std::uint64_t Shell::next_seed() const {
    return options_.seed ? *options_.seed + games_begun_ : fresh_seed();
}

void Shell::begin(Plan plan) {
    ++games_begun_;
    played_ = plan;
    if (plan.starter) {
        follow(go::Play{plan.game, starting_with(plan.setup, *plan.starter)});
    } else {
        front_ = std::make_unique<RollOffScreen>(context_, std::move(plan));
    }
}

void Shell::branch(const go::Branch& to) {
    Setup setup = to.setup;
    // Never the first game's own seed, even when the seeds are chosen.
    setup.seed = seed_from(Random(next_seed(), Stream::games, to.step));
    ++games_begun_;
    played_ = {&module_of(to.game->kind()), setup};
    replace_game(to.game->play_from(to.step, setup));
}

void Shell::replace_game(std::unique_ptr<Session> session, bool loaded, const KeptGame* opened) {
    take_picture();
    play(std::move(session), loaded, opened);
    keeper_.take_over_file(*this->session());
}

void Shell::play(std::unique_ptr<Session> session, bool loaded, const KeptGame* opened) {
    if (!session->notice().empty()) notices_.warn(session->notice().english());
    const scene::GameModule& game = module_of(session->kind());
    // Made first, so that the game in play is still being saved if this fails.
    std::unique_ptr<scene::Table> table = game.make_table(stage_, std::move(session));
    if (play_) keeper_.end(*this->session());
    play_ = std::make_unique<PlayScreen>(context_, std::move(table), [this] { return after_turn(); });
    keeper_.begin(*this->session(), loaded, opened);
    pictured_at_.reset();
    front_.reset();
}

void Shell::study(std::shared_ptr<const Session> session, const Next& first, Next back) {
    const scene::GameModule& game = module_of(session->kind());
    front_ = std::make_unique<StudyScreen>(context_, game, std::move(session), first, std::move(back));
}

void Shell::open(const go::Open& request) {
    if (request.purpose == Purpose::play && keeper_.writes_to(request.game.folder))
        return follow(go::Resume{});
    if (request.purpose == Purpose::play) keeper_.require_up_to_date(request.game.folder);
    opening_ = {request, std::async(std::launch::async, open_game, Games(kinds_), request.game)};
    opening_->game.wait_for(patience);
}

void Shell::finish_opening() {
    if (!opening_ || opening_->game.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return;
    auto [request, future] = *std::exchange(opening_, std::nullopt);
    OpenedGame opened = future.get();
    if (const std::string& damage = opened.kept.damage; !damage.empty())
        notices_.warn("This is the autosave before the last, which is damaged. " + damage);
    if (request.purpose == Purpose::play) {
        played_ = {&module_of(opened.session->kind()), opened.session->setup()};
        replace_game(std::move(opened.session), true, &opened.kept);
    } else {
        study(std::move(opened.session),
              request.purpose == Purpose::replay ? Next{go::Replay{}} : go::Review{},
              go::ToMenu{.library_open = true});
    }
}

}  // namespace parlor::app
