// What each seat holds, with its hand if that is in sight.
#include <nlohmann/json.hpp>

#include "catan/online/page/writer.hpp"
#include "catan/session/values.hpp"
#include "catan/text/standing.hpp"
#include "catan/text/tooltips.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

/// A count on a seat's chip. It is `lit` for an award, or for a hand that a 7 would halve.
Json tally_json(int count, bool lit, std::string text) {
    Json tally;
    tally["count"] = count;
    tally["lit"] = lit;
    tally["text"] = std::move(text);
    return tally;
}

Json role_json(const PublicState& state, Seat seat) {
    const Seat partner = partner_in(state);
    if (partner == Seat::none) return {};
    if (seat == partner) return "partner";
    return seat == state.roller() ? Json("roller") : Json();
}

Json seat_entry(const PageWriter& write, const TableView& view, Seat seat) {
    const GameInfo& game = write.game;
    const Player& player = view.players[seat];
    const Supplies& supplies = game.rules.supplies;
    const Score score = score_of(game, view, seat, view.hands[seat]);
    Json json;
    json["score"] = write(score.figure);
    json["points"] = write(score.in_words);
    json["near_a_win"] = score.near_a_win;
    json["cards"] = tally_json(player.hand_size, discard_due(game.rules.options, player.hand_size) > 0,
                               write(tooltip::hand_size(game, player)));
    json["developments"] =
        tally_json(player.development_count, false,
                   write(msg_n("{count} {card} card", "{count} {card} cards", player.development_count,
                               {{"card", deck_name(game.theme)}})));
    json["knights"] = tally_json(player.knights, view.largest_army == seat,
                                 write(tooltip::progress_to_award(game, player, Award::largest_army)));
    json["road"] = tally_json(player.road_length, view.longest_road == seat,
                              write(tooltip::progress_to_award(game, player, Award::longest_road)));
    json["left"] =
        std::array{supplies.roads - player.roads.size(), supplies.settlements - player.settlements.size(),
                   supplies.cities - player.cities.size()};
    json["role"] = role_json(view, seat);
    json["safe"] = is_protected(game, view, seat);
    json["roles"] = write(roles_of(game, view, seat));
    if (const std::optional<Hand>& hand = view.hands[seat])
        json["hand"] = {{"cards", hand->cards.counts}, {"developments", hand->developments.counts}};
    return json;
}

}  // namespace

Json seats_json(const PageWriter& write, const TableView& view) {
    return list_of(view.everyone(), [&](Seat seat) { return seat_entry(write, view, seat); });
}

}  // namespace parlor::catan
