#pragma once

#include "catan/session/kind.hpp"
#include "match/session.hpp"
#include "monopoly/session/kind.hpp"

namespace parlor::records {

inline Games both_games() {
    static const std::array all{&monopoly::game_kind(), &catan::game_kind()};
    return all;
}

}  // namespace parlor::records
