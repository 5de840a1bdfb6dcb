#pragma once

#include <map>

#include "online/game/table_game.hpp"
#include "online/room_info.hpp"

namespace parlor::online {

/// The games that a host offers, and the rules, maps and themes that a request may choose from. Only a
/// request from this program may choose the player's own files.
class Catalogue {
public:
    explicit Catalogue(std::vector<OnlineGame> games);

    Games kinds() const { return kinds_; }
    const OnlineGame& game(const GameKind& kind) const;

    /// The fields of the reply to "games".
    Json describe(const Catalog& language);
    /// Applies a request's "rules", "options" and "theme" to the room, and checks that a game can start.
    void choose_rules(RoomInfo& room, const Field& request, bool own_files);

private:
    const std::vector<MapChoice>& built_in_maps(const GameKind& kind);
    const std::vector<ThemeChoice>& built_in_themes(const GameKind& kind);

    std::vector<OnlineGame> games_;
    std::vector<const GameKind*> kinds_;
    // These are read when they are first needed.
    std::map<const GameKind*, std::vector<MapChoice>> maps_;
    std::map<const GameKind*, std::vector<ThemeChoice>> themes_;
};

}  // namespace parlor::online
