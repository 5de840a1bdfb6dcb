#include "catan/review/teller.hpp"

#include <utility>

#include "catan/text/words.hpp"

namespace parlor::catan {
namespace {

/// Seven cards gained or lost at once are a big moment.
constexpr float card_weight = 0.15F;

}  // namespace

void Teller::hear(const Event& event, const PublicState& after) {
    std::visit(
        [&](const auto& happened) {
            if constexpr (requires { this->tell(happened, after); }) tell(happened, after);
        },
        event);
}

void Teller::tell(const event::Produced& harvest, const PublicState& after) {
    if (after.opening) return;
    for (const Seat seat : after.everyone()) {
        const Cards& cards = harvest.gains[seat];
        if (cards.empty()) continue;
        notebook_.add(card_weight * cards.size(), seat, Seat::none, [&] {
            return msg("A roll of {number} brings {player} {cards}.",
                       {{"number", after.dice.sum()}, {"player", name(seat)}, {"cards", describe(cards)}});
        });
    }
}

void Teller::tell(const event::Discarded& discard, const PublicState& /*after*/) {
    notebook_.add(card_weight * discard.cards.size(), Seat::none, discard.seat, [&] {
        return msg_n("A 7 costs {player} {count} card.", "A 7 costs {player} {count} cards.",
                     discard.cards.size(), {{"player", name(discard.seat)}});
    });
}

void Teller::tell(const event::RobberMoved& move, const PublicState& after) {
    if (move.from == move.to) return;
    const auto words = [&] {
        return msg("{player} sends the {robber} to {hex}.", {{"player", name(move.seat)},
                                                             {"robber", robber_name(theme_)},
                                                             {"hex", describe(rules_.island, move.to)}});
    };
    notebook_.add(0.25F, move.seat, Seat::none, words);
    for (const Seat seat : after.everyone()) {
        const HexSet paying =
            rules_.grid().hexes_at(after.players[seat].buildings()) - rules_.island.deserts();
        if (paying.contains(move.to)) notebook_.add(0.4F, Seat::none, seat, words);
        if (paying.contains(move.from)) notebook_.add(0.2F, seat, Seat::none, words);
    }
}

void Teller::tell(const event::RoadBuilt& road, const PublicState& /*after*/) {
    mover_has_built_ = true;
    notebook_.add(0.2F, road.seat, Seat::none,
                  [&] { return msg("{player} builds a road.", {{"player", name(road.seat)}}); });
}

void Teller::tell(const event::SettlementBuilt& settlement, const PublicState& after) {
    mover_has_built_ = true;
    notebook_.add(0.9F, settlement.seat, Seat::none, [&] {
        const std::string& player = name(settlement.seat);
        const Message hexes = describe(rules_.island, settlement.corner);
        return after.opening ? msg("{player} starts at {hexes}.", {{"player", player}, {"hexes", hexes}})
                             : msg("{player} settles at {hexes}.", {{"player", player}, {"hexes", hexes}});
    });
}

void Teller::tell(const event::CityBuilt& city, const PublicState& /*after*/) {
    mover_has_built_ = true;
    notebook_.add(1.5F, city.seat, Seat::none, [&] {
        return msg("{player} builds a city at {hexes}.",
                   {{"player", name(city.seat)}, {"hexes", describe(rules_.island, city.corner)}});
    });
}

void Teller::tell(const event::CardDrawn& draw, const PublicState& /*after*/) {
    mover_has_built_ = true;
    notebook_.add(0.4F, draw.seat, Seat::none, [&] {
        const std::string& player = name(draw.seat);
        return notebook_.tells_secrets()
                   ? msg("{player} buys a {deck} card: {card}.", {{"player", player},
                                                                  {"deck", deck_name(theme_)},
                                                                  {"card", card_name(theme_, *draw.card)}})
                   : msg("{player} buys a {deck} card.", {{"player", player}, {"deck", deck_name(theme_)}});
    });
}

void Teller::tell(const event::CardPlayed& play, const PublicState& /*after*/) {
    notebook_.add(0.45F, play.seat, Seat::none, [&] {
        return msg("{player} plays {card}.",
                   {{"player", name(play.seat)}, {"card", card_name(theme_, play.card)}});
    });
}

void Teller::tell(const event::Monopolised& haul, const PublicState& after) {
    int taken = 0;
    for (const Seat rival : after.everyone()) taken += haul.taken[rival];
    notebook_.add(0.45F + card_weight * taken, haul.seat, Seat::none, [&] {
        return msg("{player} takes {cards} with {card}.",
                   {{"player", name(haul.seat)},
                    {"cards", count_of(taken, haul.resource)},
                    {"card", card_name(theme_, Development::monopoly)}});
    });
}

void Teller::tell(const event::Traded& trade, const PublicState& /*after*/) {
    const auto words = [&] {
        return msg("{player} gives {partner} {give} for {get}.", {{"player", name(trade.seat)},
                                                                  {"partner", name(trade.partner)},
                                                                  {"give", describe(trade.terms.give)},
                                                                  {"get", describe(trade.terms.get)}});
    };
    notebook_.add(0.2F, trade.seat, Seat::none, words);
    notebook_.add(0.2F, trade.partner, Seat::none, words);
}

void Teller::tell(const event::AwardMoved& move, const PublicState& /*after*/) {
    notebook_.add(3, move.to, move.from, [&] {
        const Message award = award_name(theme_, move.award);
        if (move.to == Seat::none)
            return msg("{player} loses the {award}.", {{"player", name(move.from)}, {"award", award}});
        if (move.from == Seat::none)
            return msg("{player} takes the {award}.", {{"player", name(move.to)}, {"award", award}});
        return msg("{player} takes the {award} from {rival}.",
                   {{"player", name(move.to)}, {"award", award}, {"rival", name(move.from)}});
    });
}

void Teller::tell(const event::TurnStarted& turn, const PublicState& /*after*/) {
    const Seat last = std::exchange(mover_, turn.seat);
    if (std::exchange(mover_has_built_, false)) return;
    notebook_.add(0.1F, Seat::none, last,
                  [&] { return msg("{player} ends a turn with nothing built.", {{"player", name(last)}}); });
}

void Teller::tell(const event::GameOver& end, const PublicState& /*after*/) {
    notebook_.add(review::final_weight, end.winner, Seat::none, [&] {
        return end.adjourned ? msg("{player} wins, with the most points.", {{"player", name(end.winner)}})
                             : msg("{player} wins.", {{"player", name(end.winner)}});
    });
}

}  // namespace parlor::catan
