#include "catan/bots/bot_game.hpp"

#include <utility>

#include "catan/random_map.hpp"
#include "catan/rules/edition.hpp"
#include "catan/rules/invariants.hpp"

namespace parlor::catan::testing {

namespace {

BotMatch match_of(const Edition& edition, int seats, std::uint64_t seed, const Options& options) {
    const Rules rules = edition.rules(edition.blueprint.shuffled(Random(seed)), options, seats);
    return {rules, {new_game(rules, seats)}, seed};
}

}  // namespace

BotMatch new_match(int seats, std::uint64_t seed, const Options& options) {
    return match_of(standard_edition(seats), seats, seed, options);
}

BotMatch new_match(const Map& map, int seats, std::uint64_t seed, const Options& options) {
    return match_of(edition_with(map), seats, seed, options);
}

BotMatch varied_match(int number) {
    constexpr Options friendly{.friendly_robber = true};
    switch (number % varied_tables) {
        case 0: return new_match(4, number);
        case 1: return new_match(6, number);
        case 2: return new_match(random_map(number, 3), 3, number);
        case 3: return new_match(5, number, friendly);
        default: return new_match(random_map(number, 6), 6, number, friendly);
    }
}

Move move_of(const BotMatch& match, Level level, std::uint64_t seed) {
    Brief brief = match.brief(level, seed);
    brief.effort = 0.25F;
    return decide(match.rules(), match.view(), match.memory(), brief);
}

Seat play_out(BotMatch& match, const std::vector<Level>& levels, const Watcher& watch) {
    while (match.pending().kind != Pending::Kind::over && match.state().round <= 120) {
        const Pending next = match.pending();
        if (next.is_chance()) {
            require(match.resolve(match.random_outcome()));
            continue;
        }
        Brief brief = match.brief(levels[index(next.seat)]);
        brief.effort = 0;
        const Move move = decide(match.rules(), match.view(), match.memory(), brief);
        if (watch) watch(match, move);
        require(match.act(next.seat, move.action));
    }
    return match.state().winner;
}

Seat play_out(BotMatch& match, Level level, const Watcher& watch) {
    return play_out(match, std::vector(match.state().seats, level), watch);
}

Scene::Scene(std::uint64_t seed, int seats) {
    BotMatch match = new_match(seats, seed);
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

void Scene::give_turn_to(int seat, bool as_partner) {
    state.turn = state.tasks.back().seat = seat_at(seat);
    state.partners_part = as_partner;
}

BotMatch Scene::start() const {
    State counted = state;
    recount(rules, counted);
    if (const auto fault = find_fault(rules, counted)) throw Error("bad_scene", *fault);
    return {rules, {counted}, 1};
}

}  // namespace parlor::catan::testing
