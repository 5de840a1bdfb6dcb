#include "catan/text/narrator.hpp"

#include <utility>

#include "catan/text/headlines.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

/// Gives the log's line for each kind of event. A line with no text is left out of the log.
struct EventLines {
    const GameInfo& game;
    const TableView& after;

    LogLine operator()(const event::TurnStarted& e) const {
        if (e.partner_of == Seat::none) return {};
        return {e.seat, msg("{player} plays as {roller}'s partner, without a roll.",
                            {{"player", game.name(e.seat)}, {"roller", game.name(e.partner_of)}})};
    }
    LogLine operator()(const event::Rolled& e) const {
        if (e.roll.sum() == robber_roll)
            return notable(
                {e.seat, msg("{player} rolls 7, and the {robber} stirs.",
                             {{"player", game.name(e.seat)}, {"robber", robber_name(game.theme)}})});
        return {e.seat,
                msg("{player} rolls {number}.", {{"player", game.name(e.seat)}, {"number", e.roll.sum()}})};
    }
    LogLine operator()(const event::RollsReshuffled& /*event*/) const {
        return {Seat::none, msg("All 36 rolls have been dealt, and are shuffled again.")};
    }
    LogLine operator()(const event::Produced& e) const {
        std::vector<Message> gains;
        Seat gainer = Seat::none;
        for (const Seat seat : after.everyone()) {
            if (e.gains[seat].empty()) continue;
            gains.push_back(msg("{player} gets {cards}.",
                                {{"player", game.name(seat)}, {"cards", describe(e.gains[seat])}}));
            gainer = seat;
        }
        if (gains.empty() && !after.opening) return {Seat::none, msg("Nobody gets anything.")};
        return {gains.size() == 1 ? gainer : Seat::none, sentences(gains)};
    }
    LogLine operator()(const event::Blocked& e) const {
        return {Seat::none,
                msg("The {robber} spoils the harvest at {hex}.",
                    {{"robber", robber_name(game.theme)}, {"hex", describe(game.rules.island, e.hex)}})};
    }
    LogLine operator()(const event::Shortage& e) const {
        if (e.in_bank == 0)
            return notable({Seat::none, msg("The bank has run out of {resource}, so nobody gets any.",
                                            {{"resource", resource_name(e.resource)}})});
        const Message owed = count_of(e.claimed, e.resource);
        if (e.lone_claimant == Seat::none)
            return notable({Seat::none, msg("The bank owes {cards} but has only {left}, so nobody gets any.",
                                            {{"cards", owed}, {"left", e.in_bank}})});
        return notable({Seat::none,
                        msg("The bank owes {cards} but has only {left}. Nobody else has a claim, so "
                            "{player} takes what is left.",
                            {{"cards", owed}, {"left", e.in_bank}, {"player", game.name(e.lone_claimant)}})});
    }
    LogLine operator()(const event::Discarded& e) const {
        return {e.seat, msg_n("{player} holds more than {count} card, and discards {cards}.",
                              "{player} holds more than {count} cards, and discards {cards}.",
                              game.rules.options.discard_limit,
                              {{"player", game.name(e.seat)}, {"cards", describe(e.cards)}})};
    }
    LogLine operator()(const event::RobberMoved& e) const {
        if (e.from == e.to)
            return {e.seat, msg("{player} leaves the {robber} at {hex}, since every other hex is protected.",
                                {{"player", game.name(e.seat)},
                                 {"robber", robber_name(game.theme)},
                                 {"hex", describe(game.rules.island, e.to)}})};
        return {e.seat,
                msg("{player} sends the {robber} to {hex}.", {{"player", game.name(e.seat)},
                                                              {"robber", robber_name(game.theme)},
                                                              {"hex", describe(game.rules.island, e.to)}})};
    }
    LogLine operator()(const event::Stolen& e) const {
        LogLine line{e.seat, msg("{player} steals a card from {victim}.",
                                 {{"player", game.name(e.seat)}, {"victim", game.name(e.victim)}})};
        if (!e.resource) return line;
        line.secret = msg("{player} steals {cards} from {victim}.", {{"player", game.name(e.seat)},
                                                                     {"cards", count_of(1, *e.resource)},
                                                                     {"victim", game.name(e.victim)}});
        line.insiders = {e.seat, e.victim};
        return line;
    }
    LogLine operator()(const event::RoadBuilt& e) const {
        const std::string& player = game.name(e.seat);
        if (after.opening) return {e.seat, msg("{player} places a road.", {{"player", player}})};
        if (e.paid.empty()) return {e.seat, msg("{player} builds a free road.", {{"player", player}})};
        return {e.seat, msg("{player} builds a road.", {{"player", player}})};
    }
    LogLine operator()(const event::SettlementBuilt& e) const {
        return {e.seat,
                msg("{player} settles at {hexes}.",
                    {{"player", game.name(e.seat)}, {"hexes", describe(game.rules.island, e.corner)}})};
    }
    LogLine operator()(const event::CityBuilt& e) const {
        return {e.seat,
                msg("{player} builds a city at {hexes}.",
                    {{"player", game.name(e.seat)}, {"hexes", describe(game.rules.island, e.corner)}})};
    }
    LogLine operator()(const event::RoadCut& e) const {
        return notable({e.seat, msg_n("That cuts {player}'s road, whose longest run is now {count} piece.",
                                      "That cuts {player}'s road, whose longest run is now {count} pieces.",
                                      e.length, {{"player", game.name(e.seat)}})});
    }
    LogLine operator()(const event::CardBought& e) const {
        return {e.seat, msg("{player} buys a {deck} card.",
                            {{"player", game.name(e.seat)}, {"deck", deck_name(game.theme)}})};
    }
    LogLine operator()(const event::CardDrawn& e) const {
        LogLine line = (*this)(event::CardBought{e.seat});
        if (!e.card) return line;
        line.secret =
            msg("{player} buys a {deck} card, and draws {card}.", {{"player", game.name(e.seat)},
                                                                   {"deck", deck_name(game.theme)},
                                                                   {"card", card_name(game.theme, *e.card)}});
        line.insiders = {e.seat};
        return line;
    }
    LogLine operator()(const event::CardPlayed& e) const {
        return notable({e.seat, msg("{player} plays {card}.", {{"player", game.name(e.seat)},
                                                               {"card", card_name(game.theme, e.card)}})});
    }
    LogLine operator()(const event::PlentyTaken& e) const {
        return {e.seat, msg("{player} takes {cards} from the bank.",
                            {{"player", game.name(e.seat)}, {"cards", describe(e.cards)}})};
    }
    LogLine operator()(const event::Monopolised& e) const {
        std::vector<Message> hauls;
        for (const Seat rival : after.everyone()) {
            if (e.taken[rival] == 0) continue;
            // Translators: so many cards of a resource that the sentence has just named.
            hauls.push_back(msg_n("{count} from {rival}", "{count} from {rival}", e.taken[rival],
                                  {{"rival", game.name(rival)}}));
        }
        const std::string& player = game.name(e.seat);
        const Message resource = resource_name(e.resource);
        if (hauls.empty())
            return {e.seat, msg("{player} calls for {resource}, but nobody has any.",
                                {{"player", player}, {"resource", resource}})};
        // Translators: {amounts} is a list such as "2 from Skye and 1 from Rose".
        return {e.seat, msg("{player} calls for {resource}, and gets {amounts}.",
                            {{"player", player}, {"resource", resource}, {"amounts", listed(hauls)}})};
    }
    LogLine operator()(const event::BankTraded& e) const {
        const std::string& player = game.name(e.seat);
        const Message give = describe(e.terms.give);
        const Message get = describe(e.terms.get);
        if (e.terms.give.size() < rate_without_harbor)
            return {e.seat, msg("{player} trades {give} for {get} at a harbor.",
                                {{"player", player}, {"give", give}, {"get", get}})};
        return {e.seat, msg("{player} gives the bank {give} for {get}.",
                            {{"player", player}, {"give", give}, {"get", get}})};
    }
    LogLine operator()(const event::Offered& e) const {
        const std::string& player = game.name(e.seat);
        const Message give = describe(e.terms.give, e.open == OpenSide::give);
        const Message get = describe(e.terms.get, e.open == OpenSide::get);
        if (e.to == after.rivals_of(e.seat))
            return {e.seat, msg("{player} offers {give} for {get}.",
                                {{"player", player}, {"give", give}, {"get", get}})};
        std::vector<Message> rivals;
        for (const Seat seat : e.to) rivals.push_back(verbatim(game.name(seat)));
        return {e.seat, msg("{player} offers {rivals} {give} for {get}.",
                            {{"player", player}, {"rivals", listed(rivals)}, {"give", give}, {"get", get}})};
    }
    LogLine operator()(const event::Answered& e) const {
        const std::string& player = game.name(e.seat);
        if (e.answer == Verb::accept) return {e.seat, msg("{player} accepts.", {{"player", player}})};
        // This is also true of someone whose answer was not waited for.
        if (e.answer == Verb::reject)
            return {e.seat, msg_in("an offer", "{player} passes.", {{"player", player}})};
        return {e.seat,
                msg("{player} counters with {give} for {get}.",
                    {{"player", player}, {"give", describe(e.terms.give)}, {"get", describe(e.terms.get)}})};
    }
    LogLine operator()(const event::Traded& e) const {
        return {e.seat, msg("{player} gives {partner} {give} for {get}.", {{"player", game.name(e.seat)},
                                                                           {"partner", game.name(e.partner)},
                                                                           {"give", describe(e.terms.give)},
                                                                           {"get", describe(e.terms.get)}})};
    }
    LogLine operator()(const event::OfferClosed& e) const {
        const std::string& player = game.name(e.seat);
        return {e.seat, e.withdrawn ? msg("{player} withdraws the offer.", {{"player", player}})
                                    : msg("{player} finds no taker.", {{"player", player}})};
    }
    LogLine operator()(const event::AwardMoved& e) const {
        const Message award = award_name(game.theme, e.award);
        if (e.to == Seat::none)
            return notable({e.from, msg("{player} loses the {award}, and nobody has a clear claim to it.",
                                        {{"player", game.name(e.from)}, {"award", award}})});
        const Player& taker = after.players[e.to];
        const Message feat = e.award == Award::longest_road
                                 ? msg_n("{count} road in a row", "{count} roads in a row", taker.road_length)
                                 : count_of(taker.knights, game.theme, Development::knight);
        const std::string& player = game.name(e.to);
        // Translators: {feat} is "5 roads in a row" or "3 Scarecrow cards".
        const Message taking =
            e.from == Seat::none
                ? msg("{player} takes the {award} with {feat}.",
                      {{"player", player}, {"award", award}, {"feat", feat}})
                : msg("{player} takes the {award} from {rival} with {feat}.",
                      {{"player", player}, {"award", award}, {"rival", game.name(e.from)}, {"feat", feat}});
        return notable({e.to, sentences({taking, msg_n("It is worth {count} point.",
                                                       "It is worth {count} points.", award_points)})});
    }
    LogLine operator()(const event::GameOver& e) const {
        const std::string& player = game.name(e.winner);
        const Message early = e.adjourned ? msg("The game is ended early.") : Message{};
        // A guest's screen has not seen a rival's hand, even now, and so cannot count the points.
        if (!after.hands[e.winner])
            return notable({e.winner, sentences({early, msg("{player} wins!", {{"player", player}})})});
        const int hidden = after.of(e.winner).hand.developments[Development::victory_point];
        const Message total = count_of_points(public_points(after, e.winner) + hidden);
        const Message win = hidden == 0
                                ? msg("{player} wins with {points}!", {{"player", player}, {"points", total}})
                                : msg("{player} wins with {points}, counting {cards}!",
                                      {{"player", player},
                                       {"points", total},
                                       {"cards", count_of(hidden, game.theme, Development::victory_point)}});
        return notable({e.winner, sentences({early, win})});
    }
};

}  // namespace

