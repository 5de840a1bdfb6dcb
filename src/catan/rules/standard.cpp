#include "parlor/catan/standard.hpp"

#include "catan/rules/edition.hpp"

namespace parlor::catan {

Rules standard_rules(Random random, int seats) {
    const Edition& edition = standard_edition(seats);
    return edition.rules(edition.blueprint.shuffled(random), {}, seats);
}

}  // namespace parlor::catan
