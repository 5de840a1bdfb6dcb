#include "app/shell.hpp"

#include <cmath>
#include <functional>
#include <utility>

#include "app/dialogs/settings_dialog.hpp"
#include "app/storage/picture.hpp"
#include "scene/seat_look.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"

namespace parlor::app {
namespace {

std::vector<const GameKind*> kinds_of(std::span<const GameModule> games) {
    std::vector<const GameKind*> kinds(games.size());
    std::ranges::transform(games, kinds.begin(), &GameModule::kind);
    return kinds;
}

ui::Question giving_up() {
    return {msg("Give up the game in play?"),
            msg("It is not saved, so you will not be able to go back to it."), msg("Give it up")};
}

}  // namespace

Shell::Shell(render::Assets& assets, audio::Mixer& mixer, std::span<const GameModule> games,
             ShellOptions options, std::unique_ptr<Session> session)
    : games_(games),
      kinds_(kinds_of(games)),
      options_(std::move(options)),
      stage_(assets, mixer, options_.language),
      surface_(assets, stage_.language()),
      kit_(surface_.kit()),
      records_(kinds_, options_.library, std::bind_front(&records::Grading::read_kept, grading())),
      grader_(records_, grading()),
      context_{.stage = stage_,
               .kit = kit_,
               .records = records_,
               .grader = grader_,
               .has_library = options_.library.has_value()},
      preferences_(kinds_, options_.settings, {options_.pace, options_.quality}, context_, surface_,
                   notices_),
      storage_(options_.library, options_.save),
      online_(context_, {games, options_.network, storage_}, kinds_, notices_) {
    // A missing token is reported now, and not when someone picks it.
    for (int token = 0; token < static_cast<int>(token_names.size()); ++token) {
        scene::token_model(assets, token);
        scene::token_portrait(assets, token);
    }
    if (session) {
        last_started_ = {&module_of(session->kind()), session->setup()};
        play(std::move(session), {.loaded = options_.session_was_loaded});
    } else {
        follow(go::ToMenu{});
    }
    records_.scan();
    mixer.start_music();
}

const Session* Shell::session() const {
    if (play_) return &play_->host().session();
    return visit() != nullptr ? visit()->guest().record().get() : nullptr;
}

bool Shell::poll_network() {
    const bool changed = online_.poll();
    if (online_.take_call()) {
        call_due_ = true;
        if (front_) notices_.tell(msg("The online table is waiting for you."));
    }
    return changed;
}

const render::Frame& Shell::run_frame(glm::ivec2 pixels, float seconds) {
    const bool news = poll_network();
    if (!front_) online_.update_screen();
    surface_.begin_frame(pixels, seconds);
    const ui::TablePointer& pointer = ui::table_pointer(kit_);
    stage_.camera().director().notice_input(pointer.travel, pointer.any_press);
    context_.under_dialog = unconfirmed_ || opening_ || help_ || settings_open_ || online_.in_dialog();
    const Next from_screen = screen().run(context_.under_dialog ? 0 : seconds);
    const Next next = confirm(either(from_screen, run_dialogs()));
    if (opening_) {
        ui::begin_modal(kit_, 0.3F);
        ui::toast(kit_, ui::screen(kit_).centre(), 300, msg("Opening…"), ui::color::accent, 1);
    }
    keep_up_with_disk();
    notices_.draw(kit_, seconds);
    if (surface_.anything_clicked()) stage_.play("click");

    aim_camera(pixels, seconds);
    const float lived = settings().reduced_motion ? 0 : ambient_.pace * seconds;
    ambient_.moves_pieces ? stage_.pass_ambient_time(lived) : stage_.pass_effect_time(lived);
    frame_.size = pixels;
    frame_.scene.items.clear();
    screen().draw(frame_.scene);
    stage_.draw(frame_.scene);
    surface_.end_frame(frame_.overlay);
    if (!options_.draws_interface) frame_.overlay = {};
    frame_.at_rest = (context_.under_dialog || screen().waiting()) && stage_.camera().settled() &&
                     !opening_ && !news && std::holds_alternative<go::Nowhere>(next);
    working_ = screen().working();

    const bool opens_a_game = opening_ || std::holds_alternative<go::Open>(next);
    try {
        follow(next);
        finish_opening();
        finish_arriving();
    } catch (const Error& error) {
        notices_.warn(opens_a_game ? msg("That game cannot be opened: {cause}.", {{"cause", error.message()}})
                                   : msg("That could not be done: {cause}.", {{"cause", error.message()}}));
    }
    if (options_.finish_when_over && session() != nullptr && session()->over() &&
        !game_screen().table().animating())
        finished_ = true;
    return frame_;
}

std::optional<double> Shell::seconds_to_tick() const {
    if (!at_own_game() || !play_->clock_runs() || session()->seconds_left() == 0) return std::nullopt;
    return 1 - std::fmod(session()->clock().seconds(), 1);
}

void Shell::aim_camera(glm::ivec2 pixels, float seconds) {
    if (context_.under_dialog || screen().waiting()) stage_.camera().director().give_way();
    const float unit = ui::pixels_per_unit(kit_);
    const ui::Rect area = screen().free_area();
    stage_.camera().update(seconds, {area.x * unit, area.y * unit, area.width * unit, area.height * unit},
                           pixels, screen().extent());
}

Next Shell::run_dialogs() {
    online_.run_dialogs();
    if (settings_open_) settings_open_ = run_settings_dialog(context_);
    if (help_ && !help_->run(context_)) help_.reset();
    if (ui::take_key(kit_, ui::Key::f11)) context_.settings.full_screen = !context_.settings.full_screen;
    return ui::take_key(kit_, ui::Key::f1) ? Next{go::Help{}} : Next{};
}

Next Shell::confirm(Next next) {
    if (opening_) return {};
    if (unconfirmed_) {
        const std::optional<bool> answer = ui::confirm(kit_, unconfirmed_->question);
        next = answer == true ? unconfirmed_->next : Next{};
        if (answer) unconfirmed_.reset();
    } else if (std::optional<ui::Question> question = question_before(next)) {
        unconfirmed_ = {std::exchange(next, {}), std::move(*question)};
    }
    return next;
}

std::optional<ui::Question> Shell::question_before(const Next& next) {
    if (std::optional<ui::Question> warning = warning_before(next)) return warning;
    if (!at_own_game() || session()->over() || play_->table().only_bots_left()) return std::nullopt;
    if (std::holds_alternative<go::ToMenu>(next))
        return ui::Question{msg("Leave the table?"), msg("The game waits for you under Continue."),
                            msg("Leave"), ui::Tone::plain};
    if (std::holds_alternative<go::Quit>(next))
        return ui::Question{msg("Quit Parlor?"),
                            msg("The game is saved, so you can go on with it next time."), msg("Quit"),
                            ui::Tone::plain};
    return std::nullopt;
}

std::optional<ui::Question> Shell::warning_before(const Next& next) {
    const bool quits = std::holds_alternative<go::Quit>(next);
    if (quits) {
        if (std::optional<ui::Question> warning = screen().warning_before_quitting()) return warning;
    }
    if (would_lose_a_game(next)) return giving_up();
    const Message fault = storage_.queue().fault();
    if (quits && !fault.empty()) {
        return ui::Question{msg("Quit without saving?"),
                            msg("The game is not saved: {cause}.", {{"cause", fault}}), msg("Quit")};
    }
    return quits || replaces_the_game(next) ? online_.warning_before_leaving(quits) : std::nullopt;
}

bool Shell::replaces_the_game(const Next& next) const {
    if (const auto* open = std::get_if<go::Open>(&next)) return open->purpose == Purpose::play;
    if (const auto* join = std::get_if<go::Join>(&next)) return !online_.leads_here(*join);
    if (const auto* back = std::get_if<go::ReturnTo>(&next)) return !online_.is_at(back->table);
    return std::holds_alternative<go::Watch>(next) || std::holds_alternative<go::Begin>(next) ||
           std::holds_alternative<go::Branch>(next);
}

bool Shell::would_lose_a_game(const Next& next) {
    const bool quits = std::holds_alternative<go::Quit>(next);
    if (!play_ || !(quits || replaces_the_game(next))) return false;
    const Autosaver::Safety safety = autosaver().secure();
    // The next game takes the `--save` file over.
    if (safety.in_library || (quits && safety.in_file)) return false;
    return !session()->over() && !play_->table().only_bots_left();
}

void Shell::record_online_game() {
    Visit* at = online_.visit();
    if (at == nullptr || !at->has_game_to_record()) return;
    at->record_game(picture());
    count_game(*at->guest().record(), nullptr);
}

void Shell::keep_up_with_disk() {
    preferences_.follow();
    if (play_) autosaver().follow();
    if (play_ && !pictured_at_) take_picture();
    record_online_game();
    count_game_if_over();
    // This is asked before the faults, so that a fault which comes later still finds the frames running.
    writing_ = storage_.queue().busy() || preferences_.busy() || records_.busy();
    for (const Message& warning : records_.take_warnings()) notices_.warn(warning);
    if (const std::optional<Message> failure = storage_.take_save_as_result()) {
        if (failure->empty()) {
            notices_.tell(msg("Saved."));
        } else {
            notices_.warn(
                msg("The game could not be saved under that name: {cause}.", {{"cause", *failure}}));
        }
    }
    const Message fault = storage_.queue().fault();
    if (!fault.empty() && save_fault_.empty())
        notices_.warn(msg("The game goes on, but it was not saved: {cause}.", {{"cause", fault}}));
    save_fault_ = fault;
    if (!fault.empty() && !front_) draw_unsaved_sign(kit_, screen().free_area(), fault);
}

PictureWriter Shell::picture() {
    if (!capture_) return nullptr;
    try {
        return [image = capture_(picture_of(stage_, game_screen().table()))](
                   const std::filesystem::path& path) { render::save_png(path, image); };
    } catch (const Error&) {
        // A driver's fault must cost a save no more than its picture.
        return nullptr;
    }
}

void Shell::take_picture() {
    if (play_ && capture_ && autosaver().folder() != nullptr &&
        std::exchange(pictured_at_, session()->steps()) != session()->steps())
        storage_.write_picture(*autosaver().folder(), picture());
}

bool Shell::after_turn() {
    if (++turns_played_ == options_.turns) finished_ = true;
    return !finished_;
}

void Shell::save() {
    if (play_) storage_.write_file_now(*session());
}

void Shell::await_disk() {
    storage_.queue().finish();
    preferences_.finish();
    records_.finish();
    if (opening_) opening_->game.wait();
}

void Shell::request_quit() {
    const bool insisted = unconfirmed_ && std::holds_alternative<go::Quit>(unconfirmed_->next);
    const std::optional<ui::Question> warning = insisted ? std::nullopt : warning_before(go::Quit{});
    finished_ = !warning;
    if (warning) unconfirmed_ = {go::Quit{}, *warning};
}

bool Shell::retry_saving() {
    const bool games = storage_.queue().retry();
    const bool settings = preferences_.retry();
    return records_.retry() || games || settings;
}

Message Shell::close() {
    preferences_.follow();
    if (play_) {
        play_->stop();
        autosaver().follow();
        count_game_if_over();
        take_picture();
        autosaver().finish();
    }
    record_online_game();
    grader_.stop();
    records_.stop_scan();
    if (Visit* at = online_.visit()) {
        // The ticket tells which games are in the library.
        await_disk();
        at->touch();
    }
    await_disk();
    if (retry_saving()) await_disk();
    if (const Message fault = storage_.queue().fault(); !fault.empty())
        return msg("the game was not saved: {cause}", {{"cause", fault}});
    if (const Message fault = preferences_.fault(); !fault.empty())
        return msg("the settings were not saved: {cause}", {{"cause", fault}});
    if (const Message fault = records_.fault(); !fault.empty())
        return msg("the records were not saved: {cause}", {{"cause", fault}});
    return {};
}

}  // namespace parlor::app
