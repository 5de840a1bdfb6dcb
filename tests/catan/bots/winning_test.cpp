// Wins in the turn, the bot's own and a rival's, against brute force on generated positions.
#include "catan/bots/bot_game.hpp"
#include "catan/bots/brute_force.hpp"
#include "catan/bots/endgames.hpp"
#include "catan/bots/winning/sure_win.hpp"
#include "catan/classic.hpp"
#include "catan/rules/invariants.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {
namespace {

constexpr Seat me = seat_at(0);
constexpr Seat rival = seat_at(1);
// A position that would take brute force longer is left out.
constexpr int most_steps = 8'000;
constexpr int few_steps = 2'000;

Level level_for(int number) {
    return number % 2 == 0 ? Level::medium : Level::hard;
}

/// Plays seat 0's turn out. The rivals discard at random, and accept any offer if they are `obliging`.
bool wins_the_turn(const Endgame& endgame, Level level, std::uint64_t seed, SeatSet obliging = {}) {
    BotMatch match(endgame.rules, {endgame.state}, seed);
    Random random(seed);
    while (match.state().turn == me && match.state().winner == Seat::none) {
        const State& state = match.state();
        const Seat seat = match.pending().seat;
        const Cards& hand = state.hands[seat].cards;
        if (match.pending().is_chance()) {
            require(match.resolve(match.random_outcome()));
        } else if (seat == me) {
            require(match.act(me, move_of(match, level, seed).action));
        } else if (state.prompt() == Prompt::discard) {
            require(match.act(seat, Action::discard(draw_cards(hand, hand.size() / 2, random))));
        } else {
            const bool accepts = obliging.contains(seat) && hand.includes(state.bargain.offer.get);
            require(match.act(seat, {accepts ? Verb::accept : Verb::reject}));
        }
    }
    return match.state().winner == me;
}

/// For seat 0 at its main prompt, after a trade with seat 1. Nothing, if either lacks the cards.
std::optional<bool> wins_after(const Terms& terms, const Rules& rules, State state) {
    if (!state.hands[me].cards.includes(terms.give) || !state.hands[rival].cards.includes(terms.get))
        return std::nullopt;
    state.hands[me].cards += terms.get - terms.give;
    state.hands[rival].cards -= terms.get - terms.give;
    state.tasks.clear();
    state.tasks.push_back({Prompt::main, state.turn = me});
    state.bargain = {};
    recount(rules, state);
    return wins_by_brute_force(rules, state, few_steps);
}

/// Of one card for one, the trades that turn no sure win for seat 0 into one.
std::vector<Terms> deciding_swaps(const Endgame& endgame) {
    std::vector<Terms> swaps;
    if (wins_by_brute_force(endgame.rules, endgame.state, few_steps) != false) return swaps;
    for (const Resource give : resources) {
        for (const Resource get : resources) {
            const Terms terms{Cards::of(give), Cards::of(get)};
            if (give != get && wins_after(terms, endgame.rules, endgame.state) == true)
                swaps.push_back(terms);
        }
    }
    return swaps;
}

/// Two seats, so that the bank's counts prove both hands. Seat 0, at its main prompt, would win if it had not
/// just swapped a card with seat 1.
Endgame random_duel(Random& random) {
    for (;;) {
        constexpr std::array motifs{Motif::purchases, Motif::cuts, Motif::purchases, Motif::roads};
        Endgame endgame = random_endgame(motifs[random.below(motifs.size())], random, 2);
        State& state = endgame.state;
        endgame.rules.options.points_to_win -= state.hands[me].developments[Development::victory_point];
        for (Hand& hand : state.hands.values) {
            state.deck += hand.developments;
            hand = {hand.cards};
        }
        state.hands[rival].cards = draw_cards(state.bank, random.between(3, 7), random);
        recount(endgame.rules, state);
        if (wins_by_brute_force(endgame.rules, state, few_steps) != true) continue;
        const Cards swap =
            draw_cards(state.hands[rival].cards, 1, random) - draw_cards(state.hands[me].cards, 1, random);
        state.hands[me].cards += swap;
        state.hands[rival].cards -= swap;
        recount(endgame.rules, state);
        return endgame;
    }
}

/// Seat 0 needs a city to win, and holds two grain.
Scene a_city_from_winning() {
    Scene scene;
    scene.rules.options.points_to_win = 6;
    scene.deal(0, Development::victory_point, 3);
    scene.hand(0).cards = cards(0, 0, 0, 2, 0);
    return scene;
}

}  // namespace

