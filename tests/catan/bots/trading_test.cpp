// Trades between players, and manners.
#include <utility>

#include "catan/bots/bot_game.hpp"
#include "catan/bots/turn_state.hpp"
#include "catan/bots/winning/sure_win.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {
namespace {

/// Seat 1's answer to seat 0.
Move answer(const Scene& scene, const Terms& offer, Level level) {
    BotMatch match = scene.start();
    require(match.act(seat_at(0), Action::offer(offer, {seat_at(1)})));
    return move_of(match, level);
}

/// Seat 0 lacks one ore for a city, and the rivals have ore to spare.
Scene one_swap_from_a_city() {
    Scene scene;
    scene.hand(0).cards = cards(3, 0, 0, 2, 2);
    for (int rival = 1; rival < 4; ++rival) scene.hand(rival).cards = cards(0, 1, 0, 0, 4);
    return scene;
}

/// Whether the terms would leave the seat that must decide with a hand that wins.
bool is_for_the_win(const BotMatch& match, const Terms& terms) {
    const Seat seat = match.pending().seat;
    bots::KnownState known(match.state(), seat);
    if (std::exchange(known.state.turn, seat) != seat) known.state.card_played = false;
    bots::skip_to_main(known.state);
    known.state.hands[seat].cards += terms.get - terms.give;
    known.rivals.add(seat_after(seat, match.state().seats), terms.give);
    bots::Effort effort;
    return bots::SureWinSearch(match.rules(), match.state(), seat, effort).is_sure(known);
}

}  // namespace

TEST_CASE("a bot takes a generous offer, and not a greedy one") {
    Scene scene;
    scene.hand(0).cards = cards(0, 0, 1, 2, 2);
    scene.hand(1).cards = cards(0, 0, 3, 1, 2);
    for (const Level level : bot_levels) {
        CAPTURE(name_of(level));
        CHECK(answer(scene, {cards(0, 0, 0, 1, 1), cards(0, 0, 1, 0, 0)}, level).action.verb == Verb::accept);
        CHECK(answer(scene, {cards(0, 0, 1, 0, 0), cards(0, 0, 0, 1, 2)}, level).action.verb != Verb::accept);
    }
}

TEST_CASE("a bot fills in an open offer, with a card that it can spare or one that the offerer holds") {
    Scene scene;
    scene.hand(0).cards = cards(0, 0, 0, 2, 2);
    scene.hand(1).cards = cards(0, 0, 4, 1, 2);
    const Level level = GENERATE(from_range(bot_levels));
    CAPTURE(name_of(level));
    const auto filled = [&](const Terms& terms, OpenSide open) {
        BotMatch match = scene.start();
        require(match.act(seat_at(0), Action::offer(terms, {seat_at(1)}, open)));
        return move_of(match, level).action;
    };
    CHECK(filled({.give = cards(0, 0, 0, 1, 1)}, OpenSide::get) ==
          Action::counter({cards(0, 0, 1, 0, 0), cards(0, 0, 0, 1, 1)}));
    const Terms for_any = filled({cards(0, 0, 0, 1, 0), cards(0, 0, 1, 0, 0)}, OpenSide::give).terms;
    CHECK(for_any.give == cards(0, 0, 1, 0, 0));
    CHECK((for_any.get == cards(0, 0, 0, 1, 1) || for_any.get == cards(0, 0, 0, 2, 0)));
    CHECK(filled({.get = cards(0, 0, 4, 0, 2)}, OpenSide::give).verb == Verb::reject);
    scene.rules.options.points_to_win = 8;
    scene.put_ahead(0);
    CHECK(filled({.give = cards(0, 0, 0, 1, 1)}, OpenSide::get).verb == Verb::reject);
}

