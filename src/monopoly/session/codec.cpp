#include "monopoly/session/codec.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "monopoly/session/options.hpp"
#include "monopoly/session/themes.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {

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
            constexpr std::array<const char*, max_seats> ordinals{"", "First", "Second", "Third"};
            all.push_back({seat, "Out", fmt::format("{} to leave the game", ordinals.at(player.out_order))});
            continue;
        }
        const Buildings built = buildings_on(rules_, state, player.deeds);
        all.push_back({seat, "Worth " + dollars_text(net_worth(rules_, state, seat)),
                       fmt::format("{} in cash, {}, {}, {}", dollars_text(player.cash),
                                   counted(player.deeds.size(), "deed"), counted(built.houses, "house"),
                                   counted(built.hotels, "hotel"))});
    }
    return all;
}

}  // namespace parlor::monopoly
