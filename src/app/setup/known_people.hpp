#pragma once

#include "app/screen.hpp"
#include "records/keeper.hpp"

namespace parlor::app {

/// What the records add to the setup screen: people come back with their looks, and a level is suggested.
class KnownPeople {
public:
    KnownPeople(Context& context, NewGame& new_game) : context_(context), new_game_(new_game) {}

    bool has_list() const { return !context_.records.records()->people.empty(); }
    /// A button, with the id seat.AT.people, that opens the list of people to choose from.
    void offer_list(ui::Rect place, int at);
    /// Call it when a seat's name has been edited.
    void follow_name(int at);
    /// Cuts a row from the bottom of `area`, if anyone at the table has a level to play and bots to play it.
    void run_advice(ui::Rect& area);
    /// Call it after all else on the screen.
    void run_dialog();

private:
    /// It lets a look be taken back when a name was only the beginning of another.
    struct Recall {
        int at = 0;
        std::vector<SeatSetup> before;
        std::vector<SeatSetup> after;
    };

    std::vector<SeatSetup>& seats() const { return new_game_.setup.seats; }
    /// Null unless a person with a record sits there, at this screen.
    const records::Person* person_at(const records::Records& known, Seat seat) const;
    void dress(const records::Records& known, int at, const records::Person& person);
    void seat_person(const records::Records& known, int at, const records::Person& person);

    Context& context_;
    NewGame& new_game_;
    std::optional<int> picking_;  ///< The seat that the list is open for.
    std::optional<Recall> recall_;
};

}  // namespace parlor::app
