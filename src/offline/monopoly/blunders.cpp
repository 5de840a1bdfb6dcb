#include "offline/monopoly/blunders.hpp"

#include <array>

#include "monopoly/rules/edition.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/game.hpp"

namespace parlor::monopoly {
namespace {

Match<Game>& match_in(Session& session) {
    return SessionOf<Game, Edition>::of(session).match();
}

/// A player with under two thirds of the richest one's worth may have nothing to throw away, and one with
/// half as much again as any other may win whatever they do.
bool is_in_the_race(const Match<Game>& match, Seat seat) {
    const auto ranks = ranking(match.rules(), match.state());
    const Money own = net_worth(match.rules(), match.state(), seat);
    const Money rival = net_worth(match.rules(), match.state(), ranks[ranks[0] == seat ? 1 : 0]);
    return 3 * own >= 2 * rival && 3 * rival >= 2 * own;
}

/// The dearest whole group of streets that the player who is about to end their turn has. It may be empty.
SquareSet group_to_lose(const Match<Game>& match) {
    const State& state = match.state();
    SquareSet dearest;
    if (prompt(state) != Prompt::end_turn || !is_in_the_race(match, state.turn)) return dearest;
    for (const SquareSet group : match.rules().board.groups) {
        if (match.rules().board.streets.includes(group) && state.players[state.turn].deeds.includes(group))
            dearest = group;
    }
    return dearest;
}

/// Every building of a group with at least two on each street, with no debt to pay.
bool sell_a_group(Session& session) {
    Match<Game>& match = match_in(session);
    const SquareSet group = group_to_lose(match);
    for (const Square street : group) {
        if (match.state().level(street) < 2) return false;
    }
    return !group.empty() && !match.act(match.state().turn, {Verb::sell_all, group.front()});
}

/// A whole group with no buildings, to the next player, for a dollar.
bool give_a_group(Session& session) {
    Match<Game>& match = match_in(session);
    const SquareSet group = group_to_lose(match);
    const Seat rival = next_playing(match.state(), match.state().turn);
    const Action offer{.verb = Verb::offer, .to = rival, .give = {.deeds = group}, .get = {.cash = 1}};
    if (group.empty() || match.act(match.state().turn, offer)) return false;
    require(match.act(rival, {Verb::accept}));
    return true;
}

/// A street that completes a rival's group, for a dollar. The rival has the cash for a house on each street.
bool complete_a_rivals_group(Session& session) {
    Match<Game>& match = match_in(session);
    const State& state = match.state();
    const Board& board = match.rules().board;
    if (prompt(state) != Prompt::end_turn || !is_in_the_race(match, state.turn)) return false;
    for (const Square street : state.players[state.turn].deeds & board.streets) {
        const SquareSet rest = board.group_of(street) - SquareSet{street};
        const Seat rival = state.owner(rest.front());
        if (rival == Seat::none || rival == state.turn || !state.players[rival].deeds.includes(rest))
            continue;
        if (state.players[rival].cash < board[street].house_price * board.group_of(street).size()) continue;
        const Action offer{.verb = Verb::offer, .to = rival, .give = {.deeds = {street}}, .get = {.cash = 1}};
        if (match.act(state.turn, offer)) return false;
        require(match.act(rival, {Verb::accept}));
        return true;
    }
    return false;
}

/// All of one's cash, and at least three times the price, for a deed that completes nobody's group.
bool bid_wildly(Session& session) {
    Match<Game>& match = match_in(session);
    const State& state = match.state();
    const auto* auction = state.waiting_for<task::Auction>();
    if (auction == nullptr || !is_in_the_race(match, auction->asked)) return false;
    const SquareSet rest = match.rules().board.group_of(auction->square) - SquareSet{auction->square};
    for (const Player& player : state.players.values) {
        if (player.deeds.includes(rest)) return false;
    }
    const Money cash = state.players[auction->asked].cash;
    return cash >= 3 * match.rules().board[auction->square].price &&
           !match.act(auction->asked, {.verb = Verb::bid, .amount = cash});
}

/// Bots seldom pass a deed up, so the seat does so itself, to have an auction to bid in.
bool auction_and_bid_wildly(Session& session) {
    const std::unique_ptr<Session> trial = session.clone();
    const auto attempt = [](Session& game) {
        Match<Game>& match = match_in(game);
        const Seat seat = match.pending().seat;
        if (prompt(match.state()) == Prompt::buy) require(match.act(seat, {Verb::decline}));
        while (prompt(match.state()) == Prompt::bid && match.pending().seat != seat) {
            const Brief brief = match.brief(Level::medium);
            require(match.act(match.pending().seat,
                              decide(match.rules(), match.view(), match.memory(), brief).action));
        }
        return bid_wildly(game);
    };
    return attempt(*trial) && attempt(session);
}

}  // namespace

std::span<const review::Blunder> blunders() {
    static constexpr std::array<review::Blunder, 4> all{
        {{"selling a group's buildings for no debt", "standard", sell_a_group},
         {"giving a whole group away", "standard", give_a_group},
         {"completing a rival's group for a dollar", "standard", complete_a_rivals_group},
         {"bidding all one's cash", "official", auction_and_bid_wildly}}};
    return all;
}

}  // namespace parlor::monopoly