TEST_CASE("an open offer wins nothing from a bot that a plain offer would not") {
    const Level level = GENERATE(from_range(bot_levels));
    int fillings = 0;
    BotMatch match = new_match(4, 50);
    play_out(match, std::vector(4, Level::medium), [&](const BotMatch& now, const Move& move) {
        const Seat maker = now.state().turn;
        const Cards& hand = now.state().hands[maker].cards;
        if (move.action.verb != Verb::end_turn || hand.empty()) return;
        const Seat bot = seat_after(maker, 4);
        const auto answer_to = [&](const Terms& terms, OpenSide open) {
            BotMatch trial = now.from(now.log().size());
            require(trial.act(maker, Action::offer(terms, {bot}, open)));
            return move_of(trial, level).action;
        };
        const Action filling = answer_to({.give = Cards::of(hand.nth(0))}, OpenSide::get);
        if (filling.verb == Verb::reject) return;
        ++fillings;
        CHECK(filling.terms.give.size() == 1);
        CHECK(answer_to(filling.terms.reversed(), OpenSide::none).verb == Verb::accept);
    });
    CHECK(fillings > 5);
}

TEST_CASE("a bot believes that the cards on offer are there, however many others it has not seen") {
    Scene scene;
    scene.hand(0).cards = cards(1, 0, 0, 0, 3);
    scene.hand(1).cards = cards(0, 0, 3, 2, 0);
    scene.hand(2).cards = scene.hand(3).cards = cards(2, 2, 0, 0, 0);
    for (const Level level : bot_levels) {
        CAPTURE(name_of(level));
        CHECK(answer(scene, {cards(0, 0, 0, 0, 3), cards(0, 0, 1, 0, 0)}, level).action.verb == Verb::accept);
    }
}

TEST_CASE("nobody trades with a rival who is about to win, however good the terms") {
    Scene scene;
    scene.rules.options.points_to_win = 8;
    scene.put_ahead(0);
    scene.hand(0).cards = cards(0, 0, 0, 2, 3);
    scene.hand(1).cards = cards(0, 0, 3, 0, 0);
    for (const Level level : bot_levels) {
        const Move move = answer(scene, {cards(0, 0, 0, 2, 3), cards(0, 0, 1, 0, 0)}, level);
        CHECK(move.action.verb == Verb::reject);
        CHECK(move.reason.id() == "rival_near_win");
    }
}

TEST_CASE("a refusal reads the same whether or not the bot has the cards") {
    const Terms greedy{cards(0, 0, 1, 0, 0), cards(0, 0, 0, 2, 3)};
    Scene scene;
    scene.hand(0).cards = greedy.give;
    scene.hand(1).cards = cards(5, 0, 0, 0, 0);
    const Move without = answer(scene, greedy, Level::hard);
    scene.hand(1).cards = greedy.get;
    const Move with = answer(scene, greedy, Level::hard);
    CHECK(with.action == without.action);
    CHECK(with.reason.message() == without.reason.message());
}

TEST_CASE("a bot asks for the card that it lacks, but not of seats that want peace") {
    const BotMatch match = one_swap_from_a_city().start();
    for (const Level level : careful_levels) {
        Brief brief = match.brief(level);
        brief.left_in_peace = {seat_at(2)};
        const Action offer = decide(match.rules(), match.view(), match.memory(), brief).action;
        REQUIRE(offer.verb == Verb::offer);
        const Cards after = match.view().hand.cards - offer.terms.give + offer.terms.get;
        const Costs& costs = match.rules().costs;
        CHECK((after.includes(costs.city) || after.includes(costs.road)));
        CHECK((!offer.to.empty() && !offer.to.contains(seat_at(2))));

        brief.left_in_peace = match.state().everyone();
        CHECK(decide(match.rules(), match.view(), match.memory(), brief).action.verb != Verb::offer);
    }
}

