// Games and positions for the bots' tests.
#pragma once

#include <functional>
#include <vector>

#include "catan/rules/maps/map.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/game.hpp"
#include "parlor/match/match.hpp"

namespace parlor::catan::testing {

using BotMatch = Match<Game>;
using Move = Decision<Action>;

inline constexpr std::array bot_levels{Level::easy, Level::medium, Level::hard, Level::expert};
/// Tests of many whole games keep to these. Expert's are in expert_test.cpp.
inline constexpr std::array quick_levels{Level::easy, Level::medium, Level::hard};
inline constexpr std::array careful_levels{Level::medium, Level::hard, Level::expert};

/// On the usual island for that many seats, shuffled by the seed.
BotMatch new_match(int seats, std::uint64_t seed, const Options& options = {});
BotMatch new_match(const Map& map, int seats, std::uint64_t seed, const Options& options = {});

/// As the number rises, the tables take turns: four seats, six, a random map, five with the friendly robber,
/// and a random map for six with the friendly robber.
BotMatch varied_match(int number);
inline constexpr int varied_tables = 5;

/// What the bot of this level does for the seat that must decide. Expert makes a quarter of its usual effort.
Move move_of(const BotMatch& match, Level level, std::uint64_t seed = 1);

/// Hears each move before it is made.
using Watcher = std::function<void(const BotMatch& match, const Move& move)>;

/// Plays to the end, and gives the winner; or nobody, after 120 rounds. An illegal move is an Error. Expert
/// plays at an effort of 0.
Seat play_out(BotMatch& match, const std::vector<Level>& levels, const Watcher& watch = {});
/// The same, with one level in every seat.
Seat play_out(BotMatch& match, Level level, const Watcher& watch = {});

constexpr Cards cards(int brick, int lumber, int wool, int grain, int ore) {
    return Cards::of(Resource::brick, brick) + Cards::of(Resource::lumber, lumber) +
           Cards::of(Resource::wool, wool) + Cards::of(Resource::grain, grain) +
           Cards::of(Resource::ore, ore);
}

/// Seats with no cards, just after an opening. Seat 0 has rolled. A test changes the state and starts
/// it.
struct Scene {
    explicit Scene(std::uint64_t seed = 1, int seats = usual_seats);

    Hand& hand(int seat) { return state.hands[seat_at(seat)]; }
    /// Takes the cards from the deck.
    void deal(int seat, Development card, int count = 1);
    /// Makes cities of both of the seat's settlements, and gives it the largest army.
    void put_ahead(int seat);
    /// Puts the seat at its main prompt, as the roller or as a partner.
    void give_turn_to(int seat, bool as_partner = false);

    BotMatch start() const;

    Rules rules;
    State state;
};

}  // namespace parlor::catan::testing
