#include "app/settings.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "core/files.hpp"
#include "match/setup_json.hpp"

namespace parlor::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view format_name = "parlor-settings";
constexpr int format_version = 1;
constexpr std::uintmax_t largest_file = std::uintmax_t{1} << 20U;
constexpr std::array<std::string_view, 4> pace_names{"normal", "fast", "faster", "max"};

/// The keys that hold true or false.
constexpr std::array<std::pair<std::string_view, bool Settings::*>, 4> switches{
    {{"full_screen", &Settings::full_screen},
     {"camera_follows", &Settings::camera_follows},
     {"reduced_motion", &Settings::reduced_motion},
     {"tips", &Settings::tips}}};

long percent(float share) {
    return std::lround(share * 100);
}

Setup read_last_setup(const GameKind& kind, const Field& field) {
    Setup setup = read_setup(kind, field);
    const auto& presets = kind.options.presets();
    if (std::ranges::find(presets, setup.preset, &Preset::name) == presets.end())
        field["preset"].fail("there is no such preset");
    for (const SeatSetup& seat : setup.seats) {
        if (is_yardstick(seat.level)) field["seats"].fail("a level here is human, easy, medium or hard");
        if (std::ranges::count(setup.seats, seat.color, &SeatSetup::color) > 1 ||
            std::ranges::count(setup.seats, seat.token, &SeatSetup::token) > 1)
            field["seats"].fail("two seats have the same colour or token");
    }
    return setup;
}

Settings read_settings(Games games, const Field& file) {
    check_format(file, format_name, "a Parlor settings file", format_version);
    file.allow_only({"format", "version", "sounds", "music", "speed", "quality", "scale", "full_screen",
                     "camera_follows", "reduced_motion", "tips", "tips_seen", "last_setups"});
    Settings settings;
    const auto read_volume = [&](std::string_view key, float& share) {
        if (const auto volume = file.find(key)) share = static_cast<float>(volume->integer(0, 100)) / 100;
    };
    read_volume("sounds", settings.volumes.cues);
    read_volume("music", settings.volumes.music);
    if (const auto speed = file.find("speed")) settings.pace = paces.at(speed->choice(pace_names));
    if (const auto quality = file.find("quality"))
        settings.quality = static_cast<render::Quality>(quality->choice(quality_names));
    if (const auto scale = file.find("scale"); scale && scale->json() != "auto")
        settings.scale_percent =
            static_cast<int>(scale->integer(Settings::least_scale, Settings::largest_scale));
    for (const auto& [key, member] : switches) {
        if (const auto on = file.find(key)) settings.*member = on->boolean();
    }
    if (const auto seen = file.find("tips_seen")) {
        for (const Field& id : seen->items(0, 1000)) settings.tips_seen.insert(id.text());
    }
    if (const auto setups = file.find("last_setups")) {
        for (const auto& [id, setup] : setups->members())
            settings.last_setups[id] = read_last_setup(find_game(games, id), setup);
    }
    return settings;
}

/// Under a name that no earlier bad file has.
std::optional<fs::path> put_aside(const fs::path& path) {
    std::error_code error;
    fs::path aside = path.string() + ".bad";
    for (int count = 2; fs::exists(aside, error); ++count)
        aside = fmt::format("{}.bad{}", path.string(), count);
    fs::rename(path, aside, error);
    return error ? std::nullopt : std::optional(aside);
}

}  // namespace

bool Settings::operator==(const Settings& other) const {
    return percent(volumes.cues) == percent(other.volumes.cues) &&
           percent(volumes.music) == percent(other.volumes.music) && pace == other.pace &&
           quality == other.quality && scale_percent == other.scale_percent &&
           std::ranges::all_of(
               switches, [&](const auto& entry) { return this->*entry.second == other.*entry.second; }) &&
           tips_seen == other.tips_seen && last_setups == other.last_setups;
}

LoadedSettings load_settings(Games games, const fs::path& path) {
    LoadedSettings loaded;
    std::error_code error;
    if (!fs::exists(path, error)) return loaded;
    try {
        if (fs::is_regular_file(path, error) && fs::file_size(path, error) > largest_file)
            throw Error("file", path.string() + ": it is larger than 1 MiB");
        read_json_file(path, [&](const Field& file) { loaded.settings = read_settings(games, file); });
    } catch (const Error& fault) {
        const std::optional<fs::path> aside = put_aside(path);
        loaded.may_write = aside.has_value();
        loaded.warning = fmt::format("The default settings are in use. {}. The file is kept as {}.",
                                     fault.what(), aside.value_or(path).filename().string());
    }
    return loaded;
}

void save_settings(Games games, const Settings& settings, const fs::path& path) {
    const auto pace = std::ranges::find(paces, settings.pace);
    Json file{{"format", format_name},
              {"version", format_version},
              {"sounds", percent(settings.volumes.cues)},
              {"music", percent(settings.volumes.music)},
              {"speed", pace_names.at(pace == paces.end() ? 0 : pace - paces.begin())},
              {"quality", quality_names.at(static_cast<std::size_t>(settings.quality))},
              {"scale", settings.scale_percent == Settings::monitor_scale ? Json("auto")
                                                                          : Json(settings.scale_percent)}};
    for (const auto& [key, member] : switches) file[key] = settings.*member;
    file["tips_seen"] = settings.tips_seen;
    for (const auto& [id, setup] : settings.last_setups)
        file["last_setups"][id] = setup_json(find_game(games, id), setup);
    make_folder(path.parent_path());
    write_file(path, file.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace parlor::app
