// What the program remembers from one run to the next. docs/settings.md describes the file.
#pragma once

#include <map>
#include <set>

#include "audio/mixer.hpp"
#include "match/session.hpp"
#include "render/draw_list.hpp"
#include "render/renderer.hpp"
#include "scene/pace.hpp"

namespace parlor::app {

/// The speeds that the toolbars offer.
inline constexpr std::array<scene::Pace, 4> paces{{{1}, {2}, {4}, {1, true}}};

inline constexpr std::array qualities{render::Quality::low, render::Quality::medium, render::Quality::high,
                                      render::Quality::automatic};
/// The file and the command line have these names for `qualities`.
inline constexpr std::array<std::string_view, 4> quality_names{"low", "medium", "high", "auto"};

struct Settings {
    static constexpr int monitor_scale = 0;
    static constexpr int least_scale = 75;
    static constexpr int largest_scale = 400;

    audio::Volumes volumes;
    scene::Pace pace;      ///< In people's turns.
    scene::Pace bot_pace;  ///< In bots' turns.
    render::Quality quality = render::Quality::automatic;
    int scale_percent = monitor_scale;
    bool full_screen = false;
    bool camera_follows = true;
    bool reduced_motion = false;
    bool miniatures = true;
    bool auto_end_turn = false;
    bool familiar_terms = false;
    bool tips = true;
    std::set<std::string, std::less<>> tips_seen;
    std::map<std::string, Setup, std::less<>> last_setups;  ///< The key is a game's id. They have no seed.
    /// Those of each last setup's seats that are played on a phone or another computer. No set is empty.
    std::map<std::string, SeatSet, std::less<>> remote_seats;
    bool use_server = false;  ///< A table with such seats is made on the server, and not hosted here.
    // These are as they were typed.
    std::string server_address;
    std::string join_address;
    std::string join_name;

    /// Whether their files would be the same.
    bool operator==(const Settings& other) const;
};

/// What the setup screen opens with until a game of that kind has been played.
inline Setup first_setup(const GameKind& kind) {
    return default_setup(kind.options.presets().front(), {human, Level::easy, Level::medium, Level::hard});
}

}  // namespace parlor::app
