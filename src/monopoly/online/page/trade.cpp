#include <nlohmann/json.hpp>

#include "core/names.hpp"
#include "monopoly/online/page/writer.hpp"
#include "monopoly/session/values.hpp"
#include "monopoly/text/tooltips.hpp"
#include "monopoly/text/trade_notes.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

constexpr Names<3> trade_note_kinds{"completion", "break_up", "fee"};

Json giving_side(const PageWriter& say, const TableView& state, const Offer& offer) {
    const GameInfo& game = say.game;
    Json json{{"heading", say(msg("{player} gives", {{"player", game.name(offer.from)}}))},
              {"notes", Json::array()}};
    if (!offer.give.deeds.empty()) {
        const std::int64_t value =
            std::int64_t{offer.give.cash} + face_value(game.rules, state, offer.give.deeds);
        json["value"] = say(msg("Face value {amount}", {{"amount", dollars(value)}}));
    }
    for (const TradeNote& note : trade_notes(game, state, offer, game.name(offer.from), game.name(offer.to)))
        json["notes"].push_back({{"kind", name_in(trade_note_kinds, note.kind)}, {"text", say(note.text)}});
    return json;
}

}  // namespace

Json sides_for_page(const PageWriter& say, const TableView& state, const Offer& offer) {
    return Json::array({giving_side(say, state, offer), giving_side(say, state, offer.turned_round())});
}

Json drafting_for_page(const PageWriter& say, const TableView& state, Seat seat) {
    const Rules& rules = say.game.rules;
    SquareSet locked;
    for (const Square street : rules.board.streets) {
        if (group_is_built(rules, state, street)) locked.insert(street);
    }
    Json json{{"locked", squares_json(locked)}, {"partners", Json::array()}};
    const auto* trade = state.waiting_for<task::Trade>();
    if (trade == nullptr) {
        for (Seat rival = next_playing(state, seat); rival != seat; rival = next_playing(state, rival))
            json["partners"].push_back(index(rival));
        json.update({{"type", "offer"},
                     {"label", say(msg_in("button", "Trade"))},
                     {"title", say(msg("Making an offer"))},
                     {"send", say(msg("Make the offer"))},
                     {"reset", say(msg("Clear"))}});
        return json;
    }
    json["partners"].push_back(index(trade->offer.from));
    json.update({{"type", "counter"},
                 {"label", say(msg_in("answer to an offer", "Counter"))},
                 {"title", say(msg_n("{count} counter left", "{count} counters left", trade->counters_left))},
                 {"send", say(msg("Send the counteroffer"))},
                 {"reset", say(msg("Their terms"))},
                 {"unchanged", say(disabled::terms_unchanged)}});
    const Verdict refusal = check(rules, state, seat, {Verb::counter});
    if (trade->counters_left == 0 && refusal) json["refusal"] = say(refusal->message);
    return json;
}

std::optional<Offer> offer_in(const TableView& state, Seat seat, const Action& action) {
    const auto* trade = state.waiting_for<task::Trade>();
    Seat rival = Seat::none;
    if (action.verb == Verb::offer) rival = action.to;
    if (action.verb == Verb::counter && trade != nullptr) rival = trade->offer.from;
    if (rival == seat || !state.playing(rival)) return std::nullopt;
    return Offer{seat, rival, action.give, action.get};
}

}  // namespace parlor::monopoly
