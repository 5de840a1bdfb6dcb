#include "app/preferences.hpp"

#include <utility>

namespace parlor::app {
namespace {

constexpr const char* writing = "settings";

bool offers_theme(const GameKind& kind, const std::string& id) {
    return kind.themes != nullptr && std::ranges::any_of(kind.themes(), [&](const ThemeChoice& theme) {
               return theme.id == id && theme.problem.empty();
           });
}

}  // namespace

Preferences::Preferences(Games games, std::optional<std::filesystem::path> file,
                         std::optional<scene::Pace> pace, Context& context, Notices& notices)
    : games_(games), file_(std::move(file)), context_(context), notices_(notices) {
    if (file_) {
        const LoadedSettings loaded = load_settings(games, *file_);
        written_ = settings_ = loaded.settings;
        if (!loaded.warning.empty()) notices.warn(loaded.warning);
        if (!loaded.may_write) file_.reset();
    }
    pace_seen_ = context.pace = pace.value_or(settings_.pace);
    context.volumes = settings_.volumes;
    context.stage.camera().set_following(settings_.camera_follows);
}

void Preferences::follow() {
    if (std::exchange(pace_seen_, context_.pace) != context_.pace) settings_.pace = context_.pace;
    settings_.volumes = context_.volumes;
    settings_.camera_follows = context_.stage.camera().following();
    if (file_ && settings_ != written_) {
        written_ = settings_;
        queue_.post(writing, [games = games_, settings = settings_, file = *file_] {
            save_settings(games, settings, file);
        });
    }
    if (const std::string fault = queue_.fault(writing); !fault.empty() && !std::exchange(warned_, true))
        notices_.warn("The settings were not saved: " + fault);
}

void Preferences::remember_setup(const GameKind& kind, Setup setup) {
    setup.seed = 0;
    setup.seats = without_yardsticks(setup.seats);
    settings_.last_setups[std::string(kind.id)] = std::move(setup);
}

Setup Preferences::setup_for(const GameKind& kind) const {
    const auto last = settings_.last_setups.find(kind.id);
    if (last == settings_.last_setups.end())
        return default_setup(kind.options.presets().front(),
                             {Level::human, Level::easy, Level::medium, Level::hard});
    Setup setup = last->second;
    if (!setup.theme.empty() && !offers_theme(kind, setup.theme)) setup.theme.clear();
    return setup;
}

}  // namespace parlor::app
