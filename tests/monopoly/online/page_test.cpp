#include "monopoly/online/page/page.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <set>

#include "core/files.hpp"
#include "match/choice.hpp"
#include "monopoly/art/theme_folder.hpp"
#include "monopoly/online/online_rules.hpp"
#include "monopoly/rules/fuzzer.hpp"
#include "monopoly/session/kind.hpp"
#include "monopoly/session/pictures.hpp"
#include "online/page/page_log.hpp"
#include "text/language.hpp"

namespace parlor::monopoly {
namespace {

constexpr Seat first{0};

/// A game, and the page of someone who holds `local`.
struct PagedGame : Match<Game>::Listener {
    PagedGame(const GameFlags& flags, SeatSet local, const char* position = nullptr)
        : session(start(flags, position)),
          codec(SessionWithCodec<Game, Codec>::of(*session).codec()),
          match(SessionWithCodec<Game, Codec>::of(*session).match()),
          seating{.seats = session->setup().seats, .online = true, .local = local},
          page(seating, codec, log, english) {
        match.listen(this);
    }

    static std::unique_ptr<Session> start(const GameFlags& flags, const char* position) {
        const Choice choice = choose_game(std::array{&game_kind()}, flags, "human,human,easy", 7);
        if (position == nullptr) return start_session(*choice.kind, choice.setup);
        const Json json = parse_json(position);
        const Field field(json);
        return start_session(*choice.kind, choice.setup, &field);
    }

    void on_event(const Event& event, const State& after) override { page.tell(event, after, {}); }

    Json panels() {
        const auto [kind, seat] = match.pending();
        const bool asked = kind == Pending::Kind::decision && seating.local.contains(seat);
        return page.panels(match.state(), asked ? seat : Seat::none);
    }
    void act(const Action& action) { REQUIRE_FALSE(match.act(match.pending().seat, action)); }
    void roll(int one, int other) {
        act({Verb::roll});
        REQUIRE_FALSE(match.resolve(Roll::of(one, other)));
    }
    Action read(const Json& action) const { return codec.read_action(Field(action)); }
    Json ask(const char* question) const {
        return Online::answer(Field(parse_json(question)), match, codec, session->setup(), english)({});
    }

