// The clock of a time limit, and the third die, as a host runs them.
#include <set>

#include "host/listener.hpp"
#include "host/match_replay.hpp"
#include "match/saves/record.hpp"
#include "monopoly/session/subject.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using monopoly::Verb;

namespace {

using Quay = monopoly::testing::Subject;
using QuayTypes = Quay::Hosted::Types;
using QuayMatch = Match<monopoly::Game>;

/// Three people at one screen, with two minutes to play.
struct TimedGame : HostedGame<Quay> {
    explicit TimedGame(std::unique_ptr<Session> session) : HostedGame(std::move(session)) {}
    TimedGame()
        : TimedGame(new_game(Quay::kind(), "human,human,human", 1, {"time_limit=2", "auctions=true"})) {
        require(screen.feed.send(command::UseRealDice{true}));
    }

    const Session& session() const { return host.session(); }

    void play(const monopoly::Action& action) {
        require(screen.feed.submit(screen.status.pending.seat, action, screen.status.revision));
        listen();
    }

    void roll(int first, int second) {
        play({Verb::roll});
        require(screen.feed.send(command::EnterRoll{Roll::of(first, second)}));
        listen();
    }

    /// From the start square, to the jail.
    void take_a_quiet_turn() {
        roll(4, 6);
        play({Verb::end_turn});
    }

    bool wait(double seconds) {
        const bool news = host.run_clock(seconds);
        listen();
        return news;
    }

    std::unique_ptr<Session> saved_and_loaded() const {
        const ScratchFolder folder;
        save_game(session(), folder / "game.json");
        return load_game(std::array{&Quay::kind()}, folder / "game.json");
    }

    Listener<Quay>& screen = connect(SeatSet::all());
};

Status status_of_replay(const Session& session, std::size_t steps) {
    MatchReplay<Quay::Hosted> replay(session.clone());
    replay.seek(steps);
    return std::get<Restart<QuayTypes>>(*replay.connect({}).next()).status;
}

/// The first seat throws the speed die, and has just chosen to roll.
std::unique_ptr<Session> before_three_dice(std::uint64_t seed) {
    const Setup setup = new_game(Quay::kind(), "human,human", seed, {"speed_die=true"})->setup();
    const Json position = parse_json(R"({"players": [{"speed_die": true}, {}]})");
    const Field field(position);
    return start_session(Quay::kind(), setup, &field);
}

}  // namespace

TEST_CASE("the clock tells a screen of each whole second, and of nothing between") {
    TimedGame game;
    CHECK(game.screen.status.seconds_left == 120);
    CHECK_FALSE(game.wait(0.6));
    CHECK(game.wait(0.6));
    CHECK(game.screen.status.seconds_left == 119);
    CHECK(game.screen.status.revision == 0);
    CHECK(game.wait(118.7));
    CHECK(game.screen.status.seconds_left == 1);
    CHECK_FALSE(game.screen.view.time_called);
}

TEST_CASE("a game with no time limit has no clock") {
    HostedGame<Quay> game({human, human});
    auto& screen = game.connect(SeatSet::all());
    CHECK_FALSE(game.host.run_clock(1e6));
    CHECK_FALSE(screen.status.seconds_left.has_value());
    CHECK(game.match().log().empty());
    CHECK(record_of(game.host.session()).find("\"clock\"") == std::string::npos);
}

TEST_CASE("when time ends during an auction, it and the round are finished, and then scored") {
    TimedGame game;
    game.take_a_quiet_turn();
    game.roll(2, 4);
    game.play({Verb::decline});
    const Seat bidder = game.screen.status.pending.seat;
    game.play({.verb = Verb::bid, .amount = 10});
    const Pending asked = game.screen.status.pending;

    CHECK(game.wait(500));
    CHECK(std::holds_alternative<QuayMatch::TimeCall>(game.match().log().back()));
    CHECK(game.screen.view.time_called);
    CHECK(game.screen.status.pending == asked);
    CHECK_FALSE(game.wait(500));

    game.play({Verb::pass});
    game.play({Verb::pass});
    CHECK(game.screen.view.owner(6) == bidder);
    game.play({Verb::end_turn});
    CHECK_FALSE(game.session().over());
    game.take_a_quiet_turn();
    CHECK(game.screen.status.pending == Pending{Pending::Kind::over, bidder});
    CHECK(game.session().round() == 1);
    CHECK(game.screen.heard.words.at(game.screen.heard.words.size() - 2).find("time_limit") !=
          std::string::npos);
    CHECK(game.saved_and_loaded()->state({}) == game.session().state({}));
}

