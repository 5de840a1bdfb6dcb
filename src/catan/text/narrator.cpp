#include "catan/text/narrator.hpp"

#include <fmt/core.h>

#include <utility>

#include "catan/text/wording.hpp"
#include "core/text.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

using namespace event;

/// What a game's sentences are built on.
struct Voice {
    const Seating& seating;

    /// The seat's name, then the rest.
    template <class... Values>
    LogLine say(Seat seat, fmt::format_string<Values...> rest, Values&&... values) const {
        return {seat, seating[seat].name + " " + fmt::format(rest, std::forward<Values>(values)...)};
    }
};

/// One sentence for each kind of event. An empty one is left out of the log.
struct Sentences : Voice {
    const GameInfo& game;
    const TableView& after;

    static LogLine with_secret(LogLine line, LogLine secret, SeatSet insiders) {
        line.secret = std::move(secret.text);
        line.insiders = insiders;
        return line;
    }

    static std::string swap(const Terms& terms) {
        return describe(terms.give) + " for " + describe(terms.get);
    }

    LogLine operator()(const TurnStarted& /*event*/) const { return {}; }
    LogLine operator()(const Produced& /*event*/) const { return {}; }
    LogLine operator()(const Rolled& e) const {
        const int sum = e.roll.sum();
        if (sum == robber_roll)
            return notable(say(e.seat, "rolls a 7, and the {} stirs.", game.theme.robber));
        return say(e.seat, "rolls {} {}.", sum == 8 || sum == 11 ? "an" : "a", sum);
    }
    LogLine operator()(const RollsReshuffled& /*event*/) const {
        return {Seat::none, "All 36 rolls have been dealt, and are shuffled again."};
    }
    LogLine operator()(const Blocked& e) const {
        return {Seat::none, fmt::format("The {} spoils the harvest of {}.", game.theme.robber,
                                        describe(game.rules.island, e.hex))};
    }
    LogLine operator()(const Shortage& e) const {
        const std::string lack =
            fmt::format("The bank has {} {} of the {} due", e.in_bank, word_for(e.resource), e.claimed);
        const bool taken = e.lone_claimant != Seat::none && e.in_bank > 0;
        return notable({Seat::none, taken ? fmt::format("{}. {} alone has a claim, and takes what is left.",
                                                        lack, game.name(e.lone_claimant))
                                          : lack + ", so nobody gets any."});
    }
    LogLine operator()(const Discarded& e) const {
        return say(e.seat, "holds more than {} cards, and discards {}.", game.rules.options.discard_limit,
                   describe(e.cards));
    }
    LogLine operator()(const RobberMoved& e) const {
        return say(e.seat, "sends the {} to {}.", game.theme.robber, describe(game.rules.island, e.to));
    }
    LogLine operator()(const Stolen& e) const {
        const auto steals = [&](const std::string& what) {
            return say(e.seat, "steals {} from {}.", what, game.name(e.victim));
        };
        return with_secret(steals("a card"), steals(e.resource ? "1 " + word_for(*e.resource) : "a card"),
                           {e.seat, e.victim});
    }
    LogLine operator()(const RoadBuilt& e) const {
        return say(e.seat, "{} road.",
                   after.opening    ? "places a"
                   : e.paid.empty() ? "lays a free"
                                    : "builds a");
    }
    LogLine operator()(const SettlementBuilt& e) const {
        return say(e.seat, "settles at {}.", describe(game.rules.island, e.corner));
    }
    LogLine operator()(const CityBuilt& e) const {
        return say(e.seat, "builds a city at {}.", describe(game.rules.island, e.corner));
    }
    LogLine operator()(const RoadCut& e) const {
        return notable({e.seat, fmt::format("That cuts the road of {}, whose longest is now {}.",
                                            game.name(e.seat), e.length)});
    }
    LogLine operator()(const CardBought& e) const { return say(e.seat, "buys a {} card.", game.theme.deck); }
    LogLine operator()(const CardDrawn& e) const {
        LogLine open = (*this)(CardBought{e.seat});
        if (!e.card) return open;
        return with_secret(
            open,
            say(e.seat, "buys a {} card, and draws {}.", game.theme.deck, game.theme.cards[*e.card].name),
            {e.seat});
    }
    LogLine operator()(const CardPlayed& e) const {
        return notable(say(e.seat, "plays {}.", game.theme.cards[e.card].name));
    }
    LogLine operator()(const PlentyTaken& e) const {
        return say(e.seat, "takes {} from the bank.", describe(e.cards));
    }
    LogLine operator()(const Monopolised& e) const {
        std::vector<std::string> hauls;
        for (const Seat rival : after.everyone()) {
            if (e.taken[rival] > 0)
                hauls.push_back(fmt::format("{} from {}", e.taken[rival], game.name(rival)));
        }
        return say(e.seat, "calls for {}, and gets {}.", word_for(e.resource),
                   hauls.empty() ? "none" : listed_text(hauls));
    }
    LogLine operator()(const BankTraded& e) const {
        return say(e.seat, "gives {} {}.", e.terms.give.size() < 4 ? "a harbor" : "the bank", swap(e.terms));
    }
    LogLine operator()(const Offered& e) const {
        std::vector<std::string> names;
        for (const Seat seat : e.to) names.push_back(game.name(seat));
        return say(e.seat, "offers {}{}.", e.to == after.rivals_of(e.seat) ? "" : listed_text(names) + " ",
                   swap(e.terms));
    }
    LogLine operator()(const Answered& e) const {
        if (e.answer == Verb::counter) return say(e.seat, "counters with {}.", swap(e.terms));
        return say(e.seat, "{}.", e.answer == Verb::accept ? "accepts" : "declines");
    }
    LogLine operator()(const Traded& e) const {
        return say(e.seat, "gives {} {}.", game.name(e.partner), swap(e.terms));
    }
    LogLine operator()(const OfferClosed& e) const {
        return say(e.seat, "{}.", e.withdrawn ? "withdraws the offer" : "finds no taker");
    }
    LogLine operator()(const AwardMoved& e) const {
        const std::string& award = game.theme.awards[e.award];
        if (e.to == Seat::none)
            return notable(say(
                e.from, "loses the {}, and nobody else has the sole longest road of five or more.", award));
        const Player& player = after.players[e.to];
        return notable(say(e.to, "takes the {}{}, worth {} points, with {}.", award,
                           e.from == Seat::none ? "" : " from " + game.name(e.from), award_points,
                           e.award == Award::longest_road
                               ? fmt::format("a road of {}", player.road_length)
                               : counted(player.knights, game.theme.cards[Development::knight].name)));
    }
    LogLine operator()(const GameOver& e) const {
        const int hidden = after.of(e.winner).hand.developments[Development::victory_point];
        return notable(say(
            e.winner, "{} with {} points{}!", e.adjourned ? "leads when the game is ended, and wins" : "wins",
            public_points(after, e.winner) + hidden,
            hidden == 0
                ? ""
                : ", counting " + counted(hidden, game.theme.cards[Development::victory_point].name)));
    }
};

}  // namespace

