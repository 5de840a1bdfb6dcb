#include "app/preferences.hpp"

#include <utility>

#include "app/player_names.hpp"
#include "app/storage/settings_file.hpp"
#include "core/spelling.hpp"

namespace parlor::app {
namespace {

constexpr const char* settings_write = "settings";

/// The id of the theme that the settings name, in any letter case, or else that of the default.
std::string usable_theme(const GameKind& kind, const std::string& name) {
    if (name.empty() || kind.themes == nullptr) return {};
    const std::vector<ThemeChoice> themes = kind.themes();
    auto found = std::ranges::find(themes, name, &ThemeChoice::id);
    if (found == themes.end())
        found =
            std::ranges::find_if(themes, [&](const ThemeChoice& theme) { return same_name(theme.id, name); });
    return found != themes.end() && found->problem.empty() ? found->id : "";
}

/// Puts the stored value back in `chosen` for as long as the command line's is in effect.
template <class Value>
void leave_out(std::optional<Value>& overriding, Value& chosen, const Value& stored) {
    if (overriding == chosen) {
        chosen = stored;
    } else {
        overriding.reset();
    }
}

}  // namespace

Preferences::Preferences(Games games, std::optional<std::filesystem::path> file, Overrides overrides,
                         Context& context, ui::Surface& surface, Notices& notices)
    : games_(games),
      file_(std::move(file)),
      context_(context),
      surface_(surface),
      notices_(notices),
      overrides_(overrides),
      bot_pace_override_(overrides.pace),
      language_(context.stage.language()) {
    if (file_) {
        const LoadedSettings loaded = load_settings(games, *file_);
        stored_ = written_ = context.settings = loaded.settings;
        for (const Message& warning : loaded.warnings) notices.warn(warning);
        if (loaded.from_newer_version) file_.reset();
    }
    context.settings.pace = overrides.pace.value_or(written_.pace);
    context.settings.bot_pace = overrides.pace.value_or(written_.bot_pace);
    context.settings.quality = overrides.quality.value_or(written_.quality);
    put_into_effect();
}

void Preferences::put_into_effect() {
    const Settings& settings = context_.settings;
    context_.stage.mixer().set_volumes(settings.volumes);
    context_.stage.camera().set_following(settings.camera_follows);
    context_.stage.camera().set_reduced_motion(settings.reduced_motion);
    context_.stage.set_miniatures(settings.miniatures);
    if (std::exchange(familiar_terms_, settings.familiar_terms) != settings.familiar_terms) {
        context_.stage.set_language(familiar_terms_ ? english_in_familiar_terms() : language_);
        ui::keep_drawing(context_.kit);
    }
    surface_.set_reduced_motion(settings.reduced_motion);
    const float chosen = static_cast<float>(settings.scale_percent) / 100;
    surface_.set_scale(settings.scale_percent == Settings::monitor_scale
                           ? ui::ScaleRange{.least = std::min(monitor_scale_, ui::ScaleRange{}.most)}
                           : ui::ScaleRange{chosen, chosen});
}

void Preferences::follow() {
    put_into_effect();
    Settings chosen = context_.settings;
    leave_out(overrides_.pace, chosen.pace, written_.pace);
    leave_out(bot_pace_override_, chosen.bot_pace, written_.bot_pace);
    leave_out(overrides_.quality, chosen.quality, written_.quality);
    if (file_ && chosen != written_) {
        written_ = std::move(chosen);
        queue_.post(settings_write, [this, settings = written_] {
            save_settings(games_, stored_, settings, *file_);
            stored_ = settings;
        });
    }
    const Message cause = fault();
    if (!std::exchange(warned_, !cause.empty()) && !cause.empty())
        notices_.warn(msg("The settings were not saved: {cause}.", {{"cause", cause}}));
}

void Preferences::remember_setup(const NewGame& new_game) {
    const std::string id(new_game.game->kind->id);
    Setup& setup = context_.settings.last_setups[id] = new_game.setup;
    setup.seed = 0;
    setup.seats = without_yardsticks(setup.seats);
    context_.settings.remote_seats.erase(id);
    if (!new_game.remote.empty()) context_.settings.remote_seats[id] = new_game.remote;
}

NewGame Preferences::setup_for(const GameModule& game) const {
    const GameKind& kind = *game.kind;
    const Settings& settings = context_.settings;
    const auto last = settings.last_setups.find(kind.id);
    if (last == settings.last_setups.end()) {
        Setup first = first_setup(kind);
        first.seats = with_default_names(context_.kit, first.seats);
        return {&game, first};
    }
    NewGame new_game{&game, last->second};
    new_game.setup.theme = usable_theme(kind, new_game.setup.theme);
    if (const auto remote = settings.remote_seats.find(kind.id); remote != settings.remote_seats.end())
        new_game.remote = remote->second;
    return new_game;
}

}  // namespace parlor::app
