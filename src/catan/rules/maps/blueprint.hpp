// A map that has been checked, from which islands are laid.
#pragma once

#include <memory>

#include "catan/rules/maps/map.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan {

struct Survey;

class Blueprint {
public:
    Blueprint() = default;
    /// Throws an Error with the cause that `find_map_fault` gives, if it gives one.
    explicit Blueprint(Map map);

    /// Its bag lists every piece, in the order in which `in_order` deals them.
    const Map& map() const { return map_; }

    /// The beginners' island: the bag dealt in its order, row by row. The usual mix has a balanced order.
    const Island& in_order() const { return in_order_; }
    /// The bag's pieces in random places, with none of its 6s and 8s beside another 6 or 8.
    Island shuffled(Random random) const;
    /// A shuffled island that is then evened out, as balance.hpp says.
    Island balanced(Random random) const;

private:
    Map map_;
    Island in_order_;
    std::shared_ptr<const Survey> survey_;
};

}  // namespace parlor::catan
