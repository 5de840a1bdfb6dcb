// What must hold of a host and its feeds, in any game.
#include <cmath>

#include "host/listener.hpp"
#include "host/match_replay.hpp"
#include "match/subjects.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

constexpr Seat first = seat_at(0);
constexpr Seat second = seat_at(1);

std::string_view code_of(const Verdict& verdict) {
    return verdict ? verdict->code : "";
}

template <class Subject>
auto any_move(const HostedGame<Subject>& game, Random& random) {
    return Subject::any_action(game.match().rules(), game.match().state(), random);
}

/// Every person makes random moves, at the first screen that has their seat.
template <class Subject>
void play_at_random(HostedGame<Subject>& game, int moves, std::uint64_t seed = 1) {
    Random random(seed);
    for (game.run(); moves > 0 && !game.host.session().over(); game.run(), --moves) {
        Listener<Subject>& asked = *std::ranges::find_if(game.listeners, &Listener<Subject>::is_asked);
        require(asked.feed.submit(asked.status.pending.seat, any_move(game, random), asked.status.revision));
        game.listen();
    }
}

constexpr dice::Fling hard_fling{{-2, 1}, {20, -4}};

/// Plays at random, with `hard_fling` before every move, until the dice are to be thrown.
template <class Subject>
void fling_until_dice(HostedGame<Subject>& game, Listener<Subject>& screen) {
    Random random(1);
    while (game.match().pending().kind != Pending::Kind::dice) {
        if (game.match().pending().is_chance()) {
            game.advance();
            continue;
        }
        require(screen.feed.send(command::FlingDice{hard_fling}));
        require(
            screen.feed.submit(screen.status.pending.seat, any_move(game, random), screen.status.revision));
        game.listen();
    }
}

float resting_x(const dice::Throw& thrown) {
    return thrown.steps.back()[0].position.x;
}

}  // namespace

TEMPLATE_LIST_TEST_CASE("two screens with different seats play one game", "", Subjects) {
    HostedGame<TestType> game({human, human, Level::easy});
    auto& one = game.connect({first});
    auto& other = game.connect({second});
    play_at_random(game, 60);

    CHECK(one.status.seating.local == SeatSet{first});
    CHECK(other.status.seating.local == SeatSet{second});
    REQUIRE(one.heard.statuses.size() > game.match().log().size());
    for (std::size_t step = 0; step <= game.match().log().size(); ++step) {
        CHECK(one.heard.statuses.at(step).revision == static_cast<Revision>(step));
        CHECK(one.heard.statuses.at(step).pending == other.heard.statuses.at(step).pending);
    }
    CHECK(std::ssize(one.heard.poses) == game.match().progress().throws);
    CHECK(one.heard.poses == other.heard.poses);
    CHECK((one.heard.views != other.heard.views) == TestType::has_secrets);
}

TEMPLATE_LIST_TEST_CASE("a move for another screen's seat, or on a stale revision, is refused", "",
                        Subjects) {
    HostedGame<TestType> game({human, human});
    auto& one = game.connect({first});
    auto& other = game.connect({second});
    game.run();
    Random random(1);
    const auto move = any_move(game, random);
    const Revision seen = one.status.revision;
    const std::size_t steps = game.match().log().size();

    CHECK(code_of(other.feed.submit(first, move, seen)) == "not_your_seat");
    CHECK(code_of(one.feed.submit(Seat::none, move, seen)) == "not_your_seat");
    CHECK(other.feed.submit(second, move, seen).has_value());
    CHECK(game.match().log().size() == steps);
    CHECK_FALSE(one.feed.submit(first, move, seen));
    CHECK(code_of(one.feed.submit(first, move, seen)) == "stale");
    CHECK(game.match().log().size() == steps + 1);
}

TEMPLATE_LIST_TEST_CASE("a screen commands only its own seats", "", Subjects) {
    HostedGame<TestType> game({human, human});
    game.connect({first});
    auto& other = game.connect({second});
    game.run();
    const Setup before = game.host.session().setup();
    const Revision revision = other.status.revision;
    for (const Command& command : std::initializer_list<Command>{
             command::AskForHint{}, command::EnterRoll{}, command::FlingDice{}, command::Undo{},
             command::Adjourn{}, command::HandOver{first, Level::easy},
             command::HandOver{seat_at(3), Level::easy}, command::SetSwitch{first, "mute_bots", true},
             command::SetSwitch{Seat::none, "curtains", false}, command::UseRealDice{true},
             command::SetStandingOrder{first, {"auction", 1}}}) {
        CAPTURE(command.index());
        CHECK(code_of(other.feed.send(command)) == "not_your_seat");
    }
    game.listen();
    CHECK(other.status.revision == revision);
    CHECK(game.host.session().setup() == before);
}

