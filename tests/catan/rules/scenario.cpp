#include "catan/rules/scenario.hpp"

#include "catan/classic.hpp"

#include <stdexcept>

#include "catan/rules/edition.hpp"
#include "catan/rules/invariants.hpp"

namespace parlor::catan::testing {
namespace {

std::string code_of(const Verdict& refusal) {
    return std::string(refusal ? refusal->code : "legal");
}

}  // namespace

Scenario::Scenario(const Position& position)
    : rules_(
          standard_edition().rules(position.island.value_or(beginners()), position.options, position.seats)),
      state_(new_game(rules_, position.seats)) {
    for (const auto& [seat, corners] : position.settlements) state_.players[seat].settlements = corners;
    for (const auto& [seat, corners] : position.cities) state_.players[seat].cities = corners;
    for (const auto& [seat, edges] : position.roads) state_.players[seat].roads = edges;
    for (const auto& [seat, cards] : position.hands) state_.hands[seat].cards = cards;
    for (const auto& [seat, cards] : position.developments) {
        state_.hands[seat].developments = cards;
        state_.deck -= cards;
    }
    for (const auto& [seat, played] : position.knights) {
        state_.players[seat].knights = played;
        state_.deck -= played * knight;
    }
    state_.longest_road = position.longest_road;
    state_.largest_army = position.largest_army;
    state_.robber = rules_.grid().find(position.robber).value();
    state_.opening = false;
    state_.tasks.back().prompt = Prompt::roll;
    recount(rules_, state_);
    verify();
}

Scenario Scenario::at_main(const Position& position) {
    Scenario game{position};
    game.idle_roll();
    return game;
}

Scenario Scenario::opening(int seats) {
    Scenario game;
    game.state_ = new_game(game.rules_, seats);
    return game;
}

void Scenario::act(const Action& action) {
    require(check(rules_, state_, asked(), action));
    apply(rules_, state_, action, this);
    verify();
}

void Scenario::resolve(const Outcome& outcome) {
    require(check(rules_, state_, outcome));
    apply(rules_, state_, outcome, this);
    verify();
}

void Scenario::roll(int first, int second) {
    act(Verb::roll);
    resolve(Roll::of(first, second));
}

void Scenario::idle_roll() {
    const Cards bank = state_.bank;
    roll(6, 6);
    if (state_.bank != bank) throw std::logic_error("a roll of 12 is not idle in this position");
}

void Scenario::pass_to(Seat seat) {
    act(Verb::end_turn);
    while (!asks(seat, Prompt::roll) && state_.winner == nobody) {
        if (!state_.partners_part) idle_roll();
        act(Verb::end_turn);
    }
}

void Scenario::buy(Development card) {
    act(Verb::buy_development);
    resolve(card);
}

std::string Scenario::verdict(Seat seat, const Action& action) const {
    return code_of(check(rules_, state_, seat, action));
}

std::string Scenario::verdict(const Outcome& outcome) const {
    return code_of(check(rules_, state_, outcome));
}

std::string Scenario::button(Verb verb) const {
    return code_of(check_verb(rules_, view_of(state_, asked()), verb));
}

void Scenario::verify() const {
    if (const auto fault = find_fault(rules_, state_)) throw std::logic_error(fault->english());
}

}  // namespace parlor::catan::testing
