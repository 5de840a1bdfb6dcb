#include "monopoly/session/codec.hpp"

#include <nlohmann/json.hpp>

#include "monopoly/session/options.hpp"
#include "monopoly/session/themes.hpp"
#include "monopoly/text/items.hpp"
#include "parlor/core/assert.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

/// `place` counts from 1, in the order in which players left the game.
Message place_of_leaving(int place) {
    static_assert(max_seats == 6, "each seat but the winner's needs a text here");
    PARLOR_ASSERT(place >= 1 && place < max_seats);
    switch (place) {
        case 1: return msg("First to leave the game");
        case 2: return msg("Second to leave the game");
        case 3: return msg("Third to leave the game");
        case 4: return msg("Fourth to leave the game");
        default: return msg("Fifth to leave the game");
    }
}

}  // namespace

Codec::Codec(const Setup& setup, std::shared_ptr<const Json> data, std::shared_ptr<const Edition> edition)
    : data_(std::move(data)),
      edition_(std::move(edition)),
      rules_{edition_->board, to_options(setup.options)} {}

Codec Codec::for_new_game(const Setup& setup, const Field* /*position*/) {
    auto [data, edition] = edition_with_theme(setup.theme);
    return {setup, std::move(data), std::move(edition)};
}

Codec Codec::for_saved_game(const Setup& setup, const Field& data) {
    auto [copy, edition] = saved_edition(data, setup.theme);
    return {setup, std::move(copy), std::move(edition)};
}

std::vector<Standing> Codec::standings(const State& state) const {
    std::vector<Standing> all;
    for (const Seat seat : ranking(rules_, state)) {
        const Player& player = state.players[seat];
        if (player.bankrupt()) {
            all.push_back({seat, msg_in("final standing", "Out"), place_of_leaving(player.out_order)});
            continue;
        }
        const Buildings built = buildings_on(rules_, state, player.deeds);
        all.push_back({seat, msg("Worth {amount}", {{"amount", dollars(net_worth(rules_, state, seat))}}),
                       listed({msg("{amount} in cash", {{"amount", dollars(player.cash)}}),
                               counted_deeds(player.deeds.size()), counted_houses(built.houses),
                               counted_hotels(built.hotels)})});
    }
    return all;
}

}  // namespace parlor::monopoly
