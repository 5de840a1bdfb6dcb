// What becomes of the moves and commands that are made at a guest's screen.
#include "catan/feed/switches.hpp"
#include "guest/party.hpp"

namespace parlor::guest {
namespace {

constexpr Seat first = seat_at(0);
constexpr Seat second = seat_at(1);
constexpr Seat third = seat_at(2);

using monopoly::Verb;

/// The first seat is about to roll, and has deeds to mortgage.
struct QuayParty : Party<Quay> {
    explicit QuayParty(online::TableSettings settings = {}, const std::string& options = "dealt_deeds=3")
        : host(start(with(settings, options))) {
        settle();
        for (const auto square : host.view.players[first].deeds)
            mortgages.push_back({.verb = Verb::mortgage, .square = square});
    }

    static NewTable with(online::TableSettings settings, const std::string& options) {
        NewTable table = table_of("human,human,easy", {first}, options);
        table.settings = settings;
        return table;
    }

    OwnScreen& host;
    std::vector<monopoly::Action> mortgages;
};

TEST_CASE_METHOD(QuayParty,
                 "a move holds the table up until it is played, and an illegal one is refused at once") {
    CHECK(host.feed->submit(first, {Verb::buy}, 0));
    CHECK(host.feed->submit(second, {Verb::roll}, 0).value().code == "not_your_seat");
    CHECK(host.feed->submit(Seat::none, {Verb::roll}, 0).value().code == "not_your_seat");
    CHECK(host.wire->up.empty());

    host.play(mortgages[0]);
    CHECK(host.status.held_up);
    host.poll(network.now());
    host.play(mortgages[1]);
    CHECK(host.wire->up.size() == 1);
    settle();
    CHECK(host.status.steps == 1);
    CHECK_FALSE(host.status.held_up);
    CHECK(host.status.undoer == first);
    CHECK((*this)[1].status.undoer == Seat::none);
}

TEST_CASE("a limit for bids is carried out by the host, with no further word from the screen") {
    QuayParty party({}, "auctions=on");
    const auto auction = [&] { return party.host.view.waiting_for<monopoly::task::Auction>(); };
    party.play_until([&] {
        party.settle();
        return auction() != nullptr && auction()->asked == first && auction()->high_bid < 20;
    });
    const std::size_t steps = party.host.status.steps;
    party.host.send(command::SetStandingOrder{first, {"this auction", 90}});
    party.settle();
    CHECK(party.host.status.steps > steps);
    CHECK((auction() == nullptr || auction()->asked != first));
}

TEST_CASE_METHOD(QuayParty, "a run is played in order, also when the link drops in the middle") {
    const int trips = GENERATE(0, 1, 2);
    const bool has_arrived = GENERATE(false, true);
    for (const auto& each : mortgages) host.play(each);
    for (int trip = 0; trip < trips; ++trip) round();
    CHECK(host.status.held_up);
    if (has_arrived) network.run();
    host.wire->cut();
    settle();
    CHECK(host.guest->stage() == Guest::Stage::returning);
    pass(1);
    CHECK(host.status.steps == 3);
    CHECK_FALSE(host.status.held_up);
    CHECK(host.refusals.empty());
}

TEST_CASE_METHOD(QuayParty, "a refusal drops the rest of a run, and the table is asked again") {
    for (const int at : {0, 0, 1}) host.play(mortgages[at]);
    settle();
    CHECK(host.status.steps == 1);
    CHECK(host.asked() == SeatSet{first});
    CHECK(host.refusals.size() == 1);
}

TEST_CASE_METHOD(QuayParty, "an undo whose reply is lost takes back one move") {
    for (const auto& each : mortgages) host.play(each);
    settle();
    host.send(command::Undo{});
    if (GENERATE(false, true)) network.run();
    host.wire->cut();
    settle();
    pass(1);
    CHECK(host.status.steps == 2);
    CHECK(host.refusals.empty());
}

TEST_CASE("a move that a stand-in has overtaken is not played, and the player is told") {
    QuayParty party({.turn_seconds = 20});
    auto& host = party.host;
    CHECK(host.guest->awaited() == SeatSet{first});
    party.pass(5);
    CHECK(host.guest->seconds_to_answer(first).value() == Approx(15));
    CHECK_FALSE(host.guest->seconds_to_answer(second));

    party.network.pass(16);
    for (int trip = 0; trip < 3; ++trip) {
        party.network.run();
        party.work();
    }
    host.play(party.mortgages[0]);
    party.settle();
    CHECK(host.refusals == std::vector{Message(stale_move.message).english()});
    CHECK_FALSE(host.status.held_up);
    CHECK(host.guest->room()->stand_ins.empty());
    party.finish();
}

TEST_CASE("a time limit counts down at the screen, and stops while the table is paused") {
    QuayParty party({}, "time_limit=30,dealt_deeds=3");
    auto& host = party.host;
    party.pass(10.5);
    CHECK(host.status.seconds_left == 1790);
    host.guest->change_settings({.paused = true});
    party.settle();
    party.pass(100);
    CHECK(host.status.seconds_left == 1790);
    CHECK(host.status.held_up);
    host.play({Verb::roll});
    CHECK(host.wire->up.empty());

    host.guest->change_settings({});
    party.settle();
    party.pass(1790);
    CHECK(host.status.seconds_left == 0);
    CHECK(host.status.steps == 1);
    CHECK(host.asked() == SeatSet{first});
    party.finish();
}

TEST_CASE_METHOD(QuayParty, "hints come from the host if it allows them, and questions are answered here") {
    CHECK_FALSE(host.status.hints_allowed);
    host.send(command::AskForHint{});
    CHECK(host.wire->up.empty());
    host.guest->change_settings({.hints = true});
    settle();
    host.send(command::AskForHint{});
    settle();
    REQUIRE_FALSE(host.hint.value().empty());
    CHECK(host.hint.value().front().chance.has_value());

    const monopoly::Money cash = host.view.players[first].cash;
    CHECK((*this)[1].feed->ask(monopoly::RaisingQuestion{cash + 1}));
    require(host.feed->ask(monopoly::RaisingQuestion{cash + 1}));
    CHECK(host.wire->up.empty());
    settle();
    CHECK(std::get<monopoly::RaisingAnswer>(host.answer.value()).plan.size() == 1);
}

TEST_CASE_METHOD(QuayParty, "only the table's host changes it, and only muting bots leaves the screen") {
    auto& other = (*this)[1];
    other.send(command::Adjourn{});
    other.send(command::HandOver{first, Level::easy});
    other.send(command::FlingDice{});
    other.send(command::SetSwitch{Seat::none, "curtains", false});
    other.send(command::SetSwitch{second, "auto_decline", true});
    CHECK(other.feed->send(command::SetSwitch{first, "auto_decline", true}));
    CHECK(other.feed->send(command::UseRealDice{true}));
    CHECK(other.feed->send(command::EnterRoll{Roll::of(1, 2)}));
    CHECK(other.wire->up.empty());

    other.send(command::SetSwitch{second, std::string(mute_bots.id), true});
    host.send(command::HandOver{third, Level::hard});
    settle();
    CHECK(mute_bots.is_on(host.status.seating, second));
    CHECK(other.status.seating[third].controller == Level::hard);
    CHECK(catan::auto_decline.is_on(other.status.seating, second));
    CHECK_FALSE(catan::auto_decline.is_on(host.status.seating, second));
    CHECK_FALSE(catan::private_hands.is_on(other.status.seating));
}

TEST_CASE("the hands are turned up only once the last step has been shown") {
    Party<Isle> party;
    auto& host = party.start(Party<Isle>::table_of("human,easy", {first}));
    host.shows = false;
    host.send(command::Adjourn{});
    party.settle();
    REQUIRE(host.guest->record());
    CHECK(host.status.standings.size() == 2);
    CHECK_FALSE(host.view.hands[second]);
    host.send(command::Shown{host.status.revision});
    CHECK(host.view.hands[second]);
}

/// The first seat has offered a card to the two others, and the third can pay for it.
struct Offering : Party<Isle> {
    Offering() : maker(start(table_of("human,human,human", {first}))), slow((*this)[1]), quick((*this)[2]) {
        const auto can_offer = [&] {
            return maker.asked() == SeatSet{first} && maker.view.prompt() == catan::Prompt::main &&
                   !cards(maker, first).empty() && !cards(quick, third).empty() &&
                   cards(maker, first).nth(0) != cards(quick, third).nth(0);
        };
        play_until(can_offer);
        maker.play(catan::Action::offer(
            {catan::Cards::of(cards(maker, first).nth(0)), catan::Cards::of(cards(quick, third).nth(0))}));
        settle();
        steps = maker.status.steps;
    }

