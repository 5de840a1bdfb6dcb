#include "app/storage/settings_json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

#include "core/spelling.hpp"
#include "core/typed_field.hpp"
#include "match/setup_json.hpp"

namespace parlor::app {
namespace {

constexpr std::array<std::string_view, 4> pace_names{"normal", "fast", "faster", "max"};

constexpr Phrase unknown_key = phrase("there is no such setting");
constexpr int unchosen = -1;

/// The keys that hold true or false.
constexpr std::array<std::pair<std::string_view, bool Settings::*>, 8> boolean_settings{
    {{"full_screen", &Settings::full_screen},
     {"camera_follows", &Settings::camera_follows},
     {"reduced_motion", &Settings::reduced_motion},
     {"miniatures", &Settings::miniatures},
     {"auto_end_turn", &Settings::auto_end_turn},
     {"familiar_terms", &Settings::familiar_terms},
     {"tips", &Settings::tips},
     {"use_server", &Settings::use_server}}};

/// The keys that hold what a player has typed.
constexpr std::array<std::pair<std::string_view, std::string Settings::*>, 3> text_settings{
    {{"server_address", &Settings::server_address},
     {"join_address", &Settings::join_address},
     {"join_name", &Settings::join_name}}};
constexpr std::size_t longest_text_setting = 300;

/// Reads each field on its own, so that a bad one costs no other.
class SettingsReader {
public:
    SettingsReader(Games games, std::vector<Message>& faults) : games_(games), faults_(faults) {}

    Settings read(const Field& fields) {
        each_member(fields, [&](const std::string& key, const Field& value) { read_setting(key, value); });
        settings_.bot_pace = bot_pace_.value_or(settings_.pace);
        return settings_;
    }

private:
    template <class Read>
    void note_fault_in(Read read) {
        try {
            read();
        } catch (const Error& fault) {
            faults_.push_back(fault.message());
        }
    }

    template <class Read>
    void each_member(const Field& object, Read read) {
        for (const auto& member : object.members()) {
            if (!member.second.json().is_null()) note_fault_in([&] { read(member.first, member.second); });
        }
    }

    void read_setting(const std::string& key, const Field& value) {
        if (const auto* toggle =
                std::ranges::find(boolean_settings, key, [](const auto& entry) { return entry.first; });
            toggle != boolean_settings.end()) {
            settings_.*toggle->second = typed_boolean(value);
        } else if (const auto* typed =
                       std::ranges::find(text_settings, key, [](const auto& entry) { return entry.first; });
                   typed != text_settings.end()) {
            settings_.*typed->second = value.text().empty() ? "" : trimmed(value.text(longest_text_setting));
        } else if (key == "sounds" || key == "music") {
            const float share = static_cast<float>(typed_integer(value, 0, 100, "%")) / 100;
            (key == "music" ? settings_.volumes.music : settings_.volumes.cues) = share;
        } else if (key == "speed") {
            settings_.pace = paces.at(value.choice(pace_names));
        } else if (key == "bot_speed") {
            bot_pace_ = paces.at(value.choice(pace_names));
        } else if (key == "quality") {
            settings_.quality = qualities.at(value.choice(quality_names));
        } else if (key == "scale") {
            if (!is_one_of(value, {"auto"}))
                settings_.scale_percent =
                    typed_integer(value, Settings::least_scale, Settings::largest_scale, "%");
        } else if (key == "tips_seen") {
            for (const Field& id : value.items(0, 1000))
                note_fault_in([&] { settings_.tips_seen.insert(folded(id.text())); });
        } else if (key == "last_setups") {
            each_member(value,
                        [&](const std::string& id, const Field& setup) { read_last_setup(id, setup); });
        } else if (key == "version") {
            value.integer(1, INT32_MAX);
        } else if (key != "format") {
            value.fail(unknown_key);
        }
    }

    void read_last_setup(const std::string& id, const Field& field) {
        const auto known = std::ranges::find(games_, id, &GameKind::id);
        if (known == games_.end()) field.fail(msg("there is no such game"));
        const GameKind& kind = **known;
        Setup setup = first_setup(kind);
        remote_ = {};
        // The preset comes first, since it supplies any option that is missing or bad.
        if (const std::optional<Field> name = field.find("preset")) {
            note_fault_in([&] {
                const auto& presets = kind.options.presets();
                const auto preset = std::ranges::find(presets, folded(name->text()), &Preset::name);
                if (preset == presets.end()) name->fail(msg("there is no such preset"));
                setup.preset = preset->name;
                setup.options = preset->options;
            });
        }
        each_member(field, [&](const std::string& key, const Field& value) {
            if (key == "options") {
                each_member(value, [&](const std::string& name, const Field& option) {
                    kind.options.overlay(setup.options, Field(Json{{name, option.json()}}, value.path()));
                });
            } else if (key == "seats") {
                setup.seats = read_menu_seats(value);
            } else if (key == "theme") {
                setup.theme = value.text(longest_id_bytes);
            } else if (key == "real_dice") {
                setup.real_dice = typed_boolean(value);
            } else if (key == "switches") {
                setup.switches = read_switches(field);
            } else if (key != "preset") {
                value.fail(unknown_key);
            }
        });
        if (remote_.meets(setup.humans())) settings_.remote_seats[id] = remote_ & setup.humans();
        settings_.last_setups[id] = std::move(setup);
    }

