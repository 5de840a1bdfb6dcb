#include "catan/text/headlines.hpp"

#include <numeric>
#include <utility>

#include "catan/text/words.hpp"

namespace parlor::catan {
namespace {

struct Headline {
    LogLine::Topic topic = LogLine::Topic::other;
    Message brief;
};

struct Headlines {
    using Topic = LogLine::Topic;

    const GameInfo& game;

    Headline operator()(const event::TurnStarted& /*event*/) const { return {Topic::move}; }
    Headline operator()(const event::Rolled& e) const {
        return {Topic::dice, msg("Rolls {number}", {{"number", e.roll.sum()}})};
    }
    Headline operator()(const event::RollsReshuffled& /*event*/) const { return {Topic::dice}; }
    Headline operator()(const event::Produced& /*event*/) const { return {Topic::harvest}; }
    Headline operator()(const event::Blocked& /*event*/) const { return {Topic::setback}; }
    Headline operator()(const event::Shortage& e) const {
        return {Topic::setback, msg("Bank short of {resource}", {{"resource", resource_name(e.resource)}})};
    }
    Headline operator()(const event::Discarded& e) const {
        return {Topic::setback, msg_n("Discards {count} card", "Discards {count} cards", e.cards.size())};
    }
    Headline operator()(const event::RobberMoved& e) const {
        if (e.from == e.to)
            return {Topic::move, msg("The {robber} stays", {{"robber", robber_name(game.theme)}})};
        return {Topic::move, msg("Blocks {hex}", {{"hex", describe(game.rules.island, e.to)}})};
    }
    Headline operator()(const event::Stolen& e) const {
        return {Topic::setback, msg("Robs {victim}", {{"victim", game.name(e.victim)}})};
    }
    Headline operator()(const event::RoadBuilt& /*event*/) const {
        return {Topic::building, msg("New road")};
    }
    Headline operator()(const event::SettlementBuilt& /*event*/) const {
        return {Topic::building, msg("New settlement")};
    }
    Headline operator()(const event::CityBuilt& /*event*/) const {
        return {Topic::building, msg("New city")};
    }
    Headline operator()(const event::RoadCut& e) const {
        return {Topic::setback, msg("Road cut to {length}", {{"length", e.length}})};
    }
    Headline operator()(const event::CardBought& /*event*/) const {
        return {Topic::card, msg("Buys a card")};
    }
    Headline operator()(const event::CardDrawn& e) const { return (*this)(event::CardBought{e.seat}); }
    Headline operator()(const event::CardPlayed& e) const {
        return {Topic::card, card_name(game.theme, e.card)};
    }
    Headline operator()(const event::PlentyTaken& /*event*/) const { return {Topic::harvest}; }
    Headline operator()(const event::Monopolised& e) const {
        const int taken = std::accumulate(e.taken.values.begin(), e.taken.values.end(), 0);
        return {Topic::harvest, msg("Takes {cards}", {{"cards", count_of(taken, e.resource)}})};
    }
    Headline operator()(const event::BankTraded& e) const {
        return {Topic::trade,
                msg("{give} for {get}", {{"give", describe(e.terms.give)}, {"get", describe(e.terms.get)}})};
    }
    Headline operator()(const event::Offered& /*event*/) const { return {Topic::trade}; }
    Headline operator()(const event::Answered& /*event*/) const { return {Topic::trade}; }
    Headline operator()(const event::Traded& e) const {
        return {Topic::trade, msg("Trades with {partner}", {{"partner", game.name(e.partner)}})};
    }
    Headline operator()(const event::OfferClosed& e) const {
        return {Topic::trade, e.withdrawn ? msg("No deal") : Message{}};
    }
    Headline operator()(const event::AwardMoved& e) const {
        const Message award = award_name(game.theme, e.award);
        if (e.to != Seat::none) return {Topic::award, award};
        return {Topic::setback, msg("Loses the {award}", {{"award", award}})};
    }
    Headline operator()(const event::GameOver& /*event*/) const {
        return {Topic::award, msg("Wins the game")};
    }
};

}  // namespace

LogLine with_headline(const GameInfo& game, const Event& event, LogLine line) {
    if (const auto* rolled = std::get_if<event::Rolled>(&event)) line.roll = rolled->roll;
    Headline headline = std::visit(Headlines{game}, event);
    return about(headline.topic, std::move(line), std::move(headline.brief));
}

}  // namespace parlor::catan
