#include "catan/review/teller.hpp"

#include <fmt/core.h>

#include <utility>

#include "catan/text/words.hpp"
#include "core/text.hpp"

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
            return fmt::format("A roll of {} brings {} {}.", after.dice.sum(), name(seat), describe(cards));
        });
    }
}

void Teller::tell(const event::Discarded& discard, const PublicState& /*after*/) {
    notebook_.add(card_weight * discard.cards.size(), Seat::none, discard.seat, [&] {
        return fmt::format("A 7 costs {} {}.", name(discard.seat), counted(discard.cards.size(), "card"));
    });
}

void Teller::tell(const event::RobberMoved& move, const PublicState& after) {
    const auto words = [&] {
        return fmt::format("{} sends the {} to {}.", name(move.seat), theme_.robber,
                           describe(rules_.island, move.to));
    };
    notebook_.add(0.25F, move.seat, Seat::none, words);
    for (const Seat seat : after.everyone()) {
        const CornerSet built = after.players[seat].buildings();
        if (built.meets(grid[move.to].corners)) notebook_.add(0.4F, Seat::none, seat, words);
        if (built.meets(grid[move.from].corners)) notebook_.add(0.2F, seat, Seat::none, words);
    }
}

void Teller::tell(const event::RoadBuilt& road, const PublicState& /*after*/) {
    mover_has_built_ = true;
    notebook_.add(0.2F, road.seat, Seat::none, [&] { return name(road.seat) + " builds a road."; });
}

void Teller::tell(const event::SettlementBuilt& settlement, const PublicState& after) {
    mover_has_built_ = true;
    notebook_.add(0.9F, settlement.seat, Seat::none, [&] {
        return fmt::format("{} {} at {}.", name(settlement.seat), after.opening ? "opens" : "settles",
                           describe(rules_.island, settlement.corner));
    });
}

void Teller::tell(const event::CityBuilt& city, const PublicState& /*after*/) {
    mover_has_built_ = true;
    notebook_.add(1.5F, city.seat, Seat::none, [&] {
        return fmt::format("{} builds a city at {}.", name(city.seat), describe(rules_.island, city.corner));
    });
}

void Teller::tell(const event::CardDrawn& draw, const PublicState& /*after*/) {
    mover_has_built_ = true;
    notebook_.add(0.4F, draw.seat, Seat::none, [&] {
        return fmt::format("{} buys a {} card{}.", name(draw.seat), theme_.deck,
                           notebook_.tells_secrets() ? ": " + theme_.cards[*draw.card].name : "");
    });
}

void Teller::tell(const event::CardPlayed& play, const PublicState& /*after*/) {
    notebook_.add(0.45F, play.seat, Seat::none,
                  [&] { return fmt::format("{} plays {}.", name(play.seat), theme_.cards[play.card].name); });
}

void Teller::tell(const event::Monopolised& haul, const PublicState& after) {
    int taken = 0;
    for (const Seat rival : after.everyone()) taken += haul.taken[rival];
    notebook_.add(0.45F + card_weight * taken, haul.seat, Seat::none, [&] {
        return fmt::format("{} takes {} {} with {}.", name(haul.seat), taken, word_for(haul.resource),
                           theme_.cards[Development::monopoly].name);
    });
}

void Teller::tell(const event::Traded& trade, const PublicState& /*after*/) {
    const auto words = [&] {
        return fmt::format("{} gives {} {} for {}.", name(trade.seat), name(trade.partner),
                           describe(trade.terms.give), describe(trade.terms.get));
    };
    notebook_.add(0.2F, trade.seat, Seat::none, words);
    notebook_.add(0.2F, trade.partner, Seat::none, words);
}

void Teller::tell(const event::AwardMoved& move, const PublicState& /*after*/) {
    notebook_.add(3, move.to, move.from, [&] {
        const std::string& award = theme_.awards[move.award];
        if (move.to == Seat::none) return fmt::format("{} loses the {}.", name(move.from), award);
        return fmt::format("{} takes the {}{}.", name(move.to), award,
                           move.from == Seat::none ? "" : " from " + name(move.from));
    });
}

void Teller::tell(const event::TurnStarted& turn, const PublicState& /*after*/) {
    const Seat last = std::exchange(mover_, turn.seat);
    if (std::exchange(mover_has_built_, false)) return;
    notebook_.add(0.1F, Seat::none, last, [&] { return name(last) + " ends a turn with nothing built."; });
}

void Teller::tell(const event::GameOver& end, const PublicState& /*after*/) {
    notebook_.add(review::final_weight, end.winner, Seat::none, [&] {
        return name(end.winner) + (end.adjourned ? " wins, with the most points." : " wins.");
    });
}

}  // namespace parlor::catan