    std::vector<SeatSetup> read_menu_seats(const Field& field) {
        const std::vector<Field> entries = field.items(min_seats, max_seats);
        std::vector<SeatSetup> seats = default_seats(std::vector<Controller>(entries.size(), Level::medium));
        seats.front().controller = human;
        for (SeatSetup& seat : seats) seat.color = seat.token = unchosen;
        for (std::size_t at = 0; at < seats.size(); ++at)
            note_fault_in([&] { read_seat(entries[at], seats, seats[at]); });
        for (SeatSetup& seat : seats) {
            for (int SeatSetup::* const look : {&SeatSetup::color, &SeatSetup::token}) {
                for (int free = 0; seat.*look == unchosen; ++free) {
                    if (std::ranges::count(seats, free, look) == 0) seat.*look = free;
                }
            }
        }
        return seats;
    }

    void read_seat(const Field& field, const std::vector<SeatSetup>& seats, SeatSetup& seat) {
        each_member(field, [&](const std::string& key, const Field& value) {
            const auto choose = [&](int SeatSetup::* look, std::span<const std::string_view> names) {
                const auto chosen = static_cast<int>(value.choice(names));
                if (std::ranges::count(seats, chosen, look) > 0) value.fail(msg("another seat has it"));
                seat.*look = chosen;
            };
            if (key == "name") {
                seat.name = value.text(longest_name_bytes);
            } else if (key == "level") {
                const Controller controller = read_controller(value);
                if (controller.is_yardstick())
                    value.fail(msg("a level here is human, easy, medium, hard or expert"));
                seat.controller = controller;
            } else if (key == "remote") {
                if (typed_boolean(value)) remote_.insert(seat_at(static_cast<int>(&seat - seats.data())));
            } else if (key == "color") {
                choose(&SeatSetup::color, color_names);
            } else if (key == "token") {
                choose(&SeatSetup::token, token_names);
            } else if (key == "switches") {
                seat.switches = read_switches(field);
            } else {
                value.fail(unknown_key);
            }
        });
    }

    Games games_;
    std::vector<Message>& faults_;
    Settings settings_;
    std::optional<scene::Pace> bot_pace_;
    SeatSet remote_;  ///< Of the setup that is being read.
};

std::string_view name_of(scene::Pace pace) {
    const auto* found = std::ranges::find(paces, pace);
    return pace_names.at(found == paces.end() ? 0 : found - paces.begin());
}

long percent(float share) {
    return std::lround(share * 100);
}

}  // namespace

bool Settings::operator==(const Settings& other) const {
    return percent(volumes.cues) == percent(other.volumes.cues) &&
           percent(volumes.music) == percent(other.volumes.music) && pace == other.pace &&
           bot_pace == other.bot_pace && quality == other.quality && scale_percent == other.scale_percent &&
           std::ranges::all_of(
               boolean_settings,
               [&](const auto& entry) { return this->*entry.second == other.*entry.second; }) &&
           std::ranges::all_of(
               text_settings,
               [&](const auto& entry) { return this->*entry.second == other.*entry.second; }) &&
           tips_seen == other.tips_seen && last_setups == other.last_setups &&
           remote_seats == other.remote_seats;
}

Settings read_settings(Games games, const Field& fields, std::vector<Message>& faults) {
    return SettingsReader(games, faults).read(fields);
}

Json settings_json(Games games, const Settings& settings) {
    Json fields{
        {"sounds", percent(settings.volumes.cues)},
        {"music", percent(settings.volumes.music)},
        {"speed", name_of(settings.pace)},
        {"bot_speed", name_of(settings.bot_pace)},
        {"quality", quality_names.at(std::ranges::find(qualities, settings.quality) - qualities.begin())},
        {"scale",
         settings.scale_percent == Settings::monitor_scale ? Json("auto") : Json(settings.scale_percent)},
        {"tips_seen", settings.tips_seen}};
    for (const auto& [key, member] : boolean_settings) fields[key] = settings.*member;
    for (const auto& [key, member] : text_settings) fields[key] = settings.*member;
    for (const auto& [id, setup] : settings.last_setups)
        fields["last_setups"][id] = setup_json(find_game(games, id), setup);
    for (const auto& [id, seats] : settings.remote_seats) {
        for (const Seat seat : seats) fields["last_setups"][id]["seats"][index(seat)]["remote"] = true;
    }
    return fields;
}

}  // namespace parlor::app
