#include "catan/online/online_game.hpp"

#include "catan/online/online_rules.hpp"
#include "catan/review/reviewer.hpp"
#include "catan/session/kind.hpp"
#include "online/game/coded_table_game.hpp"

namespace parlor::catan {

online::OnlineGame online_game() {
    return online::online_game_of<Online>(game_kind(), reviewer);
}

}  // namespace parlor::catan