    static const catan::Cards& cards(const OwnScreen& screen, Seat seat) {
        return screen.view.hands[seat].value().cards;
    }

    OwnScreen& maker;
    OwnScreen& slow;
    OwnScreen& quick;
    std::size_t steps = 0;
};

TEST_CASE_METHOD(Offering, "an early answer is seen by all, and the maker may take it without waiting") {
    CHECK(maker.status.asked_early == SeatSet{third});
    CHECK(maker.feed->submit(first, catan::Action::confirm(third), maker.status.revision));
    quick.play(third, {catan::Verb::accept});
    if (GENERATE(false, true)) {
        network.run();
        quick.wire->cut();
        settle();
    }
    pass(1);
    CHECK(quick.asked().empty());
    CHECK_FALSE(quick.status.held_up);
    CHECK(maker.status.steps == steps);
    CHECK(maker.status.asked_early.empty());
    CHECK(maker.feed->early_answer(third) == catan::Action{catan::Verb::accept});
    CHECK_FALSE(maker.feed->early_answer(second));

    maker.play(first, catan::Action::confirm(third));
    settle();
    CHECK(std::holds_alternative<catan::event::Traded>(slow.heard.back().step.events.back().event));
    CHECK_FALSE(maker.feed->early_answer(third));
    CHECK(maker.asked() == SeatSet{first});
    CHECK(quick.refusals.empty());
    finish();
}

TEST_CASE_METHOD(Offering, "a cancel that crosses an answer closes the offer") {
    maker.play(first, {catan::Verb::cancel});
    quick.play(third, {catan::Verb::accept});
    settle();
    CHECK(maker.view.prompt() == catan::Prompt::main);
    CHECK(maker.asked() == SeatSet{first});
    CHECK(maker.refusals.empty());
    CHECK(quick.refusals.size() == 1);
    CHECK_FALSE(quick.status.held_up);
    finish();
}

TEST_CASE_METHOD(Offering, "an answer that was chosen before another's came is still played") {
    const Revision seen = quick.status.revision;
    slow.play({catan::Verb::reject});
    settle();
    require(quick.feed->submit(third, {catan::Verb::accept}, seen));
    settle();
    CHECK(maker.view.prompt() == catan::Prompt::confirm);
}

TEST_CASE_METHOD(Offering, "a seat whose early answer is about to be played is not asked again") {
    quick.play(third, {catan::Verb::accept});
    settle();
    slow.play({catan::Verb::reject});
    network.run();
    while (!quick.wire->down.empty() &&
           parse_json(quick.wire->down.back())["revision"] > quick.status.revision + 1)
        quick.wire->down.pop_back();
    quick.poll(network.now());
    CHECK(quick.status.pending.seat == third);
    CHECK(quick.asked().empty());
}

}  // namespace
}  // namespace parlor::guest
