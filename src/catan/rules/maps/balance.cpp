#include "catan/rules/maps/balance.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace parlor::catan {
namespace {

/// The search gives up after this many swaps without a better island.
constexpr int most_idle_swaps = 20'000;
/// A swap that adds one flaw is kept once in this many times, which lets the search out of a dead end.
constexpr int odds_against_a_flaw = 400;

/// A Metropolis search. It uses only whole numbers, so a seed gives the same island everywhere.
class Balancer {
public:
    Balancer(const Survey& survey, const Tiles& tiles) : survey_(survey), grid_(*survey.grid) {
        for (const Hex hex : grid_.hexes()) {
            lay(hex, tiles[hex]);
            if (is_open(hex)) open_.push_back(hex);
        }
        for (const Hex hex : survey.open_numbers) open_corners_ |= grid_[hex].corners;
    }

    Tiles run(Random& random) {
        int flaws = flaws_at(grid_.hexes(), grid_.corners());
        int fewest = flaws;
        Tiles best = tiles_;
        for (int idle = 0; fewest > 0 && idle < most_idle_swaps; ++idle) {
            flaws += try_swap(random);
            if (flaws >= fewest) continue;
            fewest = flaws;
            best = tiles_;
            idle = 0;
        }
        return best;
    }

private:
    bool is_open(Hex hex) const { return (survey_.open_terrains | survey_.open_numbers).contains(hex); }

    void lay(Hex hex, Tile tile) {
        tiles_[hex] = tile;
        tally(hex, 1);
        with_terrain_[tile.terrain].insert(hex);
        with_number_[tile.number].insert(hex);
    }

    void replace(Hex hex, Tile tile) {
        tally(hex, -1);
        with_terrain_[tiles_[hex].terrain].erase(hex);
        with_number_[tiles_[hex].number].erase(hex);
        lay(hex, tile);
    }

    void tally(Hex hex, int sign) {
        const Tile tile = tiles_[hex];
        const int pips = sign * pips_of(tile.number);
        for (const Corner corner : grid_[hex].corners) corner_pips_[corner] += pips;
        if (!tile.yields() || !is_open(hex)) return;
        pips_ += Cards::of(tile.resource(), pips);
        hexes_ += Cards::of(tile.resource(), sign);
    }

    /// Swaps the numbers or the terrains of two hexes, and returns the change in flaws if it keeps the swap.
    int try_swap(Random& random) {
        const auto count = static_cast<int>(open_.size());
        const Hex one = open_[random.below(count)];
        const Hex other = open_[random.below(count)];
        const HexSet both{one, other};
        const std::pair was{tiles_[one], tiles_[other]};
        auto [first, second] = was;
        // A desert has no number, so it moves whole.
        const bool whole = !first.yields() || !second.yields();
        const bool numbers = random.below(3) != 0;
        if (!(whole     ? survey_.blank()
              : numbers ? survey_.open_numbers
                        : survey_.open_terrains)
                 .includes(both))
            return 0;
        if (whole || numbers) std::swap(first.number, second.number);
        if (whole || !numbers) std::swap(first.terrain, second.terrain);
        if (first == was.first) return 0;

        const HexSet near = both | grid_[one].neighbours | grid_[other].neighbours;
        const CornerSet corners = grid_[one].corners | grid_[other].corners;
        const int before = flaws_at(near, corners);
        replace(one, first);
        replace(other, second);
        if (!red_meets_red(one) && !red_meets_red(other)) {
            const int added = flaws_at(near, corners) - before;
            if (added <= 0 || (added == 1 && random.below(odds_against_a_flaw) == 0)) return added;
        }
        replace(one, was.first);
        replace(other, was.second);
        return 0;
    }

    bool red_meets_red(Hex hex) const {
        return survey_.open_numbers.contains(hex) && is_red(tiles_[hex].number) &&
               grid_[hex].neighbours.meets(with_number_[6] | with_number_[8]);
    }

    /// The flaws at these places, and those in the resources' shares.
    int flaws_at(HexSet hexes, CornerSet corners) const {
        int flaws = unfair_pips();
        for (const Hex hex : hexes) flaws += equal_neighbours(hex) + clumping(hex);
        for (const Corner corner : corners& open_corners_)
            flaws += std::max(0, corner_pips_[corner] - most_balanced_pips);
        return flaws;
    }

    /// Each pair is counted once, at its later hex.
    int equal_neighbours(Hex hex) const {
        const HexSet equal =
            grid_[hex].neighbours & with_number_[tiles_[hex].number] & HexSet::first(static_cast<int>(hex));
        return (survey_.open_numbers.contains(hex) ? equal : equal & survey_.open_numbers).size();
    }

    /// Three hexes are joined exactly when one of them touches the other two.
    int clumping(Hex hex) const {
        const HexSet alike = grid_[hex].neighbours & with_terrain_[tiles_[hex].terrain];
        return survey_.open_terrains.meets(alike | HexSet{hex}) ? std::max(0, alike.size() - 1) : 0;
    }

    int unfair_pips() const {
        const int hexes = hexes_.size();
        const int pips = pips_.size();
        int unfair = 0;
        for (const Resource kind : resources) {
            // In units of 1 / (2 * hexes) of a pip.
            const int beyond = 2 * std::abs(pips_[kind] * hexes - pips * hexes_[kind]) - 3 * hexes;
            if (beyond > 0) unfair += 1 + beyond / (2 * hexes);
        }
        return unfair;
    }

    const Survey& survey_;
    const Grid& grid_;
    FixedVector<Hex, most_hexes> open_;
    CornerSet open_corners_;
    Tiles tiles_;
    IdMap<Terrain, HexSet, kind_count + 1> with_terrain_;
    std::array<HexSet, 13> with_number_{};
    IdMap<Corner, int, most_corners> corner_pips_;
    Cards pips_;  ///< These two leave out the hexes that are wholly painted.
    Cards hexes_;
};

}  // namespace

Tiles balanced_tiles(const Survey& survey, const Tiles& tiles, Random& random) {
    return Balancer(survey, tiles).run(random);
}

}  // namespace parlor::catan
