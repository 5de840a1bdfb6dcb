#include "match/any_setup.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace parlor {
namespace {

/// Each order of size is as likely as the next, or a wide range would never give a small value.
int any_value(const OptionSpec& spec, Random& random) {
    const int range = spec.highest - spec.lowest;
    const int bits = random.between(1, static_cast<int>(std::bit_width(static_cast<unsigned>(range))));
    return spec.lowest + std::min(range, random.below(1 << bits));
}

bool can_start(const GameKind& kind, const Setup& setup) {
    try {
        return start_session(kind, setup) != nullptr;
    } catch (const Error& error) {
        if (error.code() != "bad_option" && error.code() != "bad_map") throw;
        return false;
    }
}

std::vector<AnyTable> list_tables(const GameKind& kind) {
    const bool has_maps = kind.shuffled_board && kind.shuffled_board->maps != nullptr;
    std::vector<AnyTable> tables;
    for (const MapChoice& map : has_maps ? kind.shuffled_board->maps() : std::vector<MapChoice>(1)) {
        for (int seats = map.fewest_seats; seats <= map.most_seats && !map.own; ++seats)
            tables.push_back({seats, map.id});
    }
    // Mixed, so that a test of a few seeds meets several maps.
    Random random(1);
    for (int left = static_cast<int>(tables.size()); left > 1; --left)
        std::swap(tables[left - 1], tables[random.below(left)]);
    return tables;
}

}  // namespace

const std::vector<AnyTable>& tables_of(const GameKind& kind) {
    static std::map<const GameKind*, std::vector<AnyTable>> known;
    if (!known.contains(&kind)) known[&kind] = list_tables(kind);
    return known.at(&kind);
}

Setup any_setup(const GameKind& kind, std::uint64_t seed) {
    Random random(seed, Stream::games, 0);
    const std::vector<Preset>& presets = kind.options.presets();
    const AnyTable& table = tables_of(kind)[seed % tables_of(kind).size()];
    Setup plain = default_setup(presets[random.below(static_cast<int>(presets.size()))],
                                std::vector(table.seats, human), seed);
    if (!table.map.empty()) plain.options.find(kind.shuffled_board->map_option)->second = table.map;
    Setup setup = plain;
    if (random.below(4) == 0) return setup;
    do {
        for (const OptionSpec& spec : kind.options.specs()) {
            if (spec.is_id()) continue;
            const std::string name(spec.name);
            const bool changed = spec.is_toggle() || random.below(2) == 0;
            setup.options[name] = changed ? OptionValue(any_value(spec, random)) : plain.options.at(name);
        }
    } while (!can_start(kind, setup));
    return setup;
}

}  // namespace parlor
