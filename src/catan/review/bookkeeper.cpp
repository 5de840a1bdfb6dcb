#include "catan/review/bookkeeper.hpp"

#include <algorithm>
#include <numbers>
#include <optional>
#include <utility>

#include "catan/table/layout.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {
namespace {

constexpr float hex_width = std::numbers::sqrt3_v<float>;

PerSeat<int> discards_on(Roll roll, const Rules& rules, const PublicState& state) {
    PerSeat<int> due;
    if (roll.sum() != robber_roll) return due;
    for (const Seat seat : state.everyone())
        due[seat] = discard_due(rules.options, state.players[seat].hand_size);
    return due;
}

review::Yield yield_of(Roll roll, const Rules& rules, const State& state) {
    State after = state;
    apply(rules, after, roll);
    review::Yield yield{.lost = discards_on(roll, rules, state)};
    for (const Seat seat : state.everyone())
        yield.gained[seat] = after.players[seat].hand_size - state.players[seat].hand_size;
    return yield;
}

}  // namespace

Bookkeeper::Bookkeeper(const Rules& rules, const Theme& /*theme*/, review::Story& story)
    : rules_(rules), heat_(story.heat) {
    story.wording = {
        .worth = story.finished ? msg("Points") : msg("Points in plain sight"),
        .gained = msg("Cards harvested"),
        .lost = msg("Discarded on a 7"),
        .luck = msg("Each roll is compared with the average of all the rolls that could have come."),
        .heat = msg("This shows how many cards each hex gave out.")};
    heat_ = {review::Heat::Shape::hex, layout::land_height};
    for (const Hex hex : rules_.grid().hexes()) {
        const glm::vec2 centre = layout::centre(rules_.grid()[hex].at);
        const Tile& tile = rules.island[hex];
        heat_.places.push_back({hex_label(tile), {centre.x, centre.y}, {hex_width, 2}, tile.yields()});
    }
}

void Bookkeeper::list_yields(const State& state, std::vector<review::Yield>& yields) const {
    if (state.prompt() != Prompt::dice) return;
    std::array<std::optional<review::Yield>, 13> by_sum;
    for (const int id : RollSet::all() - state.rolls_used) {
        const Roll roll = roll_with_id(id);
        std::optional<review::Yield>& yield = by_sum.at(roll.sum());
        if (!yield) yield = yield_of(roll, rules_, state);
        yields.push_back(*yield);
    }
}

void Bookkeeper::hear(const Event& event, const PublicState& after) {
    if (const auto* rolled = std::get_if<event::Rolled>(&event)) {
        yield_.lost = discards_on(rolled->roll, rules_, after);
    } else if (const auto* harvest = std::get_if<event::Produced>(&event)) {
        if (!after.opening) book(*harvest, after);
    }
}

void Bookkeeper::book(const event::Produced& harvest, const PublicState& after) {
    for (const Seat seat : after.everyone()) {
        const Player& player = after.players[seat];
        // In a shortage, less is given than the buildings claim.
        Cards given = harvest.gains[seat];
        yield_.gained[seat] += given.size();
        for (const Hex hex : harvest.hexes) {
            const CornerSet corners = rules_.grid()[hex].corners;
            const Resource kind = rules_.island[hex].resource();
            const int claim = (player.settlements & corners).size() + 2 * (player.cities & corners).size();
            const int count = std::min<int>(claim, given[kind]);
            given -= Cards::of(kind, count);
            heat_.places.at(static_cast<std::size_t>(hex)).earned[seat] += count;
        }
    }
}

review::Yield Bookkeeper::take_yield(const State& /*after*/) {
    return std::exchange(yield_, {});
}

}  // namespace parlor::catan
