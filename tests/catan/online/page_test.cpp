// What the page is sent: it offers every legal move and no other, and tells nothing of a rival's cards.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "catan/feed/early.hpp"
#include "catan/online/page/page.hpp"
#include "catan/rules/fuzzer.hpp"
#include "catan/rules/names.hpp"
#include "catan/session/hosting.hpp"
#include "catan/session/kind.hpp"
#include "online/page/page_log.hpp"
#include "parlor/catan/figures.hpp"
#include "support/catch.hpp"
#include "text/language.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

bool is_blank(const Json& text) {
    return text.is_string() && text.get<std::string>().empty();
}

struct Variant {
    const char* map;
    int seats;
    const char* option;
};

constexpr std::array variants{Variant{"skerry", 2, "balanced_dice"}, Variant{"classic", 4, "friendly_robber"},
                              Variant{"large", 5, "balanced_shuffle"},
                              Variant{"wide-country", 6, "robber_takes_from_all"}};

Setup setup_of(const Variant& variant) {
    Setup setup = default_setup(game_kind().options.preset("standard"),
                                std::vector<Controller>(variant.seats, Level::random), 7);
    setup.options["map"] = std::string(variant.map);
    setup.options[variant.option] = 1;
    return setup;
}

struct Events final : EventSink {
    void on_event(const Event& event, const State& after) override { all.emplace_back(event, after); }
    std::vector<std::pair<Event, State>> all;
};

/// The page of these seats.
struct Screen {
    Screen(const Setup& setup, const Codec& codec, SeatSet seats)
        : seating{.seats = setup.seats, .online = true, .local = seats, .in_sight = seats},
          log(seats),
          page(seating, codec, log, english) {}

    TableView view(const State& state) const { return Hosted::view_for(seating.in_sight, state); }
    Json panels(const State& state, Seat asked) { return page.panels(view(state), asked); }
    Json told(const Events& events) {
        for (const auto& [event, after] : events.all)
            page.tell(seen_by(seating.in_sight, event), view(after), {});
        return log.take(english);
    }

    Language english;
    Seating seating;
    online::PageLog log;
    Page page;
};

struct Played {
    explicit Played(const Variant& variant) : setup(setup_of(variant)) {}

    using Step = std::variant<Action, Outcome>;

    bool running() const { return !state.tasks.empty() && steps < 700; }
    Step any_step() {
        ++steps;
        if (pending(state).is_chance()) return random_outcome(rules, state, random);
        return any_action(rules, state, random);
    }
    Events take(State& from, const Step& step) const {
        Events events;
        std::visit([&](const auto& move) { apply(rules, from, move, &events); }, step);
        return events;
    }
    Action read(const Json& action) const { return codec.read_action(Field(action)); }

    Setup setup;
    Codec codec = Codec::for_new_game(setup, nullptr);
    const Rules& rules = codec.rules();
    State state = codec.first_state(setup, nullptr);
    Random random{11};
    int steps = 0;
};

bool enabled(const Json& control) {
    return control.is_object() && is_blank(control["refusal"]);
}

/// What one seat's page offers, found as the page finds it.
struct Offered {
    const Played& game;
    const State& state;
    Seat seat;
    Screen& screen;
    const Json& board;
    Json panels = screen.panels(state, seat);
    Json controls = panels["prompt"]["controls"];

    bool has_place(const char* list, const char* key, const Json& place) const {
        return std::ranges::any_of(board[list], [&](const Json& entry) { return entry[key] == place; });
    }

    bool may_buy(Verb verb) const {
        for (std::size_t at = 0; at < board["purchases"].size(); ++at) {
            if (board["purchases"][at]["verb"] == name_in(verb_names, verb))
                return state.prompt() != Prompt::main || is_blank(controls["purchases"][at]);
        }
        return false;
    }

    std::vector<Json> buttons() const {
        std::vector<Json> found;
        for (const char* path : {"/main", "/answer/accept", "/answer/decline"}) {
            const Json button = controls.value(Json::json_pointer(path), Json());
            if (enabled(button)) found.push_back(button["action"]);
        }
        return found;
    }

