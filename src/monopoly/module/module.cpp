#include "monopoly/module/module.hpp"

#include "module/module_of.hpp"
#include "monopoly/review/reviewer.hpp"
#include "monopoly/session/hosting.hpp"
#include "monopoly/session/kind.hpp"
#include "monopoly/table/table.hpp"

namespace parlor::monopoly {

GameModule game_module() {
    return module_of<Hosted, make_table>(game_kind(), reviewer);
}

}  // namespace parlor::monopoly
