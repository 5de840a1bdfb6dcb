// The seats, the deeds and the Bank, in words.
#include <nlohmann/json.hpp>

#include "monopoly/online/page/writer.hpp"
#include "monopoly/session/values.hpp"
#include "monopoly/text/explanations.hpp"
#include "monopoly/text/items.hpp"
#include "monopoly/text/standings.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

Message whereabouts(const GameInfo& game, const Player& player) {
    if (player.bankrupt()) return msg("Out of the game");
    return player.in_jail ? msg("In jail")
                          : msg("On {square}", {{"square", game.square_name(player.square)}});
}

Json seat_standing(const PageWriter& say, const TableView& state, Seat seat, Money target) {
    const Player& player = state.players[seat];
    Json json{{"place", say(whereabouts(say.game, player))}};
    if (player.bankrupt()) return json;
    json["worth"] = say(worth_of(say.game, state, seat));
    json["deeds"] = say(player.first_lap && player.deeds.empty() ? msg("On the first lap")
                                                                 : counted_deeds(player.deeds.size()));
    if (target > 0)
        json["percent"] =
            std::min<std::int64_t>(std::int64_t{100} * net_worth(say.game.rules, state, seat) / target, 100);
    return json;
}

/// What landing on an owned deed costs now, in the room of a shield.
Message rent_tag(const Rules& rules, const TableView& state, Square deed) {
    if (!earns_rent(rules, state, deed)) return dollars(0);
    const Rent rent = rent_of(rules, state, deed, 1);
    if (rent.basis != Rent::Basis::utilities) return dollars(rent.amount());
    return msg_in("a rent, before a picture of a die", "{times}×", {{"times", number(rent.amount())}});
}

Json square_standings(const PageWriter& say, const TableView& state) {
    const GameInfo& game = say.game;
    Json squares = Json::object();
    for (Square square = 0; square < square_count; ++square) {
        if (state.owner(square) != Seat::none) {
            squares[std::to_string(square)] = {{"about", say(deed_subtitle(game, state, square))},
                                               {"tag", say(rent_tag(game.rules, state, square))},
                                               {"row", row_in_force(game, state, square)}};
        } else if (game.rules.board[square].kind == SquareKind::free_parking &&
                   game.rules.options.free_parking_pot) {
            squares[std::to_string(square)] = {
                {"about", say(explain_square(game, state, square))},
                {"tag", say(msg("Pot {amount}", {{"amount", dollars(state.pot)}}))}};
        }
    }
    return squares;
}

Message finish_label(const Options& options, const TableView& state) {
    if (state.time_called) return state.winner == Seat::none ? msg("Last round") : msg("Time is up");
    if (options.net_worth_goal == 0) return {};
    return msg("First to be worth {goal}", {{"goal", dollars(options.net_worth_goal)}});
}

/// The frame of the page counts the rounds of a game that has no limit.
Message round_label(const Options& options, const TableView& state) {
    if (options.round_limit == 0) return {};
    return msg("Round {round} of {rounds}",
               {{"round", std::min(state.round, options.round_limit)}, {"rounds", options.round_limit}});
}

}  // namespace

Json standing_for_page(const PageWriter& say, const TableView& state) {
    const GameInfo& game = say.game;
    Json json{{"squares", square_standings(say, state)},
              {"round", say(round_label(game.rules.options, state))},
              {"finish", say(finish_label(game.rules.options, state))},
              {"stock", say(bank_stock(game, state))},
              {"leader", say(who_leads(game, state))}};
    const Money target = winning_worth(game.rules, state);
    for (const Seat seat : game.seating.everyone())
        json["seats"].push_back(seat_standing(say, state, seat, target));
    if (const auto* trade = state.waiting_for<task::Trade>();
        trade != nullptr && !game.between_bots(trade->offer)) {
        json["offer"] = offer_json(trade->offer);
        json["offer"]["sides"] = sides_for_page(say, state, trade->offer);
    }
    return json;
}

}  // namespace parlor::monopoly
