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
        gained[seat].promised += gains / count;
        lost[seat].actual += actual.lost[seat];
        lost[seat].promised += losses / count;
        const double mean = (gains - losses) / count;
        variance[seat] += squares / count - mean * mean;
    }
}

double Luck::net(Seat seat) const {
    return static_cast<double>(gained[seat].actual - lost[seat].actual) -
           (gained[seat].promised - lost[seat].promised);
}

double Luck::surprise(Seat seat) const {
    return variance[seat] > 0 ? net(seat) / std::sqrt(variance[seat]) : 0;
}

std::string_view Luck::verdict(Seat seat) const {
    const double size = std::abs(surprise(seat));
    const bool good = surprise(seat) > 0;
    if (size < par_surprise) return "About par";
    if (size < 1) return good ? "A little lucky" : "A little unlucky";
    if (size < 2) return good ? "Lucky" : "Unlucky";
    return good ? "Very lucky" : "Very unlucky";
}

}  // namespace parlor::review
