#include "parlor/catan/standard.hpp"

#include "catan/rules/edition.hpp"
#include "catan/rules/island.hpp"

namespace parlor::catan {

Rules standard_rules(Random random) {
    const Edition& edition = standard_edition();
    return edition.rules(shuffled(edition.beginner_island, random), {});
}

}  // namespace parlor::catan