TEMPLATE_LIST_TEST_CASE("a standing order is told only to its own seat's screen", "", Subjects) {
    HostedGame<TestType> game({human, human});
    auto& one = game.connect({first});
    auto& other = game.connect({second});
    require(one.feed.send(command::SetStandingOrder{first, {"auction", 250}}));
    game.listen();
    CHECK(one.status.standing_orders[first].limit == 250);
    CHECK(other.status.standing_orders[first] == StandingOrder{});
}

TEMPLATE_LIST_TEST_CASE("the host takes no step until every screen has shown the last", "", Subjects) {
    HostedGame<TestType> game({Level::easy, Level::easy});
    auto& quick = game.connect({});
    auto& slow = game.connect({});
    for (int tries = 0; tries < 5; ++tries) {
        game.host.advance(std::chrono::seconds{60});
        quick.listen();
    }
    CHECK(quick.status.steps == 1);
    slow.listen();
    game.advance();
    CHECK(quick.status.steps == 2);
}

TEMPLATE_LIST_TEST_CASE("a hosted bot makes the move that it would make on its own", "", Subjects) {
    using Game = typename TestType::Game;
    HostedGame<TestType> game({Level::medium, Level::easy});
    auto& watcher = game.connect({});
    for (int step = 0; step < 80 && !game.host.session().over(); ++step) {
        Match<Game> alone = game.match();
        game.advance();
        if (alone.pending().is_chance()) continue;
        const Level level = game.host.session().setup()[alone.pending().seat].controller.level();
        const auto decision = Game::decide(alone.rules(), alone.view(), alone.memory(), alone.brief(level));
        require(alone.act(alone.pending().seat, decision.action));
        CHECK((alone.now() == game.match().now()));
        CHECK(watcher.heard.words.back() == decision.reason);
    }
}

TEMPLATE_LIST_TEST_CASE("a hint comes for the decision that it was asked about, and for no other", "",
                        Subjects) {
    HostedGame<TestType> game({human, human});
    auto& screen = game.connect(SeatSet::all());
    game.run();
    require(screen.feed.send(command::AskForHint{}));
    game.advance();
    REQUIRE_FALSE(screen.hint.empty());
    CHECK(screen.hint.size() <= most_hinted_moves);
    for (const auto& move : screen.hint) {
        CHECK_FALSE(TestType::Game::check(game.match().rules(), game.match().state(), first, move.action));
        CHECK(move.chance.has_value() == WeighingRuleset<typename TestType::Game>);
    }

    const auto hinted = std::exchange(screen.hint, {}).front().action;
    require(screen.feed.send(command::AskForHint{}));
    CHECK_FALSE(screen.feed.submit(first, hinted, screen.status.revision));
    game.advance();
    CHECK(screen.hint.empty());
}

TEMPLATE_LIST_TEST_CASE("real dice wait for their thrower, and show what was entered", "", Subjects) {
    HostedGame<TestType> game({human, human});
    auto& screen = game.connect(SeatSet::all());
    require(screen.feed.send(command::UseRealDice{true}));
    Random random(1);
    for (game.listen(); screen.status.thrower == Seat::none; game.advance()) {
        if (screen.is_asked())
            require(screen.feed.submit(screen.status.pending.seat, any_move(game, random),
                                       screen.status.revision));
    }
    game.advance();
    CHECK(screen.status.progress.throws == 0);
    CHECK(code_of(screen.feed.send(command::EnterRoll{Roll::of(0, 7)})) == "bad_dice");
    require(screen.feed.send(command::EnterRoll{Roll::of(2, 6)}));
    game.listen();
    CHECK(screen.view.dice == Roll::of(2, 6));
}

TEMPLATE_LIST_TEST_CASE("a replay's feed tells the game as a watcher saw it live", "", Subjects) {
    HostedGame<TestType> game({human, Level::medium});
    game.connect({first});
    const auto& live = game.connect({});
    play_at_random(game, 12);
    REQUIRE_FALSE(live.status.over());

    MatchReplay<typename TestType::Hosted> replay(game.host.session().clone());
    Listener<TestType> viewer{replay.connect({}), live.codec};
    replay.play_until(live.status.steps);
    for (viewer.listen(); !replay.at_limit(); viewer.listen()) replay.advance();
    CHECK(viewer.heard.words == live.heard.words);
    CHECK((viewer.heard.views == live.heard.views));
    CHECK(viewer.heard.poses == live.heard.poses);

    for (const std::size_t steps : {live.status.steps / 2, std::size_t{0}, live.status.steps}) {
        replay.seek(steps);
        viewer.listen();
        CHECK(viewer.status.steps == steps);
        CHECK((viewer.view == TestType::Hosted::view_for({}, game.match().from(steps).state())));
    }
    Random random(1);
    CHECK(viewer.feed.submit(first, any_move(game, random), viewer.status.revision).has_value());
}