void Narrator::begin(const PublicState& start) {
    if (start.opening) {
        log_.add({Seat::none, msg("The opening"), LogLine::Weight::heading});
    } else {
        log_.begin_round(start.round);
    }
    log_.add({start.turn, msg("{player} goes first.", {{"player", game_.name(start.turn)}})});
    log_.begin_turn(start.turn);
}

bool Narrator::is_idle_haggling(const Event& event, Seat turn) {
    if (std::holds_alternative<event::Offered>(event)) person_is_willing_ = false;
    if (!is_haggling(event) || !game_.bot(turn)) return false;
    const auto* answer = std::get_if<event::Answered>(&event);
    if (answer == nullptr) return !person_is_willing_;
    if (game_.bot(answer->seat) || answer->answer == Verb::reject) return true;
    person_is_willing_ = true;
    return false;
}

void Narrator::tell(const Event& event, const TableView& after, Reason reason) {
    if (!after.opening) log_.begin_round(after.round);
    const auto* turn = std::get_if<event::TurnStarted>(&event);
    if (turn != nullptr) log_.begin_turn(turn->seat);
    if (is_idle_haggling(event, after.turn)) return;
    LogLine line = with_headline(game_, event, std::visit(EventLines{game_, after}, event));
    if (line.text.empty()) return;
    const bool unchosen = turn != nullptr || std::holds_alternative<event::Rolled>(event) ||
                          std::holds_alternative<event::Produced>(event);
    if (line.seat != Seat::none && !unchosen) line.reason = reason.message();
    // The draw completes the line that told of the purchase.
    if (std::holds_alternative<event::CardDrawn>(event) && log_.ends_with(line.text))
        return log_.amend(std::move(line));
    log_.add(std::move(line));
}

}  // namespace parlor::catan
