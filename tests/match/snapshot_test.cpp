// Any game's states and steps, written as JSON and read back.
#include <nlohmann/json.hpp>

#include "match/random_game.hpp"
#include "match/subjects.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

template <class Played>
typename Played::Snapshot after(const Played& match, const typename Played::Outcome& outcome) {
    Played other(match.rules(), match.now(), 0);
    require(other.resolve(outcome));
    return other.now();
}

}  // namespace

TEMPLATE_LIST_TEST_CASE("every state and step of random play survives being written", "", Subjects) {
    using Played = Match<typename TestType::Game>;
    for (int seed = 0; seed < 8; ++seed) {
        RandomGame<TestType> game(seed);
        const auto& codec = game.codec;
        const auto& state = game.match.state();
        for (int steps = 0; steps < 1200 && !game.over(); ++steps) {
            CAPTURE(seed, steps);
            const auto step = game.next_step();
            if (const auto* move = std::get_if<typename Played::Move>(&step)) {
                REQUIRE((codec.read_action(Field(codec.write(move->action))) == move->action));
            } else if (const auto* outcome = std::get_if<typename Played::Outcome>(&step)) {
                // The speed die has two faces that are alike, and either may be read back.
                const auto read = codec.read_outcome(Field(codec.write(*outcome)), state);
                if (read != *outcome) REQUIRE((after(game.match, read) == after(game.match, *outcome)));
            }
            require(game.match.redo(step));
            REQUIRE((codec.read_state(Field(codec.write(state)), game.seats()) == state));
        }
    }
}

TEMPLATE_LIST_TEST_CASE("a snapshot with any one value changed is refused, or is sound and plays on", "",
                        Subjects) {
    int refused = 0;
    int sound = 0;
    for (int seed = 0; refused + sound < 1500; ++seed) {
        RandomGame<TestType> game(seed);
        Random& random = game.random;
        for (int steps = 0; steps < 500 && !game.over(); ++steps, game.advance()) {
            Json snapshot = game.codec.write(game.match.state());
            Json* value = &snapshot;
            while (value->is_structured() && !value->empty())
                value = &*std::next(value->begin(), random.below(static_cast<int>(value->size())));
            *value = value->is_boolean() ? Json(!value->get<bool>()) : Json(random.between(-1, 4));
            typename TestType::Game::State state;
            try {
                state = game.codec.read_state(Field(snapshot), game.seats());
            } catch (const Error&) {
                ++refused;
                continue;
            }
            ++sound;
            CAPTURE(seed, steps);
            Match<typename TestType::Game> resumed(game.match.rules(), {state, {}}, 1);
            for (int more = 0; more < 20 && resumed.pending().kind != Pending::Kind::over; ++more) {
                require(resumed.redo(any_step<TestType>(resumed, random)));
                if (const auto fault = TestType::find_fault(resumed.rules(), resumed.state()))
                    FAIL(fault->english());
            }
        }
    }
    CHECK(refused > 100);
    CHECK(sound > 100);
}
