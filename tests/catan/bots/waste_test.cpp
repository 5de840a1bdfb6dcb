// Moves that another plainly beats.
#include "catan/bots/bot_game.hpp"
#include "catan/bots/costs.hpp"
#include "catan/bots/endgames.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {
namespace {

constexpr Seat me = seat_at(0);

/// Whether a hex of the same terrain has the same buildings' worth on it and a better number. A hex with an
/// open corner does not count, since the bot may mean to settle there.
bool blocks_less_than_it_could(const Rules& rules, const State& state, Hex hex) {
    const Island& island = rules.island;
    const auto shares = [&](Hex at) {
        PerSeat<int> counts;
        for (const Seat seat : state.everyone()) {
            const Player& player = state.players[seat];
            counts[seat] = (player.buildings() & island.grid()[at].corners).size() +
                           (player.cities & island.grid()[at].corners).size();
        }
        return counts;
    };
    for (const Hex other :
         robber_sites(rules, state) - island.grid().hexes_at(open_corners(island.grid(), state))) {
        if (island[other].terrain == island[hex].terrain && shares(other) == shares(hex) &&
            shares(hex) != PerSeat<int>{} && shares(hex)[state.turn] == 0 &&
            pips_of(island[other].number) > pips_of(island[hex].number))
            return true;
    }
    return false;
}

/// Hears the moves of one turn after another. A turn that wins may do as it must.
class Auditor {
public:
    void hear(const BotMatch& match, const Action& action) {
        const State& state = match.state();
        if (state.opening || match.pending().seat != state.turn) return;
        const Island& island = match.rules().island;
        const CornerSet buildings = state.players[state.turn].buildings();
        switch (action.verb) {
            case Verb::bank_trade:
                if (action.terms.give.size() > best_rate(island, buildings, action.terms.give.nth(0)))
                    faults_.emplace_back("a dearer rate than its best");
                [[fallthrough]];
            case Verb::play_year_of_plenty: trades(action.terms); break;
            case Verb::confirm: {
                const Terms& terms = state.bargain.answers[action.other];
                if (bots::shortfall(terms.give, terms.get, bots::rates_at(island, buildings)) == 0 &&
                    state.bank.includes(terms.get))
                    faults_.emplace_back("a trade that the bank would have done");
                if (terms.get.size() <= terms.give.size()) trades(terms);
                break;
            }
            case Verb::build_city:
                for (const Corner other :
                     state.players[state.turn].settlements - island.grid()[state.robber].corners) {
                    const Cards more = yield_of(island, other) - yield_of(island, action.corner);
                    if (!more.empty() && more.includes({})) faults_.emplace_back("a city on a poorer corner");
                }
                break;
            case Verb::move_robber:
                if (blocks_less_than_it_could(match.rules(), state, action.hex))
                    faults_.emplace_back("a poorer block");
                break;
            case Verb::end_turn:
                for (const std::string& fault : faults_) FAIL_CHECK(fault);
                faults_.clear();
                sold_ = {};
                break;
            default: break;
        }
    }

    int trade_count = 0;

private:
    void trades(const Terms& terms) {
        ++trade_count;
        if (bots::share_a_kind(terms.get, sold_)) faults_.emplace_back("a card sold and bought back");
        sold_ += terms.give;
    }

    Cards sold_;
    std::vector<std::string> faults_;
};

/// Seat 0's moves to the end of its turn, with every rival left in peace.
std::vector<Action> turn_of(BotMatch& match, Level level, Auditor& auditor) {
    std::vector<Action> actions;
    while (match.state().turn == me && match.state().winner == Seat::none) {
        if (match.pending().is_chance()) {
            require(match.resolve(match.random_outcome()));
            continue;
        }
        Brief brief = match.brief(level);
        brief.left_in_peace = match.state().everyone();
        actions.push_back(decide(match.rules(), match.view(), match.memory(), brief).action);
        auditor.hear(match, actions.back());
        require(match.act(me, actions.back()));
    }
    return actions;
}

/// Far from the end of the game.
BotMatch random_turn(Motif motif, int number) {
    Random random(number, Stream::games, 1);
    Endgame endgame = random_endgame(motif, random);
    endgame.rules.options.points_to_win += 6;
    return {endgame.rules, {endgame.state}, 1};
}

}  // namespace