    /// The page trades at the best rate, even where a worse one is legal.
    bool trades_with_bank(const Action& action) const {
        const Resource give = action.terms.give.nth(0);
        const int rate = controls["trade"]["rates"][static_cast<int>(give)]["cards"];
        const Action best = Action::bank_trade(give, rate, action.terms.get.nth(0));
        const Json notes = screen.page.notes_on(screen.view(state), seat, Action::offer(best.terms));
        return enabled(controls["trade"]) && rate <= action.terms.give.size() &&
               notes["bank"]["trades"] == Json::array({game.codec.write(best)});
    }

    bool reaches(const Action& action) const {
        const Json json = game.codec.write(action);
        const auto plays_it = [&](const Json& play) {
            const int picks = action.verb == Verb::play_monopoly ? 1 : action.terms.get.size();
            return enabled(play) && play["verb"] == json["type"] && play["picks"] == picks;
        };
        const auto is_taker = [&](const Json& answer) {
            return answer["seat"] == json["with"] && answer.contains("terms");
        };
        switch (action.verb) {
            case Verb::build_road: return may_buy(action.verb) && has_place("edges", "id", json["edge"]);
            case Verb::build_settlement:
            case Verb::build_city: return may_buy(action.verb) && has_place("corners", "id", json["corner"]);
            case Verb::buy_development: return may_buy(action.verb);
            case Verb::move_robber:
                return has_place("hexes", "at", json["hex"]) &&
                       !is_blank(controls["robber"]["targets"][static_cast<int>(action.hex)]);
            case Verb::discard: return controls["discard"]["count"] == action.terms.give.size();
            case Verb::bank_trade: return trades_with_bank(action);
            case Verb::offer: return enabled(controls["trade"]) && !controls["trade"]["rivals"].empty();
            case Verb::counter: return enabled(controls["answer"]["counter"]);
            case Verb::confirm: return std::ranges::any_of(panels["offer"]["answers"], is_taker);
            case Verb::cancel: return panels["offer"]["from"] == index(seat);
            default:
                return std::ranges::any_of(controls["plays"], plays_it) ||
                       std::ranges::count(buttons(), json) == 1;
        }
    }

    /// The verbs of the enabled controls that lead on to a choice.
    std::vector<Json> verbs() const {
        std::vector<Json> found;
        for (const Json& play : controls["plays"]) {
            if (enabled(play)) found.push_back(play["verb"]);
        }
        for (std::size_t at = 0; at < controls.value("purchases", Json()).size(); ++at) {
            if (is_blank(controls["purchases"][at])) found.push_back(board["purchases"][at]["verb"]);
        }
        return found;
    }
};

void check_question(const Offered& offered, Random& random, std::set<Verb>& seen) {
    const Rules& rules = offered.game.rules;
    std::vector<Action> legal{any_action(rules, offered.state, random)};
    for (const Action& action : legal_actions(rules, offered.state)) legal.push_back(action);
    std::set<Json> legal_verbs;
    for (const Action& action : legal) {
        const Json json = offered.game.codec.write(action);
        if (!offered.reaches(action)) FAIL(json.dump() << " is not offered by " << offered.panels.dump());
        seen.insert(action.verb);
        legal_verbs.insert(json["type"]);
    }
    for (const Json& action : offered.buttons())
        REQUIRE_FALSE(check(rules, offered.state, offered.seat, offered.game.read(action)));
    if (enabled(offered.controls.value("trade", Json()))) REQUIRE(offered.state.prompt() == Prompt::main);
    for (const Json& verb : offered.verbs()) REQUIRE(legal_verbs.contains(verb));
}

/// Now and then everyone is handed cards, so that a short game comes to every kind of move.
void enrich(State& state, Random& random) {
    if (state.prompt() != Prompt::roll) return;
    for (int card = 0; card < 3 && state.bank.size() > 20; ++card) {
        const Cards gift = Cards::of(state.bank.nth(random.below(state.bank.size())));
        state.bank -= gift;
        state.hands[state.turn].cards += gift;
        ++state.players[state.turn].hand_size;
    }
}

}  // namespace

TEST_CASE("the page offers every legal move, and enables no other") {
    std::set<Verb> seen;
    for (const Variant& variant : variants) {
        Played game(variant);
        Screen screen(game.setup, game.codec, game.state.everyone());
        const Json board = screen.page.board();
        for (; game.running(); game.take(game.state, game.any_step())) {
            enrich(game.state, game.random);
            if (pending(game.state).is_chance()) continue;
            for (const Seat seat : asked_early(game.state) | SeatSet{pending(game.state).seat}) {
                const State facing = as_if_asked(game.state, seat);
                check_question({game, facing, seat, screen, board}, game.random, seen);
            }
        }
    }
    CHECK(seen.size() == verb_names.size());
}

