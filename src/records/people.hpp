// Each person's record, as it is worked out from the book.
#pragma once

#include "records/book.hpp"
#include "records/rating.hpp"

namespace parlor::records {

/// How one game went for a person.
struct Showing {
    Time ended;
    std::string folder;
    int place = 0;  ///< From 0, for the winner.
    int seats = 0;
    std::optional<float> accuracy;
};

/// A person against another, or against all the bots of one level.
struct Rivalry {
    SeatSetup rival;
    int games = 0;
    // How often the person finished above and below the rival. Each bot at a table counts.
    int ahead = 0;
    int behind = 0;
};

/// A person's record in one kind of game.
struct Record {
    std::vector<Showing> games;  ///< The oldest first.
    int wins = 0;
    std::vector<Rivalry> rivalries;  ///< The bots from the weakest up, and then people, the most met first.
    std::optional<Rating> rating;    ///< There is none for a game whose bots are not measured.
};

struct Person {
    std::string key;
    SeatSetup look;  ///< The name as it was first spelt, with the colour and the token of the latest game.
    Time last_played;
    std::string last_game;
    std::map<std::string, Record, std::less<>> records;  ///< By the game's id.

    /// Null if they have not played that game.
    const Record* record_in(std::string_view game) const;
    std::optional<Advice> advice_in(std::string_view game) const;
    int games() const;
    int wins() const;
};

/// Whoever played last comes first.
std::vector<Person> people_in(const Book& book, const Ladders& ladders);
/// Null if nobody has that name, however it is spelt.
const Person* find_person(const std::vector<Person>& people, std::string_view name);

}  // namespace parlor::records