TEMPLATE_LIST_TEST_CASE("at the end of a game every hand is turned up, and its story told again", "",
                        Subjects) {
    HostedGame<TestType> game({human, human});
    auto& table = game.connect(SeatSet::all());
    auto& watcher = game.connect({});
    play_at_random(game, 10);
    CHECK(watcher.status.seating.in_sight.empty());
    require(table.feed.send(command::Adjourn{}));
    game.listen();
    watcher.heard = {};
    game.advance();
    CHECK(watcher.status.standings.size() == 2);
    CHECK((watcher.view == table.view));
    CHECK(watcher.heard.words == table.heard.words);
}

// Two hosts run worlds that look the same to one seat. For as long as they go on looking the same, that
// seat's two feeds must agree in everything, while the feed of a screen that has every seat must not.
TEMPLATE_LIST_TEST_CASE("a seat's feed is the same whatever the hidden cards are", "", SubjectsWithSecrets) {
    using Game = typename TestType::Game;
    int worlds_that_differ = 0;
    int steps_compared = 0;
    for (int seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        HostedGame<TestType> begun({human, human, human}, seed);
        begun.connect(SeatSet::all());
        play_at_random(begun, TestType::moves_before_secrets, seed);
        if (begun.host.session().over()) continue;

        Random random(seed);
        const auto world = [&](const typename Game::State& state) {
            std::unique_ptr<Session> session = begun.host.session().clone();
            HostedGame<TestType>::Typed::of(*session).match() =
                Match<Game>(begun.match().rules(), {state, begun.match().progress()}, seed);
            return session;
        };
        HostedGame<TestType> real(world(begun.match().state()));
        HostedGame<TestType> other(world(TestType::scrambled(begun.match().state(), first, random)));
        auto& real_all = real.connect(SeatSet::all());
        auto& other_all = other.connect(SeatSet::all());
        auto& real_seat = real.connect({first});
        auto& other_seat = other.connect({first});
        worlds_that_differ += real_all.heard != other_all.heard;

        const auto look_alike = [&] {
            return !real.host.session().over() &&
                   Game::view(real.match().state(), first) == Game::view(other.match().state(), first);
        };
        for (int step = 0; step < 150 && look_alike(); ++step, ++steps_compared) {
            REQUIRE((real_seat.heard == other_seat.heard));
            real_seat.heard = other_seat.heard = {};
            const Pending next = real.match().pending();
            if (next.is_chance()) {
                real.advance();
                other.advance();
                continue;
            }
            const auto move = any_move(real, random);
            if (other_all.feed.submit(next.seat, move, other_all.status.revision)) continue;
            require(real_all.feed.submit(next.seat, move, real_all.status.revision));
            real.listen();
            other.listen();
        }
    }
    CHECK(worlds_that_differ >= 6);
    CHECK(steps_compared > 50);
}

TEMPLATE_LIST_TEST_CASE("a fling decides the next throw, which cannot be undone and replays with its faces",
                        "", Subjects) {
    HostedGame<TestType> game({human, human, human});
    auto& screen = game.connect(SeatSet::first(3));
    fling_until_dice(game, screen);
    const dice::Throw flung = dice::throw_dice(game.match().chance_stream(), 2, hard_fling);
    REQUIRE(resting_x(flung) != resting_x(dice::throw_dice(game.match().chance_stream(), 2)));
    game.advance();
    CHECK(screen.heard.poses.back() == resting_x(flung));
    CHECK(screen.view.dice == flung.roll);
    CHECK(code_of(screen.feed.send(command::Undo{})) == "not_your_seat");

    MatchReplay<typename TestType::Hosted> replay(game.host.session().clone());
    replay.seek(game.match().log().size() - 1);
    auto& feed = replay.connect({});
    const auto opening = std::get<Restart<typename TestType::Hosted::Types>>(*feed.next());
    require(feed.send(command::Shown{opening.status.revision}));
    replay.play_until(game.match().log().size());
    replay.advance();
    const auto update = std::get<Update<typename TestType::Hosted::Types>>(*feed.next());
    const dice::Poses& shown = update.step->thrown->steps.back();
    CHECK(Roll::of(dice::face_up(shown[0].rotation), dice::face_up(shown[1].rotation)) == flung.roll);
}

TEMPLATE_LIST_TEST_CASE(
    "a fling lapses if the game changes before its throw, and one of no number is refused", "", Subjects) {
    HostedGame<TestType> game({human, human, human});
    auto& screen = game.connect(SeatSet::first(3));
    game.run();
    CHECK(code_of(screen.feed.send(command::FlingDice{{.velocity = {std::nanf(""), 0}}})) == "bad_fling");
    fling_until_dice(game, screen);
    require(screen.feed.send(command::HandOver{game.match().pending().seat, Level::easy}));
    game.listen();
    const dice::Throw usual = dice::throw_dice(game.match().chance_stream(), 2);
    game.advance();
    CHECK(screen.heard.poses.back() == resting_x(usual));
}