TEST_CASE("a seat's panels, notes and log are the same whatever its rivals hold") {
    const Variant& variant = variants[GENERATE(1, 2)];
    const Seat seat = seat_at(1);
    Played game(variant);
    Screen screen(game.setup, game.codec, {seat});
    Screen twin(game.setup, game.codec, {seat});
    int other_secrets = 0;
    while (game.running()) {
        enrich(game.state, game.random);
        State other = scrambled(game.state, seat, game.random);
        const Seat asked = pending(other) == Pending{Pending::Kind::decision, seat} ? seat : Seat::none;
        const Json panels = screen.panels(game.state, asked);
        REQUIRE(panels == twin.panels(other, asked));
        for (const Seat each : other.everyone())
            REQUIRE(panels["seats"][index(each)].contains("hand") == (each == seat));
        const Action offer = Action::offer({Cards::of(Resource::wool), Cards::of(Resource::ore)});
        REQUIRE(screen.page.notes_on(screen.view(game.state), seat, offer) ==
                twin.page.notes_on(twin.view(other), seat, offer));

        const Played::Step step = game.any_step();
        const bool secret = other.prompt() == Prompt::draw || other.prompt() == Prompt::theft;
        const Played::Step other_step = secret ? random_outcome(game.rules, other, game.random) : step;
        const Events events = game.take(game.state, step);
        const Events other_events = secret ? game.take(other, other_step) : events;
        const bool looks_the_same = secret && screen.view(game.state) == twin.view(other);
        other_secrets += static_cast<int>(looks_the_same && other_step != step);
        REQUIRE(screen.told(events) == twin.told(looks_the_same ? other_events : events));
    }
    CHECK(other_secrets > 0);
}

TEST_CASE("a watcher is sent no hand and no control, and little with each update") {
    Played game(variants.back());
    Screen screen(game.setup, game.codec, {});
    for (; game.running(); game.take(game.state, game.any_step())) {
        if (game.steps % 10 != 0) continue;
        const std::string sent = screen.panels(game.state, Seat::none).dump();
        REQUIRE(sent.find("\"hand\"") == std::string::npos);
        REQUIRE(sent.find("\"controls\"") == std::string::npos);
        REQUIRE(sent.size() < 4000);
    }
}

TEST_CASE("the last piece is marked until it is taken back") {
    Played game(variants.front());
    Screen screen(game.setup, game.codec, {});
    const State before = game.state;
    const Action piece = legal_actions(game.rules, before)[0];
    screen.told(game.take(game.state, piece));
    CHECK(screen.panels(game.state, Seat::none)["last_piece"] == game.codec.write(piece));
    CHECK(screen.panels(before, Seat::none)["last_piece"].is_null());
}

TEST_CASE("several trades with the bank are planned at once, or refused with the cause") {
    const Setup setup = setup_of(variants[1]);
    const Codec codec = Codec::for_new_game(setup, nullptr);
    const Json position{{"buildings", Json::object()}, {"hands", std::vector(4, std::array{4, 0, 4, 0, 0})}};
    const Field field(position);
    State state = codec.first_state(setup, &field);
    state.tasks.back().prompt = Prompt::main;
    Screen screen(setup, codec, {state.turn});
    const auto plan = [&](Cards give, Cards get) {
        return screen.page.notes_on(screen.view(state), state.turn, Action::offer({give, get}))["bank"];
    };
    CHECK(plan({{4, 0, 4, 0, 0}}, {{0, 1, 0, 0, 1}})["trades"] ==
          Json::array({codec.write(Action::bank_trade(Resource::brick, 4, Resource::lumber)),
                       codec.write(Action::bank_trade(Resource::wool, 4, Resource::ore))}));
    CHECK(plan({{3, 0, 0, 0, 0}}, {{0, 1, 0, 0, 0}})["refusal"] == "The bank wants 4 brick for each card.");
    CHECK(plan({{8, 0, 0, 0, 0}}, {{0, 2, 0, 0, 0}}) ==
          Json{{"refusal", "You do not hold those cards."}, {"trades", Json::array()}});
}
