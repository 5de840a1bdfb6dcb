#include "parlor/core/ids.hpp"

#include <set>
#include <vector>

#include "parlor/core/random.hpp"
#include "support/catch.hpp"

using namespace parlor;

TEST_CASE("a set of several words lists, counts and ranks its ids, past any words that are empty") {
    constexpr int count = 255;
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        IdSet<int, count> set;
        std::set<int> model;
        for (int flips = random.below(12); flips > 0; --flips) {
            const int id =
                random.below(3) == 0 ? 64 * random.between(1, 3) - random.below(2) : random.below(count);
            set.flip(id);
            if (!model.insert(id).second) model.erase(id);
        }
        std::vector<int> listed;
        for (const int id : set) {
            REQUIRE(set.contains(id));
            REQUIRE(set.nth(static_cast<int>(listed.size())) == id);
            listed.push_back(id);
        }
        REQUIRE(listed == std::vector(model.begin(), model.end()));
        REQUIRE(set.size() == std::ssize(model));
    }
}
