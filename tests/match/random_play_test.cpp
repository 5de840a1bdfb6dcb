// What must hold of any game, under any options, whatever is played.
#include <nlohmann/json.hpp>

#include <set>

#include "match/random_game.hpp"
#include "match/subjects.hpp"
#include "support/catch.hpp"
#include "support/expect.hpp"

using namespace parlor;

namespace {

/// Keeps the events, and passes them on to another listener if it has one.
template <class Game>
struct Recorder : Match<Game>::Listener {
    void on_event(const typename Game::Event& event, const typename Game::State& after) override {
        events.push_back(event);
        if (next != nullptr) next->on_event(event, after);
    }

    std::vector<typename Game::Event> events;
    typename Match<Game>::Listener* next = nullptr;
};

template <class Game>
void expect_a_way_on(const Match<Game>& match) {
    const Pending next = match.pending();
    const Seat other = seat_after(next.seat, match.state().seats);
    bool any = false;
    for (const auto& action : Game::legal_actions(match.rules(), match.state())) {
        any = true;
        expect(!Game::check(match.rules(), match.state(), next.seat, action), "a listed action is not legal");
        expect(Game::check(match.rules(), match.state(), other, action).has_value(),
               "a seat may act out of turn");
    }
    expect(any == (next.kind == Pending::Kind::decision), "the game is stuck, or lists a move out of turn");
}

/// Often by the wrong seat, or by one that is not at the table.
template <class Subject, class Played = Match<typename Subject::Game>>
typename Played::Step wild_step(const Played& match, Random& random) {
    if (random.below(4) == 0) return Subject::wild_outcome(random);
    const Seat seat = random.below(4) == 0 ? seat_at(random.between(-1, max_seats)) : match.pending().seat;
    return typename Played::Move{seat, Subject::wild_action(random)};
}

/// One step from a state, and what one seat can tell of it.
template <class Subject>
struct Sighting {
    using Game = typename Subject::Game;

    Sighting(const typename Subject::Codec& codec, const typename Game::State& from,
             const typename Match<Game>::Step& step, Seat seat) {
        Match<Game> match(codec.rules(), {from, {}}, 0);
        Recorder<Game> recorder;
        match.keep_only_memories_of({});
        match.listen(&recorder);
        if (const Verdict refusal = match.redo(step)) refused = refusal->message;
        view = Game::view(match.state(), seat);
        for (const auto& event : recorder.events) {
            heard += to_line(codec.write(Game::seen_by(seat, event)));
            happened += to_line(codec.write(event));
        }
    }

    std::string_view refused;
    typename Game::View view;
    std::string heard;
    std::string happened;
};

}  // namespace

TEMPLATE_LIST_TEST_CASE("random play conserves everything, is never stuck, and reaches every move and event",
                        "", Subjects) {
    using Game = typename TestType::Game;
    std::set<int> verbs;
    std::set<std::size_t> kinds_of_event;
    int ended = 0;
    for (int seed = 0; seed < TestType::audited_games; ++seed) {
        CAPTURE(seed);
        RandomGame<TestType> game(seed);
        Match<Game>& match = game.match;
        match.keep_only_memories_of({});
        Match<Game> unheard = match;
        typename TestType::Auditor auditor(match.rules(), match.state());
        Recorder<Game> recorder;
        recorder.next = &auditor;
        match.listen(&recorder);
        for (int steps = 1; !game.over(); ++steps) {
            const auto step = steps < 4000 ? game.next_step() : typename Match<Game>::Adjournment{};
            if (const auto* move = std::get_if<typename Match<Game>::Move>(&step))
                verbs.insert(static_cast<int>(move->action.verb));
            require(match.redo(step));
            require(unheard.redo(step));
            auditor.audit(match.state());
            expect_a_way_on(match);
            ended += game.over() && steps < 4000;
        }
        CHECK((match.now() == unheard.now()));
        for (const auto& event : recorder.events) kinds_of_event.insert(event.index());
    }
    CHECK(ended > TestType::audited_games / 2);
    CHECK(verbs.size() == TestType::verb_count);
    CHECK(kinds_of_event.size() == std::variant_size_v<typename Game::Event>);
}

TEMPLATE_LIST_TEST_CASE("a wild step is refused with a reason and changes nothing, or is sound", "",
                        Subjects) {
    using Game = typename TestType::Game;
    std::set<std::string_view> codes;
    int accepted = 0;
    for (int seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        RandomGame<TestType> game(seed);
        for (int steps = 0; steps < 1000 && !game.over(); ++steps) {
            game.advance();
            Match<Game> match(game.match.rules(), game.match.now(), seed);
            Recorder<Game> recorder;
            match.listen(&recorder);
            for (int tries = 0; tries < 8; ++tries) {
                const Verdict refusal = match.redo(wild_step<TestType>(match, game.random));
                if (!refusal) {
                    ++accepted;
                    if (const auto fault = TestType::find_fault(match.rules(), match.state()))
                        FAIL(fault->english());
                    break;
                }
                codes.insert(refusal->code);
                expect(!refusal->code.empty() && !refusal->message.empty(), "a refusal gives no reason");
                expect(match.now() == game.match.now() && match.log().empty() && recorder.events.empty(),
                       "a refusal changed the game");
            }
        }
    }
    CHECK(accepted > 1000);
    CHECK(codes.size() >= TestType::refusal_codes);
}

// Two worlds that look the same to a seat must still look the same in all else that it is told.
TEMPLATE_LIST_TEST_CASE("views, refusals and redacted events tell a seat nothing that it cannot see", "",
                        SubjectsWithSecrets) {
    using Game = typename TestType::Game;
    int other_worlds = 0;
    int secrets_kept = 0;
    for (int seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        RandomGame<TestType> game(seed);
        for (int steps = 0; steps < 800 && !game.over(); ++steps, game.advance()) {
            CAPTURE(steps);
            const Pending next = game.match.pending();
            const Seat seat = seat_at(game.random.below(game.seats()));
            const auto& real = game.match.state();
            const auto other = TestType::scrambled(real, seat, game.random);
            other_worlds += other != real;
            expect(Game::view(real, seat) == Game::view(other, seat), "a view shows a hidden card");
            if (steps % 16 == 0)
                REQUIRE(game.codec.describe(real, {seat}) == game.codec.describe(other, {seat}));

            const auto step = game.next_step();
            auto other_step = step;
            if (next.is_chance()) other_step = Game::random_outcome(game.match.rules(), other, game.random);
            const Sighting<TestType> one(game.codec, real, step, seat);
            const Sighting<TestType> two(game.codec, other, other_step, seat);
            if (one.view == two.view) {
                REQUIRE(one.heard == two.heard);
                secrets_kept += one.happened != two.happened;
            }

            if (next.is_chance() || next.seat != seat) continue;
            expect(two.refused.empty(), "whether a move is legal depends on a hidden card");
            for (int tries = 0; tries < 20; ++tries) {
                const auto action = TestType::wild_action(game.random);
                const auto reason = [&](const auto& state) {
                    return Game::check(game.match.rules(), state, seat, action).value_or(Refusal{}).message;
                };
                expect(reason(real) == reason(other), "a refusal tells of a hidden card");
            }
        }
    }
    CHECK(other_worlds > 1000);
    CHECK(secrets_kept > 20);
}
