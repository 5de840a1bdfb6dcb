#include "monopoly/module/module.hpp"

#include "module/module_of.hpp"
#include "monopoly/online/mirror.hpp"
#include "monopoly/online/online_game.hpp"
#include "monopoly/session/hosting.hpp"
#include "monopoly/table/table.hpp"

namespace parlor::monopoly {

GameModule game_module() {
    return module_of<Hosted, make_table>(online_game(), mirrored_game());
}

}  // namespace parlor::monopoly
