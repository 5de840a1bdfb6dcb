// The island that most tests play on.
#pragma once

#include "catan/rules/edition.hpp"

namespace parlor::catan {

inline const Island& beginners() {
    return standard_edition().blueprint.in_order();
}

inline const Grid& classic_grid() {
    return beginners().grid();
}

}  // namespace parlor::catan