TEST_CASE("a turn is called a sure win exactly when brute force finds one, and the bots then win it") {
    constexpr int positions = 300;
    for (int motif = 0; motif < motif_count; ++motif) {
        std::array<int, 2> verdicts{};
        int at_large_tables = 0;
        for (int number = 0; number < positions; ++number) {
            CAPTURE(motif, number);
            Random random(motif, Stream::games, number);
            const Endgame endgame = random_endgame(static_cast<Motif>(motif), random);
            const View view = view_of(endgame.state, me);
            bots::Effort effort;
            const bool is_sure =
                bots::SureWinSearch(endgame.rules, view, me, effort).is_sure({endgame.rules, view, {}});
            if (is_sure) REQUIRE(wins_the_turn(endgame, level_for(number), number));
            if (const auto truth = wins_by_brute_force(endgame.rules, endgame.state, most_steps)) {
                REQUIRE(is_sure == *truth);
                ++verdicts.at(is_sure ? 1 : 0);
                at_large_tables += has_partners(view.seats) ? 1 : 0;
            }
        }
        CAPTURE(motif);
        CHECK(verdicts[0] > positions / 3);
        CHECK(verdicts[1] > positions / 8);
        CHECK(at_large_tables > positions / 8);
    }
}

TEST_CASE("if one swap stands between a bot and the win, it asks until it has it") {
    int asked = 0;
    Random random(1);
    for (int number = 0; number < 1500; ++number) {
        CAPTURE(number);
        const Endgame endgame = random_duel(random);
        if (deciding_swaps(endgame).empty()) continue;
        ++asked;
        REQUIRE(wins_the_turn(endgame, level_for(number), number, {rival}));
    }
    CHECK(asked > 200);
}

TEST_CASE("no bot accepts, counters with, offers or confirms a trade that wins for its partner") {
    int temptations = 0;
    Random random(2);
    for (int number = 0; number < 1500; ++number) {
        const Endgame endgame = random_duel(random);
        const Level level = level_for(number);
        for (const Terms& swap : deciding_swaps(endgame)) {
            CAPTURE(number);
            ++temptations;
            const auto is_gift = [&](const Terms& terms) {
                return wins_after(terms, endgame.rules, endgame.state) == true;
            };
            BotMatch match(endgame.rules, {endgame.state}, 1);
            require(match.act(me, Action::offer(swap)));
            const Action answer = move_of(match, level).action;
            REQUIRE(answer.verb != Verb::accept);
            if (answer.verb == Verb::counter) REQUIRE_FALSE(is_gift(answer.terms.reversed()));

            // On the bot's own turn, seat 0 would win in the next, unless the bot wins first.
            State state = endgame.state;
            state.turn = state.tasks.back().seat = rival;
            if (points(state, rival) + 3 >= endgame.rules.options.points_to_win) continue;
            BotMatch own_turn(endgame.rules, {state}, 1);
            const Action action = move_of(own_turn, level).action;
            if (action.verb == Verb::offer) REQUIRE_FALSE(is_gift(action.terms.reversed()));
            require(own_turn.act(rival, Action::offer(swap.reversed())));
            require(own_turn.act(me, {Verb::accept}));
            REQUIRE(move_of(own_turn, level).action.verb == Verb::cancel);
        }
    }
    CHECK(temptations > 500);
}

TEST_CASE("a bot keeps a card that is likely to win for a rival whose hand it does not know") {
    // Seat 0 has five points of eight, and the cards for the longest road. A city may be one ore away.
    Scene scene;
    scene.rules.options.points_to_win = 8;
    Player& player = scene.state.players[me];
    player.cities = {player.settlements.front()};
    player.settlements.erase(player.settlements.front());
    player.knights = smallest_largest_army;
    scene.state.deck[Development::knight] -= player.knights;
    scene.state.largest_army = me;
    while (road_length(classic_grid(), scene.state, me) < shortest_longest_road - 1) {
        const int length = road_length(classic_grid(), scene.state, me);
        for (const Edge edge : road_sites(classic_grid(), scene.state, me)) {
            player.roads.insert(edge);
            if (road_length(classic_grid(), scene.state, me) > length) break;
            player.roads.erase(edge);
        }
        REQUIRE(road_length(classic_grid(), scene.state, me) > length);
    }
    scene.hand(0).cards = cards(1, 1, 3, 2, 2);
    scene.hand(1).cards = cards(1, 1, 0, 1, 1);
    scene.hand(2).cards = cards(1, 0, 0, 1, 0);
    const auto answer = [&](Level level) {
        BotMatch match = scene.start();
        require(match.act(me, Action::offer({cards(0, 0, 3, 0, 0), cards(0, 0, 0, 0, 1)}, {rival})));
        return move_of(match, level);
    };
    for (const Level level : careful_levels) {
        scene.rules.options.points_to_win = 8;
        CHECK(answer(level).reason.id() == "rival_could_win");
        scene.rules.options.points_to_win = 12;
        CHECK(answer(level).action.verb == Verb::accept);
    }
}

