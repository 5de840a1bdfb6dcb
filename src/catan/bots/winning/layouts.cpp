#include "catan/bots/winning/layouts.hpp"

#include <algorithm>

#include "catan/bots/costs.hpp"

namespace parlor::catan::bots {

/// Places the settlements one by one, each at the end of every path that could lead to it: a longer path may
/// also serve the next settlement or the longest road. The roads that only add length come last.
class Layouts::Search {
public:
    Search(const Layouts& owner, LayoutGoal goal, int most_roads, std::vector<Layout>& found)
        : owner_(owner), goal_(goal), most_roads_(most_roads), found_(found) {}

    void run() {
        settle_harbors({RoadMap(grid(), owner_.board_, owner_.seat_), open_corners(grid(), owner_.board_),
                        goal_.settlements});
    }

private:
    struct Board {
        RoadMap map;
        CornerSet open;
        int to_settle = 0;
    };

    const Grid& grid() const { return owner_.island_.grid(); }
    int roads_left() const { return most_roads_ - layout_.roads; }

    /// The order of the harbors changes what the turn costs, so every order is tried.
    void settle_harbors(const Board& board) {
        if (!is_promising(board)) return;
        const CornerSet harbors =
            useful_harbors(owner_.island_, rates_at(owner_.island_, board.map.buildings));
        if (std::ranges::none_of(found_, [&](const Layout& other) { return has_harbors_as_soon(other); }))
            settle_inland(board, board.open - harbors);
        if (board.to_settle == 0) return;
        any_settlement(board, board.open & harbors, [&](const Board& next, Corner) {
            layout_.harbors.push_back({rates_at(owner_.island_, next.map.buildings), layout_.roads});
            settle_harbors(next);
            layout_.harbors.pop_back();
            return false;
        });
    }

    bool has_harbors_as_soon(const Layout& other) const {
        return std::ranges::equal(other.harbors, layout_.harbors, [](const auto& theirs, const auto& ours) {
            return theirs.rates == ours.rates && theirs.roads_before <= ours.roads_before;
        });
    }

    /// Every way to place the other settlements costs the same, so the first will do.
    bool settle_inland(const Board& board, CornerSet sites) {
        if (board.to_settle == 0) return finish(board);
        return any_settlement(board, sites, [&](const Board& next, Corner site) {
            const CornerSet later = (sites & next.open) - CornerSet::first(static_cast<int>(site));
            return (next.to_settle == 0 || is_promising(next)) && settle_inland(next, later);
        });
    }

    bool finish(const Board& board) {
        Layout layout = layout_;
        if (goal_.longest_road) {
            auto roads = roads_for_length(board.map, length_to_lead(board.map.buildings), roads_left(),
                                          owner_.effort_);
            if (!roads) return false;
            // The award moves only when a piece is built, and a position may start with it in the wrong
            // hands.
            if (roads->empty() && layout.pieces.empty()) {
                const EdgeSet sites = grid().edges_at(board.map.network()) & board.map.free;
                if (sites.empty() || roads_left() == 0) return false;
                roads->push_back(sites.front());
            }
            for (const Edge edge : *roads) layout.pieces.push_back(Action::road(edge));
            layout.roads += static_cast<int>(roads->size());
        }
        found_.push_back(layout);
        return true;
    }

    /// Whether the goal could be met if each part of it had all the roads that are left.
    bool is_promising(const Board& board) const {
        if (board.to_settle == 0) return true;
        const CornerSet sites = board.open & board.map.within(roads_left(), board.map.network());
        return sites.size() >= board.to_settle &&
               (!goal_.longest_road ||
                roads_for_length(board.map, length_to_lead(board.map.buildings | sites), roads_left(),
                                 owner_.effort_));
    }

    /// Returns the road length that takes the award once the player has these buildings.
    int length_to_lead(CornerSet buildings) const {
        const PublicState& board = owner_.board_;
        const CornerSet built = all_buildings(board);
        int length = shortest_longest_road;
        for (const Seat seat : board.rivals_of(owner_.seat_)) {
            const Player& rival = board.players[seat];
            if (rival.road_length < length) continue;
            const bool cut = grid().ends_of(rival.roads).meets(buildings - built);
            length = std::max(
                length, 1 + (cut ? longest_path(grid(), rival.roads, (built | buildings) - rival.buildings())
                                 : rival.road_length));
        }
        return length;
    }

    /// Whether `then` holds after some settlement on one of the sites, with the roads that lead to it.
    template <class Then>
    bool any_settlement(const Board& board, CornerSet sites, const Then& then) {
        std::vector<CornerSet> near{sites};
        while (std::ssize(near) <= roads_left()) near.push_back(board.map.within(1, near.back()));
        for (const Corner start : board.map.network() & near.back()) {
            if (any_path(board, start, near, then)) return true;
        }
        return false;
    }

    /// `near[n]` holds the corners that are within n roads of a site.
    template <class Then>
    bool any_path(const Board& board, Corner at, const std::vector<CornerSet>& near, const Then& then) {
        if (!owner_.effort_.spend(Effort::layout)) return false;
        bool found = false;
        if (near.front().contains(at)) {
            Board next{board.map, board.open - grid()[at].neighbours - CornerSet{at}, board.to_settle - 1};
            next.map.buildings.insert(at);
            layout_.pieces.push_back(Action::settlement(at));
            found = then(next, at);
            layout_.pieces.pop_back();
        }
        if (roads_left() == 0) return found;
        const CornerSet ahead = near[roads_left() - 1] - board.map.network();
        for (const Edge edge : grid()[at].edges & board.map.free) {
            const Corner end = grid()[edge].across_from(at);
            if (found || !ahead.contains(end)) continue;
            Board next = board;
            next.map.lay(edge);
            layout_.pieces.push_back(Action::road(edge));
            ++layout_.roads;
            found = any_path(next, end, near, then);
            --layout_.roads;
            layout_.pieces.pop_back();
        }
        return found;
    }

    const Layouts& owner_;
    LayoutGoal goal_;
    int most_roads_;
    std::vector<Layout>& found_;
    Layout layout_;  ///< The part that is placed so far.
};

Layouts::Layouts(const Island& island, const PublicState& board, Seat seat, Effort& effort)
    : island_(island),
      board_(board),
      seat_(seat),
      effort_(effort),
      rates_(rates_at(island, board.players[seat].buildings())),
      rates_in_reach_(
          rates_at(island, board.players[seat].buildings() | open_corners(island.grid(), board))) {}

const Layout* Layouts::find(LayoutGoal goal, int rank, int most_roads) {
    auto& [layouts, roads_searched] = found_[goal];
    while (std::ssize(layouts) <= rank && roads_searched < most_roads && !effort_.is_spent())
        Search(*this, goal, ++roads_searched, layouts).run();
    return rank < std::ssize(layouts) && layouts[rank].roads <= most_roads ? &layouts[rank] : nullptr;
}

}  // namespace parlor::catan::bots
