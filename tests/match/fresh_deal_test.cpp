// Play from here, in a game with hidden cards.
#include <set>

#include "catan/session/subject.hpp"
#include "match/random_game.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/saved_game.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

using Played = Match<Game>;

Played dealt_afresh(Played match, SeatSet knowing, std::uint64_t seed) {
    match.branch(match.log().size(), seed);
    Codec::deal_afresh(match, knowing);
    return match;
}

Played last_part_of(const Played& match, std::size_t steps) {
    const std::size_t first = match.log().size() - std::min(steps, match.log().size());
    Played part = match.from(first);
    for (std::size_t at = first; at < match.log().size(); ++at) require(part.redo(match.log()[at]));
    return part;
}

/// Whether both are possible at every step, and look the same to those seats.
bool look_alike(const Played& one, const Played& other, SeatSet knowing) {
    Played left = one.from(0);
    Played right = other.from(0);
    left.keep_only_memories_of({});
    right.keep_only_memories_of({});
    for (std::size_t step = 0;; ++step) {
        if (static_cast<const PublicState&>(left.state()) != right.state()) return false;
        for (const Seat seat : knowing) {
            if (left.state().hands[seat] != right.state().hands[seat]) return false;
        }
        if (step == one.log().size())
            return step == other.log().size() && !find_fault(one.rules(), right.state());
        require(left.redo(one.log()[step]));
        require(right.redo(other.log().at(step)));
    }
}

std::unique_ptr<Session> with_secrets(std::string_view seats) {
    const Json position = parse_json(R"({
        "buildings": {"1,0,N": {"owner": 0, "kind": "settlement"}, "1,1,N": {"owner": 1, "kind": "city"},
                      "0,1,N": {"owner": 2, "kind": "settlement"}},
        "hands": [[1, 1, 0, 0, 0], [0, 0, 0, 0, 4], [0, 0, 3, 2, 0]],
        "development": [{"knight": 1}, {"monopoly": 2}, {"victory_point": 1}]})");
    const Field field(position);
    return start_session(game_kind(), choose_game(std::array{&game_kind()}, {}, seats, 1).setup, &field);
}

}  // namespace

TEST_CASE("a fresh deal fits all that was seen, and owes nothing to the real cards") {
    int other_resources = 0;
    int other_developments = 0;
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        RandomGame<testing::Subject> game(seed);
        Played match = game.match;
        for (int steps = game.random.below(1500); steps > 0 && !game.over(); --steps) {
            game.advance();
            if (!game.over()) require(match.redo(game.match.log().back()));
        }
        // A third of them begin as a position does, with cards in hand that no step explains.
        if (seed % 3 == 0) match = last_part_of(match, game.random.below(200));
        const SeatSet knowing = seed % 2 == 0 ? SeatSet{} : SeatSet{seat_at(1)};
        const Played fresh = dealt_afresh(match, knowing, 1);
        REQUIRE(look_alike(match, fresh, knowing));
        REQUIRE(fresh.undoer() == Seat::none);

        const Played from_the_truth = dealt_afresh(match, knowing, 2);
        const Played from_another = dealt_afresh(fresh, knowing, 2);
        REQUIRE(from_the_truth.start() == from_another.start());
        REQUIRE(from_the_truth.now() == from_another.now());

        const Hand& real = match.state().hands[seat_at(0)];
        other_resources += real.cards == fresh.state().hands[seat_at(0)].cards ? 0 : 1;
        other_developments += real.developments == fresh.state().hands[seat_at(0)].developments ? 0 : 1;
    }
    // Otherwise the deals above were made from equal inputs.
    CHECK(other_resources > 20);
    CHECK(other_developments > 20);
}

TEST_CASE("playing on from an unfinished game keeps only a lone person's own cards") {
    const std::string seats = GENERATE("human,easy,easy", "human,human,easy", "easy,easy,easy");
    const std::unique_ptr<Session> game = with_secrets(seats);
    const Json truth = game->state({});
    Setup setup = game->setup();
    setup.seats[1].controller = human;
    std::array<std::set<std::string>, 3> hands;
    std::array<std::set<std::string>, 3> cards;
    for (setup.seed = 0; setup.seed < 20; ++setup.seed) {
        const Json state = SavedGame(game->history().play_from(0, setup)).load_file()->state({});
        for (const char* key : {"bank", "hand_sizes", "development_counts"}) CHECK(state[key] == truth[key]);
        for (int seat = 0; seat < 3; ++seat) {
            hands.at(seat).insert(state["hands"][seat].dump());
            cards.at(seat).insert(state["development"][seat].dump());
        }
    }
    CHECK(hands[1].size() > 2);
    CHECK(cards[1].size() > 2);
    CHECK((hands[0] == std::set<std::string>{truth["hands"][0].dump()}) == (seats == "human,easy,easy"));
    CHECK((cards[0].size() == 1) == (seats == "human,easy,easy"));
    CHECK(game->state({}) == truth);
}

TEST_CASE("playing on from a finished game keeps the cards, which its replay shows") {
    const std::unique_ptr<Session> game = with_secrets("human,human,easy");
    const Json first = game->state({});
    take_steps(*game, 100'000);
    CHECK(game->history().play_from(0, game->setup())->state({}) == first);
}