void Narrator::begin(const PublicState& start) {
    if (start.opening) {
        log_.add({Seat::none, "The opening", LogLine::Weight::heading});
    } else {
        log_.begin_round(start.round);
    }
    log_.add({start.turn, game_.name(start.turn) + " goes first."});
}

void Narrator::tell(const Event& event, const TableView& after, Reason reason) {
    if (!after.opening) log_.begin_round(after.round);
    if (const auto* harvest = std::get_if<Produced>(&event)) return tell_harvest(*harvest, after.opening);
    LogLine line = std::visit(Sentences{{game_.seating}, game_, after}, event);
    if (line.text.empty()) return;
    if (line.seat != Seat::none && !std::holds_alternative<Rolled>(event)) line.reason = reason.message();
    if (std::holds_alternative<CardDrawn>(event) && log_.ends_with(line.text))
        return log_.amend(std::move(line));
    log_.add(std::move(line));
}

void Narrator::tell_harvest(const Produced& harvest, bool opening) {
    std::vector<std::string> gains;
    Seat gainer = Seat::none;
    for (const Seat seat : game_.seating.everyone()) {
        if (harvest.gains[seat].empty()) continue;
        gains.push_back(fmt::format("{} gets {}.", game_.name(seat), describe(harvest.gains[seat])));
        gainer = seat;
    }
    if (gains.empty() && opening) return;
    std::string text = gains.empty() ? "Nobody harvests." : gains.front();
    for (std::size_t at = 1; at < gains.size(); ++at) text += " " + gains[at];
    log_.add({gains.size() == 1 ? gainer : Seat::none, std::move(text)});
}

}  // namespace parlor::catan
