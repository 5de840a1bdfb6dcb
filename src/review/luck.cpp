#include "review/luck.hpp"

#include <cmath>

namespace parlor::review {

void Luck::add(std::span<const Yield> possible, const Yield& actual) {
    if (possible.empty()) possible = {&actual, 1};
    const auto count = static_cast<double>(possible.size());
    for (const Seat seat : SeatSet::all()) {
        double gains = 0;
        double losses = 0;
        double squares = 0;
        for (const Yield& yield : possible) {
            gains += yield.gained[seat];
            losses += yield.lost[seat];
            const double balance = yield.gained[seat] - yield.lost[seat];
            squares += balance * balance;
        }
        gained[seat].actual += actual.gained[seat];
        gained[seat].expected += gains / count;
        lost[seat].actual += actual.lost[seat];
        lost[seat].expected += losses / count;
        const double mean = (gains - losses) / count;
        variance[seat] += squares / count - mean * mean;
    }
}

double Luck::net(Seat seat) const {
    return static_cast<double>(gained[seat].actual - lost[seat].actual) -
           (gained[seat].expected - lost[seat].expected);
}

double Luck::z_score(Seat seat) const {
    return variance[seat] > 0 ? net(seat) / std::sqrt(variance[seat]) : 0;
}

Message Luck::verdict(Seat seat) const {
    const double size = std::abs(z_score(seat));
    const bool good = z_score(seat) > 0;
    if (size < par_z_score) return msg("About par");
    if (size < 1) return good ? msg("A little lucky") : msg("A little unlucky");
    if (size < 2) return good ? msg("Lucky") : msg("Unlucky");
    return good ? msg("Very lucky") : msg("Very unlucky");
}

}  // namespace parlor::review
