// The mix of tables that the networks are trained on.
#pragma once

#include "parlor/catan/island.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

/// A game that lasts longer is cut short.
inline constexpr int most_training_rounds = 80;

struct Table {
    Rules rules;
    int seats = 0;
};

/// Half the tables are the standard game for four or for six. The rest have any built-in map, any number of
/// seats that it takes, and often other options.
Table random_table(Random& random);

}  // namespace parlor::catan