TEST_CASE(
    "a bot asks for the win again in other ways, but not without end and not of a seat that wants peace") {
    Scene scene = a_city_from_winning();
    scene.hand(0).cards += cards(2, 1, 1, 0, 2);
    for (int seat = 1; seat < 4; ++seat) scene.hand(seat).cards = cards(1, 1, 1, 1, 1);
    for (const Level level : careful_levels) {
        BotMatch match = scene.start();
        std::vector<Terms> offers;
        for (;;) {
            Brief brief = match.brief(level);
            brief.left_in_peace = {seat_at(2)};
            const Action action = decide(match.rules(), match.view(), match.memory(), brief).action;
            if (action.verb != Verb::offer) break;
            CHECK(action.to == SeatSet{seat_at(1), seat_at(3)});
            CHECK(std::ranges::count(offers, action.terms) == 0);
            offers.push_back(action.terms);
            require(match.act(me, action));
            // An answer that is generous, but does not win, is not taken.
            require(match.act(rival, Action::counter({cards(0, 0, 1, 1, 0), cards(0, 0, 0, 0, 1)})));
            require(match.act(seat_at(3), {Verb::reject}));
            REQUIRE(move_of(match, level).action.verb == Verb::cancel);
            require(match.act(me, {Verb::cancel}));
        }
        CHECK(std::ranges::count(offers, Terms{cards(2, 1, 1, 0, 0), cards(0, 0, 0, 0, 1)}) == 1);
        CHECK(offers.size() <= 6);
    }
}

TEST_CASE(
    "on a rival's turn, a bot bargains for the card that will win its own, and keeps those that would") {
    Scene scene = a_city_from_winning();
    const Seat last = seat_at(3);
    scene.state.turn = scene.state.tasks.back().seat = last;
    scene.hand(3).cards = cards(3, 0, 0, 0, 1);
    const auto answer = [&](const Terms& terms, Level level) {
        BotMatch match = scene.start();
        require(match.act(last, Action::offer(terms, {me})));
        return move_of(match, level).action;
    };
    for (const Level level : careful_levels) {
        scene.hand(0).cards = cards(0, 2, 3, 2, 2);
        CHECK(answer({cards(0, 0, 0, 0, 1), cards(0, 2, 3, 0, 0)}, level).verb == Verb::accept);
        CHECK(answer({cards(1, 0, 0, 0, 0), cards(0, 2, 3, 0, 0)}, level) ==
              Action::counter({cards(0, 2, 3, 0, 0), cards(0, 0, 0, 0, 1)}));
        scene.hand(0).cards = cards(0, 0, 0, 2, 3);
        CHECK(answer({cards(3, 0, 0, 0, 0), cards(0, 0, 0, 1, 0)}, level).verb == Verb::reject);
    }
}

TEST_CASE("a theft that is likely to win comes before a block of the leader") {
    for (const Level level : careful_levels) {
        Scene scene = a_city_from_winning();
        scene.hand(0).cards += cards(0, 0, 0, 0, 2);
        scene.hand(1).cards = cards(1, 0, 0, 0, 3);
        Player& leader = scene.state.players[seat_at(2)];
        std::swap(leader.cities, leader.settlements);
        scene.state.tasks.push_back({Prompt::robber, me});
        CHECK(move_of(scene.start(), level).action.other == rival);
    }
}

TEST_CASE("what a bot has seen of a hand makes a theft from it sure") {
    Scene scene = a_city_from_winning();
    scene.hand(0).cards += cards(0, 0, 0, 0, 2);
    scene.hand(1).cards = cards(0, 0, 0, 0, 2);
    scene.hand(2).cards = cards(2, 0, 2, 0, 0);
    scene.state.tasks.push_back({Prompt::robber, me});
    const BotMatch match = scene.start();
    const auto sure_move = [&](const Memory& memory) {
        bots::Effort effort;
        return bots::SureWinSearch(match.rules(), match.view(), me, effort)
            .first_action({match.rules(), match.view(), memory});
    };
    Memory memory;
    CHECK_FALSE(sure_move(memory));
    remember(memory, me, event::Produced{.gains = {{Cards{}, Cards{}, cards(2, 0, 2, 0, 0)}}}, match.state());
    REQUIRE(sure_move(memory));
    CHECK(sure_move(memory)->other == rival);
}

}  // namespace parlor::catan::testing
