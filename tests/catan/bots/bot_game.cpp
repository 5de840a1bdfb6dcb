#include "catan/bots/bot_game.hpp"

#include <utility>

#include "catan/rules/edition.hpp"
#include "catan/rules/invariants.hpp"

namespace parlor::catan::testing {

BotMatch new_match(int seats, std::uint64_t seed, const Options& options) {
    const Edition& edition = standard_edition();
    const Rules rules = edition.rules(edition.blueprint.shuffled(Random(seed)), options);
    return {rules, {new_game(rules, seats)}, seed};
}

Move move_of(const BotMatch& match, Level level, std::uint64_t seed) {
    return decide(match.rules(), match.view(), match.memory(), match.brief(level, seed));
}

Seat play_out(BotMatch& match, const std::vector<Level>& levels, const Watcher& watch) {
    while (match.pending().kind != Pending::Kind::over && match.state().round <= 300) {
        const Pending next = match.pending();
        if (next.is_chance()) {
            require(match.resolve(match.random_outcome()));
            continue;
        }
        const Move move =
            decide(match.rules(), match.view(), match.memory(), match.brief(levels[index(next.seat)]));
        if (watch) watch(match, move);
        require(match.act(next.seat, move.action));
    }
    return match.state().winner;
}

Scene::Scene(std::uint64_t seed) {
    BotMatch match = new_match(4, seed);
    while (match.state().opening)
        require(match.act(match.pending().seat, move_of(match, Level::medium).action));
    rules = match.rules();
    state = match.state();
    state.hands = {};
    state.dice = Roll::of(1, 2);
    state.tasks.back().prompt = Prompt::main;
}

void Scene::deal(int seat, Development card, int count) {
    hand(seat).developments[card] += count;
    state.deck[card] -= count;
}

void Scene::put_ahead(int seat) {
    Player& player = state.players[seat_at(seat)];
    player.cities = std::exchange(player.settlements, {});
    player.knights = smallest_largest_army;
    state.deck[Development::knight] -= smallest_largest_army;
    state.largest_army = seat_at(seat);
}

BotMatch Scene::start() const {
    State counted = state;
    recount(rules, counted);
    if (const auto fault = find_fault(rules, counted)) throw Error("bad_scene", *fault);
    return {rules, {counted}, 1};
}

}  // namespace parlor::catan::testing
