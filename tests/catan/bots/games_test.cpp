// Whole games of bots.
#include <algorithm>
#include <map>
#include <set>

#include "catan/bots/bot_game.hpp"
#include "catan/random_map.hpp"
#include "catan/rules/exhaustion.hpp"
#include "catan/rules/names.hpp"
#include "support/catch.hpp"
#include "support/stopped.hpp"

namespace parlor::catan::testing {
namespace {

/// Of games against a table of the weaker level, with the seats rotated.
double share_of_wins(Level stronger, Level weaker, int games, int seats = 4) {
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        std::vector<Level> levels(seats, weaker);
        levels[game % seats] = stronger;
        BotMatch match = new_match(seats, 7000 + game);
        wins += play_out(match, levels) == seat_at(game % seats) ? 1 : 0;
    }
    return static_cast<double>(wins) / games;
}

}  // namespace

TEST_CASE("each level beats three of the level below") {
    CHECK(share_of_wins(Level::easy, Level::random, 20) > 0.85);
    CHECK(share_of_wins(Level::medium, Level::easy, 60) > 0.35);
    CHECK(share_of_wins(Level::hard, Level::medium, 60) > 0.3);
}

TEST_CASE("each level beats five of the level below") {
    CHECK(share_of_wins(Level::easy, Level::random, 12, 6) > 0.8);
    CHECK(share_of_wins(Level::medium, Level::easy, 48, 6) > 0.25);
    CHECK(share_of_wins(Level::hard, Level::medium, 48, 6) > 0.2);
}

TEST_CASE("every level uses every kind of action, and gives a listed reason") {
    for (const Level level : bot_levels) {
        CAPTURE(name_of(level));
        std::set<Verb> verbs;
        std::set<std::string_view> reasons;
        const std::size_t verb_count = verb_names.size();
        for (int game = 0; game < 100 && (game < 6 || verbs.size() < verb_count); ++game) {
            BotMatch match = new_match(4, game);
            play_out(match, {level, Level::medium, level, Level::easy},
                     [&](const BotMatch& now, const Move& move) {
                         if (index(now.pending().seat) % 2 != 0) return;
                         verbs.insert(move.action.verb);
                         if (move.action.verb == Verb::roll || move.action.verb == Verb::end_turn) {
                             REQUIRE(move.reason.empty());
                         } else {
                             reasons.insert(move.reason.id());
                         }
                     });
        }
        CHECK(verbs.size() == verb_count);
        CHECK(reasons.size() > 20);
        for (const std::string_view id : reasons) {
            CAPTURE(id);
            CHECK(std::ranges::count(all_reasons(), id, &Reason::id) == 1);
        }
    }
}

TEST_CASE("every game ends, whatever the seats, the target and the options") {
    std::uint64_t seed = 100;
    for (const Level level : quick_levels) {
        for (int seats = min_seats; seats <= max_seats; ++seats) {
            for (const int target : {5, 9, 12}) {
                const bool simple = ++seed % 2 == 0;
                CAPTURE(name_of(level), seats, target, seed);
                BotMatch match =
                    new_match(seats, seed, {target, simple ? 0 : 7, simple, seed % 3 == 0, seed % 5 < 2});
                CHECK(play_out(match, level) != Seat::none);
            }
        }
    }
}

TEST_CASE("a game to 15 points ends, unless the bots have bought all that there is to buy") {
    std::uint64_t seed = 200;
    int ended = 0;
    for (const Level level : quick_levels) {
        for (int seats = min_seats; seats <= max_seats; ++seats) {
            const bool simple = ++seed % 2 == 0;
            CAPTURE(name_of(level), seats, seed);
            BotMatch match = new_match(seats, seed, {15, simple ? 0 : 7, simple});
            const bool has_winner = play_out(match, level) != Seat::none;
            CHECK((has_winner || has_nothing_left_to_buy(match.rules(), match.state())));
            ended += has_winner ? 1 : 0;
        }
    }
    CHECK(ended >= 10);
}

TEST_CASE("every game ends on a random map that is as full as it may be") {
    for (int number = 0; number < 24; ++number) {
        CAPTURE(number);
        const Map map = random_map(number);
        BotMatch match = new_match(map, map.most_seats, number, {.friendly_robber = number % 2 == 0});
        CHECK(play_out(match, quick_levels[number % quick_levels.size()]) != Seat::none);
    }
}

TEST_CASE("a bot that is told to stop still makes legal moves") {
    BotMatch match = varied_match(GENERATE(0, 4));
    play_out(match, Level::medium, [&](const BotMatch& now, const Move&) {
        Brief brief = now.brief(Level::hard);
        brief.stop = stopped();
        REQUIRE_FALSE(
            check(now.rules(), now.view(), decide(now.rules(), now.view(), now.memory(), brief).action));
    });
}

TEST_CASE("a bot can take over at any point of a random game") {
    const int table = GENERATE(10, 14);
    for (const Level level : bot_levels) {
        BotMatch match = varied_match(table);
        play_out(match, Level::random, [&](const BotMatch& now, const Move&) {
            REQUIRE_FALSE(check(now.rules(), now.view(), move_of(now, level).action));
        });
    }
}

TEST_CASE("a game goes the same way whether or not anybody hears its events") {
    const std::vector levels(4, Level::random);
    for (int game = 0; game < 20; ++game) {
        BotMatch heard = new_match(4, game);
        BotMatch silent = heard;
        silent.keep_only_memories_of({});
        play_out(heard, levels);
        play_out(silent, levels);
        CHECK(heard.now() == silent.now());
    }
}

TEST_CASE("random is uniform over the legal actions") {
    Scene scene;
    scene.hand(0).cards = cards(4, 1, 1, 2, 3);
    scene.deal(0, Development::year_of_plenty);
    const BotMatch match = scene.start();
    std::vector<Action> legal;
    for (const Action& action : legal_actions(match.rules(), match.state())) legal.push_back(action);
    REQUIRE(legal.size() > 25);

    constexpr int each = 1000;
    std::map<std::ptrdiff_t, int> picks;
    for (std::size_t seed = 0; seed < each * legal.size(); ++seed)
        ++picks[std::ranges::find(legal, move_of(match, Level::random, seed).action) - legal.begin()];
    CHECK(picks.size() == legal.size());
    for (const auto& [at, count] : picks) CHECK(count == Approx(each).margin(130));
}

}  // namespace parlor::catan::testing
