#include "catan/module/module.hpp"

#include "catan/editor/editor.hpp"
#include "catan/online/mirror.hpp"
#include "catan/online/online_game.hpp"
#include "catan/review/whole_move.hpp"
#include "catan/session/hosting.hpp"
#include "catan/table/table.hpp"
#include "module/module_of.hpp"

namespace parlor::catan {

GameModule game_module() {
    GameModule island = module_of<Hosted, make_table>(online_game(), mirrored_game());
    island.edit_map = make_map_editor;
    island.steps_of_move = steps_of_move;
    return island;
}

}  // namespace parlor::catan
