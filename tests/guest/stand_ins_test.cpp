// Magpie Isle's stand-in cards, in more games than a lounge has time for.
#include <nlohmann/json.hpp>

#include "catan/online/mirror_deal.hpp"
#include "guest/subjects.hpp"
#include "match/any_setup.hpp"
#include "parlor/catan/figures.hpp"
#include "support/catch.hpp"
#include "support/expect.hpp"

namespace parlor::catan {
namespace {

using Played = Match<Game>;

/// Random play would seldom get to buy a card.
Played::Step any_step(const Played& match, Random& random) {
    if (match.pending().is_chance()) return match.random_outcome();
    const Seat seat = match.pending().seat;
    const Action buy{Verb::buy_development};
    if (!check(match.rules(), match.state(), seat, buy) && random.below(2) == 0)
        return Played::Move{seat, buy};
    return Played::Move{seat, testing::any_action(match.rules(), match.state(), random)};
}

struct Monopolies final : EventSink {
    explicit Monopolies(const Codec& with) : codec(with) {}
    void on_event(const Event& event, const State& /*after*/) override {
        if (std::holds_alternative<event::Monopolised>(event)) events.push_back(codec.write(event));
    }

    const Codec& codec;
    Json events = Json::array();
};

bool is_hidden(const State& state, const Played::Step& step, SeatSet known) {
    if (!std::holds_alternative<Outcome>(step) || known.contains(state.turn)) return false;
    return state.prompt() == Prompt::draw ||
           (state.prompt() == Prompt::theft && !known.contains(state.tasks.back().seat));
}

void follow(const Rules& rules, State& seen, SeatSet known, const Played::Step& real, const Json& update) {
    const Field field(update);
    const Played::Step step = deal_stand_ins(
        rules, seen, known, is_hidden(seen, real, known) ? std::nullopt : std::optional(real), &field);
    if (const auto* move = std::get_if<Played::Move>(&step)) {
        require(check(rules, seen, move->seat, move->action));
        apply(rules, seen, move->action);
    } else if (const auto* outcome = std::get_if<Outcome>(&step)) {
        require(check(rules, seen, *outcome));
        apply(rules, seen, *outcome);
    } else {
        adjourn(rules, seen);
    }
}

TEST_CASE("stand-in cards allow every true step, and give it its true result") {
    int monopolies = 0;
    int wins_by_an_unseen_draw = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Setup setup = any_setup(game_kind(), seed);
        setup.options["points_to_win"] = 5 + random.below(3);
        const Codec codec = Codec::for_new_game(setup, nullptr);
        Played real(codec.rules(), {codec.first_state(setup, nullptr)}, seed);
        real.keep_only_memories_of({});
        const std::array views{SeatSet{}, SeatSet{seat_at(1)},
                               SeatSet{seat_at(0), seat_at(real.state().seats - 1)}};
        std::array seen{real.state(), real.state(), real.state()};

        for (int steps = 0; real.state().winner == Seat::none; ++steps) {
            const State before = real.state();
            const Played::Step step = steps < 900 ? any_step(real, random) : Played::Adjournment{};
            Monopolies told(codec);
            real.listen(&told);
            require(real.redo(step));
            const State& after = real.state();
            monopolies += static_cast<int>(told.events.size());
            Json update{{"events", told.events}};
            if (after.winner != Seat::none) {
                update["state"] = codec.describe(after, {});
                wins_by_an_unseen_draw += before.prompt() == Prompt::draw ? 1 : 0;
            }
            for (std::size_t at = 0; at < views.size(); ++at) {
                follow(codec.rules(), seen.at(at), views.at(at), step, update);
                expect(guest::Isle::only(views.at(at), Hosted::view_for(views.at(at), seen.at(at))) ==
                           guest::Isle::only(views.at(at), Hosted::view_for(views.at(at), after)),
                       "a view is not the true one");
            }
        }
        for (const State& each : seen) {
            CHECK(ranking(each) == ranking(real.state()));
            for (const Seat seat : each.everyone()) CHECK(points(each, seat) == points(real.state(), seat));
        }
    }
    CHECK(monopolies > 10);
    CHECK(wins_by_an_unseen_draw > 3);
}

TEST_CASE("no stand-in allows what no real card could") {
    const Setup setup = default_setup(game_kind().options.presets().front(), {human, human, human});
    const Rules rules = Codec::for_new_game(setup, nullptr).rules();
    State state = new_game(rules, 3);
    state.opening = false;
    state.tasks.back().prompt = Prompt::main;
    state.hands[seat_at(0)].cards = Cards::of(Resource::wool, 4);
    state.hands[seat_at(1)].cards = Cards::of(Resource::ore, 4);
    state.hands[seat_at(2)].cards = Cards::of(Resource::grain, 4);
    state.hands[seat_at(0)].developments = Developments::of(Development::knight);
    --state.deck[Development::knight];
    const auto is_possible = [&](const Action& action) {
        State dealt = state;
        recount(rules, dealt);
        try {
            deal_stand_ins(rules, dealt, {seat_at(2)}, Played::Move{seat_at(0), action}, nullptr);
        } catch (const Error&) {
            return false;
        }
        return !check(rules, dealt, seat_at(0), action);
    };
    CHECK(is_possible(Action::bank_trade(Resource::ore, 4, Resource::brick)));
    CHECK_FALSE(is_possible(Action::bank_trade(Resource::grain, 4, Resource::brick)));
    CHECK_FALSE(is_possible(Action::offer({Cards{{0, 0, 3, 0, 2}}, Cards::of(Resource::brick)})));
    CHECK(is_possible({Verb::play_road_building}));
    state.hands[seat_at(0)].fresh = state.hands[seat_at(0)].developments;
    CHECK_FALSE(is_possible({Verb::play_knight}));
    state.hands[seat_at(0)].fresh = {};
    state.deck[Development::road_building] = 0;
    CHECK_FALSE(is_possible({Verb::play_road_building}));
}

TEST_CASE("a stand-in point card wins no game as the next turn begins, but a real one does") {
    Setup setup = default_setup(game_kind().options.presets().front(), {human, human, human});
    setup.options["points_to_win"] = 5;
    const Codec codec = Codec::for_new_game(setup, nullptr);
    const Rules& rules = codec.rules();
    State state = new_game(rules, 3);
    state.opening = false;
    state.tasks.back().prompt = Prompt::main;
    state.longest_road = state.largest_army = seat_at(1);
    state.deck = {};
    state.hands[seat_at(1)].developments = Developments::of(Development::victory_point);
    state.hands[seat_at(0)].developments = Developments::of(Development::knight);
    recount(rules, state);

    const bool wins = GENERATE(false, true);
    Json update{{"events", Json::array()}};
    if (wins) update["state"]["points"] = {0, 5, 0};
    follow(rules, state, {seat_at(2)}, Played::Move{seat_at(0), {Verb::end_turn}}, update);
    CHECK(state.winner == (wins ? seat_at(1) : Seat::none));
}

}  // namespace
}  // namespace parlor::catan
