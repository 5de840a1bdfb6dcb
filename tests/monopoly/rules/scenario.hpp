// A game set to a position and played through the public API, with the dice and cards that a test names.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::testing {

inline constexpr Seat ann{0};
inline constexpr Seat bob{1};
inline constexpr Seat cat{2};
inline constexpr Seat dan{3};
inline constexpr Seat bank = Seat::none;

inline constexpr Square free_parking = 20;
inline constexpr SquareSet browns{1, 3};
inline constexpr SquareSet light_blues{6, 8, 9};
inline constexpr SquareSet pinks{11, 13, 14};
inline constexpr SquareSet oranges{16, 18, 19};
inline constexpr SquareSet reds{21, 23, 24};
inline constexpr SquareSet yellows{26, 27, 29};
inline constexpr SquareSet greens{31, 32, 34};
inline constexpr SquareSet dark_blues{37, 39};
inline constexpr SquareSet railroads{5, 15, 25, 35};
inline constexpr SquareSet utilities{12, 28};

/// The options of a preset in data/monopoly/presets.json.
Options preset(std::string_view name);

/// Every option drawn at random.
Options random_options(Random& random);

/// The standard board with these options.
Rules rules_with(const Options& options);

/// How a position differs from the start of a game, with Ann to roll.
struct Position {
    struct Built {
        SquareSet streets;
        int level = 0;
    };

    int seats = 4;
    Options options;
    int round = 1;
    std::map<Seat, Money> cash;
    std::map<Seat, Square> squares;
    std::map<Seat, SquareSet> deeds;
    std::vector<Built> built;
    SquareSet mortgaged;
    std::vector<Seat> jailed;
    int jail_turns = 0;  ///< Of each jailed seat.
    std::map<Deck, Seat> jail_cards;
    std::vector<Seat> bankrupt;
    SeatSet lapped;  ///< The seats that have had a salary.
};

/// Moves are the pending seat's. An illegal move or an impossible state throws, which fails the test.
class Scenario : EventSink {
public:
    explicit Scenario(const Position& position = {});

    void act(const Action& action);
    void act(Verb verb, Square square = no_square) { act({verb, square}); }
    /// The `roll` action and its dice.
    void roll(int first, int second, Speed speed = Speed::none);
    void throw_dice(int first, int second, Speed speed = Speed::none);
    void move(int steps) { act({.verb = Verb::move, .steps = steps}); }
    /// Puts the mover just short of `square`, and rolls one and two, with a one on any speed die.
    void land_on(Square square);
    /// Takes a card, such as "gain_50", from the deck that the game waits for.
    void draw(std::string_view id);
    void bid(Money amount) { act({.verb = Verb::bid, .amount = amount}); }
    void offer(Seat to, Bundle give, Bundle get) {
        act({.verb = Verb::offer, .to = to, .give = give, .get = get});
    }
    void counter(Bundle give, Bundle get) { act({.verb = Verb::counter, .give = give, .get = get}); }
    /// An offer that is accepted.
    void trade(Seat to, Bundle give, Bundle get);
    /// A whole turn in which nothing happens: a visit to Jail.
    void idle_turn();
    void adjourn() { monopoly::adjourn(rules_, state_, this); }
    void call_time() { monopoly::call_time(rules_, state_, this); }

    bool allows(const Action& action) const { return !check(rules_, state_, asked(), action); }
    bool allows(Verb verb, Square square = no_square) const { return allows({verb, square}); }
    bool allows_bid(Money amount) const { return allows({.verb = Verb::bid, .amount = amount}); }
    bool allows_offer(Seat to, Bundle give, Bundle get) const;
    bool allows_counter(Bundle give, Bundle get) const;
    bool can_draw(std::string_view id) const;

    Prompt prompt() const { return monopoly::prompt(state_); }
    Seat asked() const { return pending(state_).seat; }
    bool asks(Seat seat, Prompt what) const { return asked() == seat && prompt() == what; }
    bool won_by(Seat seat) const { return pending(state_) == Pending{Pending::Kind::over, seat}; }
    Money cash(Seat seat) const { return state_.players[seat].cash; }
    Square square(Seat seat) const { return state_.players[seat].square; }
    SquareSet deeds(Seat seat) const { return state_.players[seat].deeds; }
    bool in_jail(Seat seat) const { return state_.players[seat].in_jail; }
    Payment debt() const;
    Square on_auction() const;

    const Rules& rules() const { return rules_; }
    const State& state() const { return state_; }

    struct Happening {
        Event event;
        State after;
    };
    const std::vector<Happening>& history() const { return history_; }
    /// How many events of this kind there have been.
    template <class Kind>
    auto count() const {
        return std::ranges::count_if(
            history_, [](const Happening& past) { return std::holds_alternative<Kind>(past.event); });
    }

private:
    void on_event(const Event& event, const State& after) override { history_.push_back({event, after}); }
    void resolve(const Outcome& outcome);
    std::optional<Drawn> find_card(std::string_view id) const;
    void verify() const;

    Rules rules_;
    State state_;
    std::vector<Happening> history_;
};

}  // namespace parlor::monopoly::testing
