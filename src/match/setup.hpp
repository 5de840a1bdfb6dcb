// What is chosen before a game starts.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "match/options.hpp"
#include "parlor/core/play.hpp"
#include "parlor/core/random.hpp"
#include "seats/seat_setup.hpp"

namespace parlor {

struct Setup {
    std::string preset;
    OptionValues options;  ///< All of them, resolved.
    std::uint64_t seed = 0;
    std::vector<SeatSetup> seats;  ///< In turn order.
    std::string theme;             ///< The id of a new game's theme; empty for the default.
    bool real_dice = false;        ///< People throw their own dice, and enter the result.
    Switches switches;             ///< Of the whole table.
    /// In a rematch, the data of the game before. Its map is laid again, whatever has become of the file.
    std::shared_ptr<const Json> earlier_data;

    const SeatSetup& operator[](Seat seat) const { return seats.at(index(seat)); }
    SeatSet everyone() const { return SeatSet::first(static_cast<int>(seats.size())); }
    /// The seats whose decisions a person is asked for.
    SeatSet humans() const;
    bool operator==(const Setup&) const = default;
};

/// A seat for each controller, with names, colours and tokens that differ.
std::vector<SeatSetup> default_seats(const std::vector<Controller>& controllers);

/// The preset as it stands, with default seats.
Setup default_setup(const Preset& preset, const std::vector<Controller>& controllers, std::uint64_t seed = 0);

// A new seed has 53 bits, so that a tool that reads JSON numbers as doubles does not alter a saved game.

/// A seed that nobody chose.
std::uint64_t fresh_seed();
std::uint64_t seed_from(Random random);

}  // namespace parlor
