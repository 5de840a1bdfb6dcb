// A game set to a position and played through the public API, with the chance outcomes that a test names.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "catan/rules/places.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::testing {

inline constexpr Seat ann{0};
inline constexpr Seat bob{1};
inline constexpr Seat cat{2};
inline constexpr Seat dan{3};
inline constexpr Seat eve{4};
inline constexpr Seat fay{5};
inline constexpr Seat nobody = Seat::none;

// One card each, for piles such as `2 * grain + 3 * ore`.
inline constexpr Cards brick = Cards::of(Resource::brick);
inline constexpr Cards lumber = Cards::of(Resource::lumber);
inline constexpr Cards wool = Cards::of(Resource::wool);
inline constexpr Cards grain = Cards::of(Resource::grain);
inline constexpr Cards ore = Cards::of(Resource::ore);
inline constexpr Developments knight = Developments::of(Development::knight);
inline constexpr Developments point_card = Developments::of(Development::victory_point);
inline constexpr Developments road_building = Developments::of(Development::road_building);
inline constexpr Developments year_of_plenty = Developments::of(Development::year_of_plenty);
inline constexpr Developments monopoly_card = Developments::of(Development::monopoly);

template <class Kind>
constexpr Pile<Kind> operator*(int times, Pile<Kind> pile) {
    for (auto& count : pile.counts) count *= times;
    return pile;
}

inline constexpr Cards one_of_each = brick + lumber + wool + grain + ore;

/// How a position differs from an empty island after the opening, with Ann to roll.
struct Position {
    int seats = 4;
    Options options;
    std::map<Seat, CornerSet> settlements;
    std::map<Seat, CornerSet> cities;
    std::map<Seat, EdgeSet> roads;
    std::map<Seat, Cards> hands;
    std::map<Seat, Developments> developments;
    std::map<Seat, int> knights;
    Seat longest_road = nobody;
    Seat largest_army = nobody;
    Axial robber = desert;
    std::optional<Island> island;  ///< Instead of the beginners'.
};

/// Moves are the pending seat's. An illegal move or an impossible state throws, which fails the test.
class Scenario : EventSink {
public:
    explicit Scenario(const Position& position = {});
    /// After a roll that gave nobody anything.
    static Scenario at_main(const Position& position);
    static Scenario opening(int seats);

    void act(const Action& action);
    void act(Verb verb) { act(Action{verb}); }
    void resolve(const Outcome& outcome);
    /// The `roll` action and its dice.
    void roll(int first, int second);
    /// A roll of 12, whose hex must have no building.
    void idle_roll();
    /// Ends this turn, and plays empty ones until `seat` is to roll.
    void pass_to(Seat seat);
    void buy(Development card);
    void move_robber(Axial to, Seat victim = nobody) { act(Action::robber(hex_at(to), victim)); }
    void adjourn() { catan::adjourn(rules_, state_, this); }

    /// The code of the refusal, or "legal".
    std::string verdict(const Action& action) const { return verdict(asked(), action); }
    std::string verdict(Verb verb) const { return verdict(Action{verb}); }
    std::string verdict(Seat seat, const Action& action) const;
    std::string verdict(const Outcome& outcome) const;
    /// The same from `check_verb`.
    std::string button(Verb verb) const;

    Seat asked() const { return pending(state_).seat; }
    bool asks(Seat seat, Prompt what) const { return asked() == seat && state_.prompt() == what; }
    bool won_by(Seat seat) const { return pending(state_) == Pending{Pending::Kind::over, seat}; }
    const Cards& hand(Seat seat) const { return state_.hands[seat].cards; }
    const Player& player(Seat seat) const { return state_.players[seat]; }
    int points(Seat seat) const { return catan::points(state_, seat); }
    const Rules& rules() const { return rules_; }
    const State& state() const { return state_; }

    /// Every event of one kind so far.
    template <class T>
    std::vector<T> events() const {
        std::vector<T> all;
        for (const Event& event : history_) {
            if (const T* one = std::get_if<T>(&event)) all.push_back(*one);
        }
        return all;
    }

private:
    void on_event(const Event& event, const State& /*after*/) override { history_.push_back(event); }
    void verify() const;

    Rules rules_;
    State state_;
    std::vector<Event> history_;
};

}  // namespace parlor::catan::testing
