// Events as JSON. docs/protocol.md lists them.
#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "monopoly/rules/names.hpp"
#include "monopoly/session/codec.hpp"
#include "monopoly/session/values.hpp"

namespace parlor::monopoly {
namespace {

constexpr Names<3> release_names{"doubles", "fine", "card"};
constexpr Names<5> ending_names{"last_player", "round_limit", "agreement", "time_limit", "net_worth_goal"};
constexpr Names<4> move_names{"ordinary", "bus", "triples", "bonus"};

/// An event about one seat, which also names its square if it has one.
template <class T>
Json seat_event(const char* type, const T& event, Json fields = Json::object()) {
    fields["seat"] = index(event.seat);
    if constexpr (requires { event.square; }) fields["square"] = event.square;
    return typed(type, std::move(fields));
}

}  // namespace

Json Codec::write(const Event& event) const {
    using namespace event;
    return std::visit(
        Overloaded{
            [](const TurnStarted& e) { return seat_event("turn_started", e); },
            [](const Rolled& e) {
                Json fields = throw_json(e.roll);
                fields["for_utility"] = e.for_utility;
                return seat_event("rolled", e, std::move(fields));
            },
            [](const Moved& e) {
                return seat_event("moved", e,
                                  {{"from", e.from},
                                   {"steps", e.steps},
                                   {"to", (e.from + e.steps + square_count) % square_count},
                                   {"by", name_in(move_names, e.by)}});
            },
            [](const NoBonusMove& e) { return seat_event("no_bonus_move", e); },
            [](const FirstLapDone& e) { return seat_event("first_lap_done", e); },
            [](const TooSoonToBuy& e) { return seat_event("too_soon_to_buy", e); },
            [](const TimeCalled&) { return typed("time_called", Json::object()); },
            [&](const CardDrawn& e) {
                const auto [deck, card] = e.drawn;
                return seat_event(
                    "card_drawn", e,
                    {{"deck", name_in(deck_names, deck)}, {"card", card_id(rules_.board.cards(deck)[card])}});
            },
            [](const Reshuffled& e) { return typed("reshuffled", {{"deck", name_in(deck_names, e.deck)}}); },
            [](const RentDue& e) {
                return seat_event("rent_due", e, {{"base", e.rent.base}, {"multiplier", e.rent.multiplier}});
            },
            [](const RentWaived& e) { return seat_event("rent_waived", e); },
            [](const Paid& e) { return typed("paid", payment_json(e.payment)); },
            [](const DebtOpened& e) { return typed("debt_opened", payment_json(e.payment)); },
            [](const Bought& e) {
                return seat_event("bought", e, {{"amount", e.price}, {"at_auction", e.at_auction}});
            },
            [](const Declined& e) { return seat_event("declined", e); },
            [](const Jailed& e) { return seat_event("jailed", e, {{"for_doubles", e.for_doubles}}); },
            [](const StayedInJail& e) { return seat_event("stayed_in_jail", e); },
            [](const Released& e) {
                return seat_event("released", e, {{"by", name_in(release_names, e.by)}});
            },
            [](const Built& e) { return seat_event("built", e, {{"amount", e.cost}}); },
            [](const Sold& e) { return seat_event("sold", e, {{"levels", e.levels}, {"amount", e.refund}}); },
            [](const Mortgaged& e) { return seat_event("mortgaged", e, {{"amount", e.amount}}); },
            [](const Unmortgaged& e) { return seat_event("unmortgaged", e, {{"amount", e.cost}}); },
            [](const AuctionOpened& e) { return typed("auction_opened", {{"square", e.square}}); },
            [](const BidPlaced& e) { return seat_event("bid", e, {{"amount", e.amount}}); },
            [](const Passed& e) { return seat_event("passed", e); },
            [](const Unsold& e) { return typed("unsold", {{"square", e.square}}); },
            [](const Offered& e) { return typed(e.counter ? "countered" : "offered", offer_json(e.offer)); },
            [](const Traded& e) { return typed("traded", offer_json(e.offer)); },
            [](const Rejected& e) { return typed("rejected", offer_json(e.offer)); },
            [](const GroupCompleted& e) { return seat_event("group_completed", e); },
            [](const WentBankrupt& e) {
                return seat_event("bankrupt", e, {{"heir", seat_json(e.heir)}, {"resigned", e.resigned}});
            },
            [](const GameOver& e) {
                return typed("game_over", {{"winner", index(e.winner)}, {"by", name_in(ending_names, e.by)}});
            }},
        event);
}

}  // namespace parlor::monopoly