TEST_CASE("undo gives no time back, and does not reach past the call of time") {
    TimedGame game;
    game.roll(2, 4);
    game.play({Verb::buy});
    game.wait(30);
    require(game.screen.feed.send(command::Undo{}));
    game.listen();
    CHECK(game.screen.status.seconds_left == 90);

    game.play({Verb::buy});
    game.wait(90);
    CHECK(game.screen.feed.send(command::Undo{}).has_value());
    game.play({.verb = Verb::mortgage, .square = 6});
    require(game.screen.feed.send(command::Undo{}));
    CHECK(game.screen.feed.send(command::Undo{}).has_value());
    CHECK(game.match().state().time_called);
    CHECK(game.match().state().owner(6) == seat_at(0));
}

TEST_CASE("time is called without waiting for a screen, and a fling that has left the hand holds") {
    TimedGame game(new_game(Quay::kind(), "human,human", 1, {"time_limit=1"}));
    constexpr dice::Fling fling{{-2, 1}, {20, -4}};
    require(game.screen.feed.send(command::FlingDice{fling}));
    require(game.screen.feed.submit(seat_at(0), {Verb::roll}, game.screen.status.revision));
    const dice::Throw flung = dice::throw_dice(game.match().chance_stream(), 2, fling);
    game.host.run_clock(60);
    CHECK(game.match().state().time_called);
    game.listen();
    game.advance();
    CHECK(game.screen.heard.poses.back() == flung.steps.back()[0].position.x);
}

TEST_CASE("a save has the time used, and a replay and a branch have it as each turn began") {
    TimedGame game;
    game.wait(20);
    game.take_a_quiet_turn();
    const std::size_t second_turn = game.session().steps();
    game.wait(25);
    game.take_a_quiet_turn();
    game.wait(30.25);

    const std::unique_ptr<Session> loaded = game.saved_and_loaded();
    CHECK(loaded->clock().seconds() == 75.25);
    CHECK(record_of(*loaded) == record_of(game.session()));
    CHECK(status_of_replay(*loaded, 0).seconds_left == 120);
    CHECK(status_of_replay(*loaded, second_turn + 1).seconds_left == 100);
    CHECK(status_of_replay(*loaded, loaded->steps()).seconds_left == 45);

    game.wait(60);
    TimedGame branch(game.session().history().play_from(second_turn, game.session().setup()));
    CHECK(branch.screen.status.seconds_left == 100);
    CHECK_FALSE(branch.screen.view.time_called);
}

TEST_CASE("bots play a time limit at the stated pace, or at the one that is asked for") {
    const auto rounds = [](int minutes, std::optional<double> pace) {
        const auto session =
            new_game(Quay::kind(), "easy,easy,easy", 1, {"time_limit=" + std::to_string(minutes)});
        const Playout game = session->play_out({pace});
        CHECK(game.winner != Seat::none);
        CHECK(game.progress.turns == 3 * game.rounds);
        return game.rounds;
    };
    CHECK(rounds(6, 60) == 2);
    CHECK(rounds(7, 60) == 3);
    CHECK(rounds(1, 90) == 1);
    CHECK(rounds(10, std::nullopt) == rounds(10, Quay::kind().seconds_a_turn));
}

TEST_CASE("the host throws three dice when they are due, and a replay shows the same faces") {
    std::set<monopoly::Speed> seen;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        TimedGame game(before_three_dice(seed));
        CHECK(game.screen.status.dice_due == 3);
        require(game.screen.feed.send(command::FlingDice{{{1, 1}, {-9, 2}}}));
        game.play({Verb::roll});
        game.advance();
        const Roll roll = game.screen.view.dice;
        seen.insert(monopoly::speed_of(roll));

        MatchReplay<Quay::Hosted> replay(game.saved_and_loaded());
        replay.seek(1);
        auto& feed = replay.connect({});
        require(feed.send(command::Shown{std::get<Restart<QuayTypes>>(*feed.next()).status.revision}));
        replay.play_until(2);
        replay.advance();
        const auto update = std::get<Update<QuayTypes>>(*feed.next());
        CHECK(dice::roll_shown(update.step->thrown->steps.back()) == roll);
    }
    CHECK(seen.size() == 5);
    CHECK_FALSE(seen.contains(monopoly::Speed::none));
}

TEST_CASE("real dice must be as many as are due") {
    TimedGame game(before_three_dice(1));
    require(game.screen.feed.send(command::UseRealDice{true}));
    game.play({Verb::roll});
    CHECK(game.screen.feed.send(command::EnterRoll{Roll::of(1, 2)})->code == "bad_dice");
    CHECK(game.screen.feed.send(command::EnterRoll{Roll::of(1, 2, 7)})->code == "bad_dice");
    require(game.screen.feed.send(command::EnterRoll{Roll::of(4, 3, 3)}));
    game.listen();
    CHECK(game.screen.view.players[seat_at(0)].square == 10);
    game.play({Verb::end_turn});
    game.play({Verb::roll});
    CHECK(game.screen.feed.send(command::EnterRoll{Roll::of(1, 2, 3)})->code == "bad_dice");
}
