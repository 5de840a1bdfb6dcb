#include "monopoly/online/online_game.hpp"

#include "monopoly/online/online_rules.hpp"
#include "monopoly/review/reviewer.hpp"
#include "monopoly/session/kind.hpp"
#include "online/game/coded_table_game.hpp"

namespace parlor::monopoly {

online::OnlineGame online_game() {
    return online::online_game_of<Online>(game_kind(), reviewer);
}

}  // namespace parlor::monopoly
