// Writing a player's theme, and starting a game with it.
#pragma once

#include <fmt/core.h>

#include <algorithm>

#include "match/choice.hpp"
#include "monopoly/art/theme_folder.hpp"
#include "monopoly/session/kind.hpp"
#include "parlor/monopoly/game.hpp"
#include "render/image.hpp"
#include "support/saved_game.hpp"

namespace parlor::monopoly {

inline std::string png(int width, int height, std::uint8_t red) {
    const ScratchFolder folder;
    render::Image image{width, height};
    for (int pixel = 0; pixel < width * height; ++pixel)
        image.pixels.insert(image.pixels.end(), {red, 0, 0, 255});
    render::save_png(folder / "a.png", image);
    return read_file(folder / "a.png");
}

inline std::string changing(std::string_view members) {
    return fmt::format(R"({{"based_on": "lantern-quay", {}}})", members);
}

/// Reads the folder again, and returns the entry of this theme.
inline ThemeChoice listed_theme(const std::string& id) {
    const std::vector<ThemeChoice> all = list_themes();
    return all.at(std::ranges::find(all, id, &ThemeChoice::id) - all.begin());
}

inline std::unique_ptr<Session> start(const std::string& id) {
    const Choice choice = choose_game(std::array{&game_kind()}, {.theme = id}, "easy,easy", 1);
    return start_session(*choice.kind, choice.setup);
}

inline const Edition& edition_of(const Session& session) {
    return SessionOf<Game, Edition>::of(session).content();
}

}  // namespace parlor::monopoly
