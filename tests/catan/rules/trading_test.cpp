// Trades with the bank, at harbors and between players.
#include "catan/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

Scenario market(int seats = 4) {
    return Scenario::at_main(
        {.seats = seats, .hands = {{ann, 3 * ore + brick}, {bob, 2 * wool}, {cat, wool + grain}}});
}

}  // namespace

TEST_CASE("the bank takes four of a kind, and three or two with a building at the right harbor") {
    const auto [corners, for_grain, for_ore] = GENERATE(table<CornerSet, std::vector<int>, std::vector<int>>({
        {{corner_of(lumber_5, 0)}, {4}, {4}},
        {{corner_of(ore_9, 3)}, {3, 4}, {3, 4}},
        {{corner_of(lumber_5, 1)}, {2, 4}, {4}},
        {{corner_of(lumber_5, 2), corner_of(ore_9, 4)}, {2, 3, 4}, {3, 4}},
    }));
    Position position{.settlements = {{bob, {corner_of(ore_6, 0)}}},
                      .hands = {{ann, 8 * (grain + ore + brick)}}};
    (GENERATE(true, false) ? position.cities : position.settlements)[ann] = corners;
    const Scenario game = Scenario::at_main(position);
    const auto rates = [&](Resource give) {
        std::vector<int> legal;
        for (int count = 1; count <= 8; ++count) {
            const std::string verdict = game.verdict(Action::bank_trade(give, count, Resource::wool));
            if (verdict != "bad_rate") legal.push_back(verdict == "legal" ? count : 0);
        }
        return legal;
    };
    CHECK(rates(Resource::grain) == for_grain);
    CHECK(rates(Resource::ore) == for_ore);
    CHECK(rates(Resource::brick) == for_ore);
    CHECK(best_rate(game.rules().island, corners, Resource::grain) == for_grain.front());
}

TEST_CASE("a bank trade swaps held cards of one kind for one of another that the bank holds") {
    Scenario game{{.hands = {{ann, 5 * ore + 3 * brick}, {bob, 19 * wool}}}};
    const Action trade = Action::bank_trade(Resource::ore, 4, Resource::grain);
    CHECK(game.verdict(trade) == "wrong_prompt");
    game.idle_roll();
    CHECK(game.verdict(Action::bank_trade(Resource::brick, 4, Resource::grain)) == "no_cards");
    CHECK(game.verdict(Action::bank_trade(Resource::ore, 4, Resource::wool)) == "bank_short");
    for (const Terms terms :
         {Terms{4 * ore, ore}, {3 * ore + brick, grain}, {4 * ore, 2 * grain}, {{}, grain}})
        CHECK(game.verdict({.verb = Verb::bank_trade, .terms = terms}) == "bad_trade");
    game.act(trade);
    CHECK(game.hand(ann) == ore + 3 * brick + grain);
    CHECK(game.state().bank[Resource::ore] == 18);
    CHECK(game.button(Verb::bank_trade) == "no_cards");
    CHECK(game.button(Verb::offer) == "legal");
}

TEST_CASE("an offer or a counter gives held cards, and has two sides with no kind in common") {
    const Verb verb = GENERATE(Verb::offer, Verb::counter);
    Scenario game = Scenario::at_main({.hands = {{ann, 2 * ore + wool}, {bob, 2 * ore + wool}}});
    if (verb == Verb::counter) game.act(Action::offer({ore, grain}));
    const auto verdict = [&](Cards give, Cards get) {
        return game.verdict({.verb = verb, .terms = {give, get}});
    };
    CHECK(verdict(2 * ore + wool, 19 * brick) == "legal");
    CHECK(verdict({}, brick) == "bad_trade");
    CHECK(verdict(ore, {}) == "bad_trade");
    CHECK(verdict(ore + wool, brick + wool) == "bad_trade");
    CHECK(verdict(3 * ore, brick) == "no_cards");
    CHECK(verdict(ore, brick - grain) == "bad_cards");
    CHECK(verdict(ore, 99 * brick) == "legal");
    CHECK(verdict(ore, 100 * brick) == "bad_cards");
}