    std::unique_ptr<Session> session;
    const Codec& codec;
    Match<Game>& match;
    Seating seating;
    Language english;
    online::PageLog log{{}};
    Page page;
};

void gather_controls(const Json& json, std::vector<const Json*>& controls) {
    if (json.contains("action")) return controls.push_back(&json);
    if (!json.is_structured()) return;
    for (const Json& part : json) gather_controls(part, controls);
}

/// One button sells all of a group, whichever of its streets an action names.
Action as_offered(const Rules& rules, Action action) {
    if (action.verb == Verb::sell_all) action.square = rules.board.group_of(action.square).front();
    return action;
}

/// What is wrong with the controls, or empty.
std::string fault_in(const PagedGame& game, const Json& panels, const Action& chosen) {
    const Rules& rules = game.match.rules();
    const State& state = game.match.state();
    std::vector<const Json*> controls;
    gather_controls(panels, controls);
    std::vector<Action> enabled;
    for (const Json* control : controls) {
        const Action action = game.read(control->at("action"));
        const Verdict refusal = check(rules, state, pending(state).seat, action);
        if (control->value("refusal", "") != (refusal ? refusal->message : Phrase{}))
            return "wrong: " + control->dump();
        if (!refusal) enabled.push_back(action);
    }
    for (const Action& action : legal_actions(rules, state)) {
        if (std::ranges::count(enabled, as_offered(rules, action)) == 0)
            return "missing: " + game.codec.write(action).dump();
    }
    if (chosen.verb != Verb::offer && chosen.verb != Verb::counter) return {};
    const Json& drafting = panels.at("drafting");
    const bool has_partner = chosen.verb == Verb::counter ||
                             std::ranges::count(drafting.at("partners"), Json(index(chosen.to))) == 1;
    const bool locked = std::ranges::any_of(drafting.at("locked"), [&](const Json& deed) {
        return (chosen.give.deeds | chosen.get.deeds).contains(deed.get<int>());
    });
    const bool open =
        drafting.at("type") == game.codec.write(chosen).at("type") && !drafting.contains("refusal");
    return open && has_partner && !locked ? "" : "no way to draft: " + game.codec.write(chosen).dump();
}

}  // namespace

TEST_CASE("every legal action has a control, and every control has the rules' verdict") {
    const std::vector<GameFlags> tables{
        {.preset = "standard", .assignments = {"dealt_deeds=9", "speed_die=true", "free_parking_pot=true"}},
        {.preset = "official", .assignments = {"dealt_deeds=7", "starting_cash=600"}},
        {.preset = "quick",
         .assignments = {"speed_die=true", "first_lap_buying=false", "net_worth_goal=9000"}},
        {.preset = "official",
         .assignments = {"dealt_deeds=14", "even_building=false"},
         .seats = "human,human"},
        {.preset = "quick", .seats = "human,human,human,human,human,human", .theme = "snowbell-hollow"}};
    std::set<std::string> prompts;
    std::set<Verb> verbs;
    std::size_t largest = 0;
    for (std::uint64_t seed = 0; seed < 2 * tables.size(); ++seed) {
        PagedGame game(tables[seed % tables.size()], SeatSet::all());
        Random random(seed);
        for (int step = 0; step < 500 && !game.session->over(); ++step) {
            const Json panels = game.panels();
            prompts.insert(panels.at("prompt").at("kind").get<std::string>());
            if (step % 10 == 0) largest = std::max(largest, to_line(panels).size());
            if (game.match.pending().is_chance()) {
                REQUIRE_FALSE(
                    game.match.resolve(random_outcome(game.match.rules(), game.match.state(), random)));
                continue;
            }
            const Action action = testing::any_action(game.match.rules(), game.match.state(), random);
            const std::string fault = fault_in(game, panels, action);
            INFO(fault);
            REQUIRE(fault.empty());
            for (const Action& legal : legal_actions(game.match.rules(), game.match.state()))
                verbs.insert(legal.verb);
            verbs.insert(action.verb);
            game.act(action);
        }
    }
    CHECK(prompts ==
          std::set<std::string>{"bid", "buy", "debt", "end_turn", "lift", "move", "roll", "trade", "watch"});
    CHECK(verbs.size() == static_cast<std::size_t>(Verb::move) + 1);
    CHECK(largest < 10'000);
}

TEST_CASE("a page that is not asked has no control that works") {
    const SeatSet local = GENERATE(SeatSet{}, SeatSet{first});
    PagedGame game({.preset = "quick"}, local);
    Random random(3);
    int idle_controls = 0;
    for (int step = 0; step < 400 && !game.session->over(); ++step) {
        const auto [kind, seat] = game.match.pending();
        const Json panels = game.panels();
        std::vector<const Json*> controls;
        if (kind != Pending::Kind::decision || !local.contains(seat)) gather_controls(panels, controls);
        for (const Json* control : controls) CHECK(control->at("refusal") == "It is another player's move.");
        idle_controls += static_cast<int>(controls.size());
        if (kind != Pending::Kind::decision) {
            REQUIRE_FALSE(game.match.resolve(random_outcome(game.match.rules(), game.match.state(), random)));
        } else {
            const bool for_sale = prompt(game.match.state()) == Prompt::buy;
            game.act(for_sale ? Action{Verb::decline}
                              : testing::any_action(game.match.rules(), game.match.state(), random));
        }
    }
    // Only a bidder keeps controls while others act.
    CHECK((idle_controls > 0) == !local.empty());
}

TEST_CASE("the board has its theme's names, colours and pictures, and the sums of the rules in force") {
    const PagedGame game({.assignments = {"salary=300"}, .theme = "snowbell-hollow"}, {});
    const Json board = game.page.board();
    CHECK(board["title"] == "Snowbell Hollow");
    CHECK(board["centre"] == "winter/valley");
    CHECK(board["squares"][0]["caption"] == "Pass for $300");
    CHECK(board["squares"][39]["deed"]["rents"].back() == Json{{"label", "With a hotel"}, {"sum", "$2,000"}});
    CHECK(board["groups"][7]["deeds"] == Json{37, 39});
    CHECK(board["words"]["bid"] == "Bid {amount}");
    CHECK_FALSE(board["guide"].empty());
}

TEST_CASE("the board carries a player's own pictures") {
    const ThemeFolder folder;
    const std::string png = read_file(resource_path("assets/art/ferry.png"));
    ThemeFolder::add("orchard/apple.png", png);
    ThemeFolder::add("orchard.json", R"({"based_on": "lantern-quay", "centre_art": "orchard/apple.png"})");
    const Json board = PagedGame({.theme = "orchard"}, {}).page.board();
    CHECK(board["centre"] == "orchard/apple.png");
    CHECK(board["pictures"] == pictures_to_json({{"orchard/apple.png", png}}));
}

TEST_CASE("a drawn card lies on the table until the next turn") {
    PagedGame game({}, {first});
    game.roll(3, 4);
    const auto& cards = game.match.rules().board.cards(Deck::chance);
    const auto gain =
        static_cast<int>(std::ranges::find(cards, Card::Effect::gain, &Card::effect) - cards.begin());
    REQUIRE_FALSE(game.match.resolve(Drawn{Deck::chance, gain}));
    CHECK(game.panels()["card"]["text"] == game.codec.content().theme.deck(Deck::chance).texts.at(gain));
    game.act({Verb::end_turn});
    CHECK_FALSE(game.panels().contains("card"));
}

TEST_CASE("a debtor's plan raises the debt") {
    PagedGame game({}, {first}, R"({"players": [{"cash": 20}, {}, {}], "deeds": {"39": {"owner": 0}}})");
    game.roll(1, 3);
    CHECK(game.panels()["prompt"]["raise"] == 200);
    CHECK(game.ask(R"({"raise": 500})") ==
          Json{{"plan", Json::array()},
               {"text", "Even if you sold and mortgaged everything, you would have only $220."}});
    const Json answer = game.ask(R"({"raise": 200})");
    CHECK(answer["text"] == "This mortgages Lantern Point.");
    for (const Json& step : answer["plan"]) game.act(game.read(step));
    game.act({Verb::pay_debt});
}

TEST_CASE("a bot's terms are a legal offer, whose notes say what it completes") {
    PagedGame game({}, {first}, R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 2}}})");
    const Json terms =
        game.ask(R"({"terms": {"type": "offer", "to": 2, "get": {"deeds": [3]}}})").at("terms");
    const Action offer =
        game.read({{"type", "offer"}, {"to", 2}, {"give", terms["give"]}, {"get", terms["get"]}});
    CHECK(game.page.notes_on(game.match.state(), first, offer)[1]["notes"][0]["text"] ==
          game.seating[first].name + " completes Slate");
    game.act(offer);
    game.act({Verb::reject});
    CHECK(game.panels()["remark"] == Json{{"seat", 2}, {"text", "No deal."}});
}

TEST_CASE("a question or a draft that makes no sense is refused, or has no notes") {
    PagedGame game({}, {first});
    for (const char* question :
         {"{}", "[]", R"({"raise": 0})", R"({"raise": 1, "terms": {"type": "roll"}})",
          R"({"terms": {"type": "counter"}})", R"({"terms": {"type": "offer", "to": 1}})",
          R"({"terms": {"type": "offer", "to": 5}})"})
        CHECK_THROWS_AS(game.ask(question), Error);
    CHECK_FALSE(
        game.ask(R"({"terms": {"type": "offer", "to": 2, "get": {"deeds": [0, 4, 39], "cash": 2147483647}}})")
            .contains("terms"));
    for (const Seat to : {first, seat_at(5)})
        CHECK(game.page.notes_on(game.match.state(), first, {.verb = Verb::offer, .to = to}).empty());
    const Bundle all{INT32_MAX, {0, 4, 39}, 2};
    CHECK(game.page.notes_on(game.match.state(), first, {.verb = Verb::offer, .to = seat_at(1), .give = all})
              .size() == 2);
}

}  // namespace parlor::monopoly
