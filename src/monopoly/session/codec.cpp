#include "monopoly/session/codec.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "monopoly/session/options.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

/// Points at something that lives for ever, without owning it.
template <class T>
std::shared_ptr<const T> borrow(const T& value) {
    return {std::shared_ptr<void>{}, &value};
}

}  // namespace

Codec::Codec(const Setup& setup)
    : data_(borrow(standard_edition_json())),
      edition_(borrow(standard_edition())),
      rules_{edition_->board, to_options(setup.options)} {}

Codec::Codec(const Setup& setup, const Field& data)
    : data_(std::make_shared<Json>(data.json())),
      edition_(std::make_shared<Edition>(read_edition(data))),
      rules_{edition_->board, to_options(setup.options)} {}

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
        all.push_back(
            {seat, "Worth " + dollars(net_worth(rules_, state, seat)),
             fmt::format("{} in cash, {}, {}, {}", dollars(player.cash), counted(player.deeds.size(), "deed"),
                         counted(built.houses, "house"), counted(built.hotels, "hotel"))});
    }
    return all;
}

}  // namespace parlor::monopoly