TEST_CASE("every rival is asked in turn order, whatever their hand, and all may refuse") {
    Scenario game = market();
    game.pass_to(cat);
    CHECK(game.verdict(Action::offer({grain, ore})) == "wrong_prompt");
    game.idle_roll();
    game.act(Action::offer({grain, ore}));
    for (const Seat seat : {dan, ann, bob}) {
        CHECK(game.asks(seat, Prompt::trade));
        CHECK(game.verdict(Verb::accept) == (seat == ann ? "legal" : "no_cards"));
        CHECK(game.verdict(cat, {Verb::cancel}) == "not_your_move");
        game.act(Verb::reject);
    }
    CHECK(game.asks(cat, Prompt::main));
    CHECK_FALSE(game.events<event::OfferClosed>().at(0).withdrawn);
}

TEST_CASE("an offer may go to some of the rivals, and to nobody else") {
    Scenario game = market(3);
    CHECK(game.verdict(Action::offer({ore, wool}, {ann, bob})) == "bad_seat");
    CHECK(game.verdict(Action::offer({ore, wool}, {dan})) == "bad_seat");
    game.act(Action::offer({ore, wool}, {cat}));
    CHECK(game.asks(cat, Prompt::trade));
    game.act(Verb::accept);
    CHECK(game.asks(ann, Prompt::confirm));
}

TEST_CASE("the player confirms with one willing rival, on that rival's terms, or cancels") {
    Scenario game = market();
    game.act(Action::offer({ore, wool}));
    game.act(Verb::accept);
    game.act(Action::counter({wool + grain, 2 * ore}));
    game.act(Verb::reject);
    CHECK(game.verdict(Verb::end_turn) == "wrong_prompt");
    for (const Seat seat : {ann, dan, nobody, Seat{4}})
        CHECK(game.verdict(Action::confirm(seat)) == "bad_seat");

    const auto [action, anns, bobs, cats] = GENERATE(table<Action, Cards, Cards, Cards>({
        {Action::confirm(bob), 2 * ore + brick + wool, wool + ore, wool + grain},
        {Action::confirm(cat), ore + brick + wool + grain, 2 * wool, 2 * ore},
        {{Verb::cancel}, 3 * ore + brick, 2 * wool, wool + grain},
    }));
    game.act(action);
    CHECK(game.hand(ann) == anns);
    CHECK(game.hand(bob) == bobs);
    CHECK(game.hand(cat) == cats);
    CHECK(game.asks(ann, Prompt::main));
}

TEST_CASE("a counter may ask for cards that the player lacks, and then cannot be confirmed") {
    Scenario game = market();
    game.act(Action::offer({ore, wool}, {bob, dan}));
    game.act(Action::counter({wool, lumber}));
    CHECK(game.button(Verb::counter) == "no_cards");
    game.act(Verb::reject);
    CHECK(game.verdict(Action::confirm(bob)) == "no_cards");
    CHECK(game.button(Verb::confirm) == "no_cards");
    game.act(Verb::cancel);
    CHECK(game.events<event::OfferClosed>().at(0).withdrawn);
}

TEST_CASE("an offer may leave a card open on one side, which may then name no other") {
    const Scenario game = market();
    const auto verdict = [&](Cards give, Cards get, OpenSide open) {
        return game.verdict(Action::offer({give, get}, {}, open));
    };
    CHECK(verdict(ore, {}, OpenSide::get) == "legal");
    CHECK(verdict({}, wool, OpenSide::give) == "legal");
    CHECK(verdict(3 * ore, wool, OpenSide::give) == "legal");
    CHECK(verdict(3 * ore + brick, wool, OpenSide::give) == "no_cards");
    CHECK(verdict(grain, {}, OpenSide::get) == "no_cards");
    CHECK(verdict({}, wool, OpenSide::get) == "bad_trade");
    CHECK(verdict(ore, {}, OpenSide::give) == "bad_trade");
    CHECK(verdict(ore, wool, OpenSide{3}) == "bad_trade");
}

TEST_CASE("an open offer cannot be accepted, and is filled in by counters") {
    Scenario game = market(3);
    game.act(Action::offer({ore, {}}, {}, OpenSide::get));
    CHECK(game.events<event::Offered>().at(0).open == OpenSide::get);
    CHECK(game.verdict(Verb::accept) == "open_offer");
    CHECK(legal_actions(game.rules(), game.state()).size() == 1);
    CHECK(game.verdict({.verb = Verb::counter, .open = OpenSide::get, .terms = {wool, ore}}) == "bad_trade");
    game.act(Action::counter({wool, ore}));
    game.act(Action::counter({grain, ore}));
    game.act(Action::confirm(cat));
    CHECK(game.hand(ann) == 2 * ore + brick + grain);
    CHECK(game.state().bargain == Bargain{});
}
