#include "catan/rules/brute_force.hpp"

#include <utility>
#include <vector>

namespace parlor::catan::testing {

int brute_force_length(const Grid& grid, EdgeSet roads, CornerSet blocked) {
    struct Path {
        EdgeSet unused;
        Corner end;
    };
    std::vector<Path> paths;
    for (const Edge road : roads) {
        for (const Corner end : grid[road].ends) paths.push_back({roads - EdgeSet{road}, end});
    }
    int length = 0;
    for (; !paths.empty(); ++length) {
        for (const Path& path : std::exchange(paths, {})) {
            if (blocked.contains(path.end)) continue;
            for (const Edge road : path.unused) {
                const auto [one, other] = grid[road].ends;
                if (one == path.end) paths.push_back({path.unused - EdgeSet{road}, other});
                if (other == path.end) paths.push_back({path.unused - EdgeSet{road}, one});
            }
        }
    }
    return length;
}

}  // namespace parlor::catan::testing