TEST_CASE("a bot keeps to a price that it has just named") {
    int counters = 0;
    int offers = 0;
    for (int game = 0; game < 8; ++game) {
        const std::vector levels{Level::medium, Level::hard, Level::medium, Level::hard};
        BotMatch match = new_match(4, 40 + game);
        play_out(match, levels, [&](const BotMatch& now, const Move& move) {
            const Verb verb = move.action.verb;
            if (verb != Verb::counter && verb != Verb::offer) return;
            const Seat seat = now.pending().seat;
            const Seat partner = verb == Verb::counter ? now.state().turn : move.action.to.front();
            const Terms theirs = move.action.terms.reversed();
            if (!now.state().hands[partner].cards.includes(theirs.give)) return;
            BotMatch trial = now.from(now.log().size());
            const auto act = [&](const Action& action) { require(trial.act(trial.pending().seat, action)); };
            act(move.action);
            while (trial.state().prompt() == Prompt::trade)
                act(verb == Verb::offer && trial.pending().seat == partner ? Action::counter(theirs)
                                                                           : Action{Verb::reject});
            if (verb == Verb::counter) {
                act({Verb::cancel});
                act(Action::offer(theirs, {seat}));
            }
            ++(verb == Verb::counter ? counters : offers);
            CHECK(move_of(trial, levels[index(seat)], offers).action ==
                  (verb == Verb::counter ? Action{Verb::accept} : Action::confirm(partner)));
        });
    }
    CHECK(counters > 30);
    CHECK(offers > 100);
}

TEST_CASE("a price lapses once a card has moved") {
    Scene scene;
    const Terms greedy{cards(0, 0, 1, 0, 0), cards(0, 0, 0, 2, 3)};
    scene.hand(0).cards = cards(4, 0, 1, 0, 0);
    scene.hand(1).cards = greedy.get;
    for (const bool moves_a_card : {false, true}) {
        BotMatch match = scene.start();
        require(match.act(seat_at(0), Action::offer(greedy, {seat_at(1)})));
        require(match.act(seat_at(1), {Verb::accept}));
        require(match.act(seat_at(0), {Verb::cancel}));
        if (moves_a_card)
            require(match.act(seat_at(0), Action::bank_trade(Resource::brick, 4, Resource::lumber)));
        require(match.act(seat_at(0), Action::offer(greedy, {seat_at(1)})));
        CHECK((move_of(match, Level::medium).action.verb == Verb::accept) == !moves_a_card);
    }
}

TEST_CASE("in whole games, short of a win: two offers a turn, none repeated, and none to a near-winner") {
    struct Refused {
        Seat maker;
        Seat by;
        Terms terms;

        bool operator==(const Refused&) const = default;
    };
    int all_offers = 0;
    for (int game = 0; game < 8; ++game) {
        std::vector<Refused> refused;
        int offers = 0;
        BotMatch match = new_match(4, game);
        // The random seat refuses everything.
        play_out(match, {Level::easy, Level::medium, Level::hard, Level::random},
                 [&](const BotMatch& now, const Move& move) {
                     const State& state = now.state();
                     const Seat seat = now.pending().seat;
                     const Action& action = move.action;
                     const Terms terms =
                         action.verb == Verb::accept ? state.bargain.offer.reversed() : action.terms;
                     const bool bargains = action.verb >= Verb::offer && action.verb <= Verb::counter &&
                                           action.verb != Verb::reject;
                     if (bargains && is_for_the_win(now, terms)) return;
                     switch (action.verb) {
                         case Verb::end_turn: offers = 0; break;
                         case Verb::build_settlement:
                         case Verb::build_city:
                             std::erase_if(refused, [&](const Refused& one) {
                                 return one.maker == seat || one.by == seat;
                             });
                             break;
                         case Verb::reject: refused.push_back({state.turn, seat, state.bargain.offer}); break;
                         case Verb::accept:
                         case Verb::counter: CHECK(public_points(state, state.turn) < 8); break;
                         case Verb::offer:
                             ++all_offers;
                             CHECK(++offers <= 2);
                             for (const Seat rival : action.to) {
                                 CHECK(std::ranges::count(refused, Refused{seat, rival, action.terms}) == 0);
                                 CHECK(public_points(state, rival) < 8);
                             }
                             break;
                         default: break;
                     }
                 });
    }
    CHECK(all_offers > 60);
}

}  // namespace parlor::catan::testing