TEST_CASE("in whole games, no bot buys back what it has sold, or pays more than the bank asks") {
    int trades = 0;
    for (int game = 0; game < 16; ++game) {
        CAPTURE(game);
        Auditor auditor;
        BotMatch match = varied_match(300 + game);
        std::vector levels(match.state().seats, Level::medium);
        levels[1] = Level::hard;
        play_out(match, levels,
                 [&](const BotMatch& now, const Move& move) { auditor.hear(now, move.action); });
        trades += auditor.trade_count;
    }
    CHECK(trades > 300);
}

TEST_CASE("with a big hand, a bot buys nothing back, and settles a harbor before the trades that can wait") {
    int harbors = 0;
    for (int number = 0; number < 600; ++number) {
        CAPTURE(number);
        Auditor auditor;
        BotMatch match = random_turn(Motif::harbors, number);
        const Rules& rules = match.rules();
        const State start = match.state();
        const std::vector<Action> actions =
            turn_of(match, number % 3 == 0 ? Level::hard : Level::medium, auditor);
        const auto settled = std::ranges::find(actions, Verb::build_settlement, &Action::verb);
        const Player& player = start.players[me];
        if (settled == actions.end() || !start.hands[me].cards.includes(rules.costs.settlement) ||
            !settlement_sites(rules.grid(), start, me).contains(settled->corner) ||
            player.settlements.size() == rules.supplies.settlements)
            continue;
        const Cards rates = bots::rates_at(rules.island, player.buildings() | CornerSet{settled->corner});
        harbors += rates != bots::rates_at(rules.island, player.buildings()) ? 1 : 0;
        for (auto earlier = actions.begin(); earlier != settled; ++earlier) {
            const Cards& give = earlier->terms.give;
            if (earlier->verb == Verb::bank_trade) CHECK(give.size() == rates[give.nth(0)]);
        }
    }
    CHECK(harbors > 50);
}

TEST_CASE("a bot does not block the corner that it is about to settle") {
    int settlements = 0;
    for (int number = 0; number < 600; ++number) {
        CAPTURE(number);
        const BotMatch before = random_turn(Motif::cuts, number);
        State state = before.state();
        state.tasks.push_back({Prompt::robber, me});
        BotMatch match(before.rules(), {state}, 1);
        Auditor auditor;
        const auto actions = turn_of(match, number % 3 == 0 ? Level::hard : Level::medium, auditor);
        const auto settled = std::ranges::find(actions, Verb::build_settlement, &Action::verb);
        if (settled == actions.end() || std::ranges::count(actions, Verb::play_knight, &Action::verb) > 0)
            continue;
        ++settlements;
        CHECK_FALSE(match.rules().grid()[actions.front().hex].corners.contains(settled->corner));
    }
    CHECK(settlements > 200);
}

TEST_CASE("with a small hand, a bot leaves a bank trade until it has a use for the card") {
    for (const Level level : {Level::medium, Level::hard}) {
        for (int seed = 1; seed <= 10; ++seed) {
            CAPTURE(name_of(level), seed);
            Scene scene(seed);
            scene.state.players[me].settlements = {scene.rules.island.harbor_corners(Resource::wool).front()};
            for (const Seat rival : scene.state.rivals_of(me)) {
                Player& player = scene.state.players[rival];
                player.settlements = player.settlements -
                                     scene.rules.grid().neighbours_of(scene.state.players[me].settlements) -
                                     scene.state.players[me].settlements;
            }
            scene.hand(0).cards = cards(0, 0, 2, 0, 2);
            CHECK(move_of(scene.start(), level).action.verb == Verb::end_turn);
        }
    }
}

}  // namespace parlor::catan::testing
