#include "match/any_setup.hpp"

#include <algorithm>
#include <bit>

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
        if (error.code() != "bad_option") throw;
        return false;
    }
}

}  // namespace

Setup any_setup(const GameKind& kind, std::uint64_t seed) {
    Random random(seed, Stream::games, 0);
    const std::vector<Preset>& presets = kind.options.presets();
    const std::vector seats(random.between(min_seats, max_seats), human);
    const Setup plain = default_setup(presets[random.below(static_cast<int>(presets.size()))], seats, seed);
    Setup setup = plain;
    if (seed % 4 == 0) return setup;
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
