#include "match/setup.hpp"

#include <random>

namespace parlor {

SeatSet Setup::humans() const {
    SeatSet people;
    for (const Seat seat : everyone()) {
        if ((*this)[seat].controller == human) people.insert(seat);
    }
    return people;
}

std::vector<SeatSetup> default_seats(const std::vector<Controller>& controllers) {
    constexpr std::array<const char*, max_seats> names{"Amber", "Skye", "Fern", "Rosa", "Sunny", "Ruby"};
    std::vector<SeatSetup> seats;
    for (const Controller controller : controllers) {
        const auto at = static_cast<int>(seats.size());
        seats.push_back({.name = names.at(at), .controller = controller, .color = at, .token = at});
    }
    return seats;
}

Setup default_setup(const Preset& preset, const std::vector<Controller>& controllers, std::uint64_t seed) {
    return {preset.name, preset.options, seed, default_seats(controllers)};
}

std::uint64_t seed_from(Random random) {
    return random.next() >> 11U;
}

std::uint64_t fresh_seed() {
    std::random_device device;
    return (std::uint64_t{device()} << 21U) ^ device();
}

}  // namespace parlor
