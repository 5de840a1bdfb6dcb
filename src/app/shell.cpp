#include "app/shell.hpp"

#include <utility>

#include "app/menu_screen.hpp"
#include "app/roll_off_screen.hpp"
#include "app/setup_screen.hpp"
#include "core/overloaded.hpp"
#include "scene/seat_look.hpp"

namespace parlor::app {
namespace {

constexpr float warning_lifetime_seconds = 8;

Plan default_plan(const scene::GameModule& game, const std::vector<Level>& levels) {
    return {&game, default_setup(game.kind->options.presets().front(), levels)};
}

/// The people who set up one game are likely to play the next.
Plan plan_for(const scene::GameModule& game, const Plan& last) {
    Plan plan = default_plan(game, {Level::human, Level::easy, Level::medium, Level::hard});
    if (last.game == nullptr) return plan;
    plan.setup.seats = last.setup.seats;
    for (SeatSetup& seat : plan.setup.seats) {
        if (is_yardstick(seat.level)) seat.level = Level::medium;
    }
    return plan;
}

}  // namespace

Shell::Shell(render::Assets& assets, audio::Mixer& mixer, std::span<const scene::GameModule> games,
             ShellOptions options, std::unique_ptr<Session> session)
    : games_(games),
      options_(std::move(options)),
      stage_(assets, mixer),
      kit_(assets),
      context_{stage_, kit_, options_.pace} {
    // A missing token is reported now, and not when someone picks it.
    for (int token = 0; token < static_cast<int>(token_names.size()); ++token) {
        scene::token_model(assets, token);
        scene::token_portrait(assets, token);
    }
    if (session) {
        played_ = {&module_of(session->kind()), session->setup()};
        play(std::move(session));
    } else {
        follow(go::ToMenu{});
    }
    mixer.start_music();
}

void Shell::suggest(const GameKind& kind, const Setup& setup) {
    draft_ = {&module_of(kind), setup};
}

const scene::GameModule& Shell::module_of(const GameKind& kind) const {
    return *std::ranges::find(games_, &kind, &scene::GameModule::kind);
}

const render::Frame& Shell::run_frame(glm::ivec2 pixels, float seconds) {
    kit_.begin_frame(pixels, seconds);
    context_.held = unconfirmed_.has_value();
    Next next = screen().run(context_.held ? 0 : seconds);
    if (unconfirmed_) {
        const std::optional<bool> answer = ui::confirm(
            kit_, {"Give up the game in play?",
                   "It is not finished, and you will not be able to go back to it.", "Give it up"});
        next = answer == true ? *unconfirmed_ : Next{};
        if (answer) unconfirmed_.reset();
    } else if (would_lose_a_game(next)) {
        unconfirmed_ = std::exchange(next, {});
    }
    if (warning_seconds_ > 0) {
        warning_seconds_ -= seconds;
        ui::toast(kit_, {kit_.screen().centre().x, kit_.screen().bottom() - 110}, 660, warning_,
                  ui::color::loss, std::clamp(warning_seconds_, 0.0F, 1.0F));
    }
    if (kit_.anything_clicked()) stage_.play("click");

    const float unit = kit_.pixels_per_unit();
    const ui::Rect area = screen().free_area();
    stage_.camera().update(seconds, {area.x * unit, area.y * unit, area.width * unit, area.height * unit},
                           pixels, screen().table().extent());
    frame_.size = pixels;
    frame_.scene.items.clear();
    screen().draw(frame_.scene);
    stage_.draw(frame_.scene);
    kit_.end_frame(frame_.overlay);
    frame_.at_rest =
        screen().waiting() && stage_.camera().settled() && std::holds_alternative<go::Nowhere>(next);

    follow(std::move(next));
    if (options_.finish_when_over && play_ && session()->over() && !play_->table().animating())
        finished_ = true;
    stage_.mixer().set_volumes(context_.volumes);
    return frame_;
}

bool Shell::would_lose_a_game(const Next& next) {
    const bool quits_unsaved = std::holds_alternative<go::Quit>(next) && !save_or_warn();
    const bool replaces = std::holds_alternative<go::Watch>(next) || std::holds_alternative<go::Begin>(next);
    return (quits_unsaved || replaces) && play_ && !session()->over() && !play_->table().only_bots_left();
}

void Shell::follow(Next next) {
    std::visit(Overloaded{[](go::Nowhere) {},
                          [&](go::ToMenu) {
                              front_ =
                                  std::make_unique<MenuScreen>(context_, games_, play_ && !session()->over());
                          },
                          [&](go::ToSetup to) {
                              if (draft_.game != to.game) draft_ = plan_for(*to.game, draft_);
                              draft_.setup.seed = next_seed();
                              front_ = std::make_unique<SetupScreen>(context_, draft_);
                          },
                          [&](go::Watch watch) {
                              Plan plan = default_plan(
                                  *watch.game, {Level::easy, Level::medium, Level::hard, Level::medium});
                              plan.starter = 0;
                              plan.setup.seed = next_seed();
                              begin(plan);
                          },
                          [&](const go::Begin& to) { begin(to.plan); },
                          [&](const go::Play& to) {
                              play(start_session(*to.game->kind, to.setup));
                              if (options_.save) options_.save->begin_another_game();
                              save_or_warn();
                          },
                          [&](go::Resume) {
                              front_.reset();
                              stage_.camera().go_to({});
                          },
                          [&](go::Rematch) {
                              played_.setup.seed = next_seed();
                              begin(played_);
                          },
                          [&](go::Quit) { finished_ = true; }},
               next);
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

void Shell::play(std::unique_ptr<Session> session) {
    if (!session->notice().empty()) warn(session->notice());
    const scene::GameModule& game = module_of(session->kind());
    play_ = std::make_unique<PlayScreen>(context_, game.make_table(stage_, std::move(session)),
                                         [this] { return after_turn(); });
    front_.reset();
}

bool Shell::after_turn() {
    save_or_warn();
    if (++turns_played_ == options_.turns) finished_ = true;
    return !finished_;
}

void Shell::save() {
    if (play_ && options_.save) options_.save->write(*session());
}

void Shell::request_quit() {
    const bool insisted = unconfirmed_ && std::holds_alternative<go::Quit>(*unconfirmed_);
    finished_ = insisted || !would_lose_a_game(go::Quit{});
    if (!finished_) unconfirmed_ = go::Quit{};
}

bool Shell::save_or_warn() {
    try {
        save();
        return options_.save.has_value();
    } catch (const Error& error) {
        warn(std::string("The game goes on, but it was not saved: ") + error.what());
        return false;
    }
}

void Shell::warn(std::string text) {
    warning_ = std::move(text);
    warning_seconds_ = warning_lifetime_seconds;
}

void Shell::close() {
    if (play_) play_->stop();
    save();
}

}  // namespace parlor::app
