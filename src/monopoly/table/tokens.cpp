#include "monopoly/table/tokens.hpp"

#include <cmath>

#include "monopoly/art/layout.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly {
namespace {

using scene::above;

constexpr float lone_size = 0.76F;
constexpr float crowded_size = 0.49F;
constexpr float hop_height = 0.42F;

/// Along the two outer edges of the jail square, from its outer corner.
glm::vec2 visitor_spot(int slot) {
    constexpr std::array<glm::vec2, max_seats> steps{{{0, 0}, {0.53F, 0}, {0, -0.53F}, {1.06F, 0}}};
    const float middle = layout::track_half - (layout::square_depth - layout::cell_size) / 2;
    return glm::vec2{-middle, middle} + steps.at(slot);
}

/// Toward the outer edge, which leaves a street's buildings and most of its name in sight.
glm::vec2 standing_spot(Square square) {
    if (square == jail_square) return visitor_spot(0);
    return layout::centre(square) + layout::outward(square) * (layout::is_corner(square) ? 0 : 0.4F);
}

TokenPose resting_pose(const State& state, Seat seat) {
    const Player& player = state.players[seat];
    int slot = 0;
    int crowd = 0;
    for (int at = 0; at < state.seats; ++at) {
        const Player& other = state.players[seat_at(at)];
        if (other.bankrupt() || other.square != player.square || other.in_jail != player.in_jail) continue;
        slot += at < index(seat) ? 1 : 0;
        ++crowd;
    }
    if (player.bankrupt()) return {above(standing_spot(player.square))};
    if (player.square == jail_square && !player.in_jail) return {above(visitor_spot(slot)), crowded_size};
    const glm::vec2 spot = player.in_jail ? layout::cell_centre : standing_spot(player.square);
    if (crowd == 1) return {above(spot), lone_size};

    const bool roomy = layout::is_corner(player.square) && !player.in_jail;
    const float size = roomy ? lone_size * 0.9F : crowded_size;
    const float across = slot % 2 == 0 ? -0.51F : 0.51F;
    const float inward =
        (slot < 2 ? 0.0F : 1.04F) - (layout::is_corner(player.square) ? (crowd > 2 ? 0.52F : 0) : 0.25F);
    return {above(spot +
                  size * (layout::forward(player.square) * across - layout::outward(player.square) * inward)),
            size};
}

TokenPose blend(const TokenPose& from, const TokenPose& to, float share, float height) {
    return {glm::mix(from.at, to.at, share) + glm::vec3{0, height * scene::arc(share), 0},
            std::lerp(from.size, to.size, share)};
}

TokenPose hopping_pose(const Moment& moment, const event::Moved& move) {
    const int count = std::abs(move.steps);
    const auto stop = [&](int hop) {
        if (hop == 0) return resting_pose(moment.before, move.seat);
        if (hop >= count) return resting_pose(moment.after, move.seat);
        return TokenPose{
            above(standing_spot((move.from + (move.steps < 0 ? -hop : hop) + square_count) % square_count)),
            lone_size};
    };
    const float hops = hops_by(moment, moment.time);
    const auto done = static_cast<int>(hops);
    return blend(stop(done), stop(done + 1), hops - static_cast<float>(done),
                 count > 12 ? hop_height / 2 : hop_height);
}

}  // namespace

float hops_by(const Moment& moment, float time) {
    return static_cast<float>(std::abs(std::get<event::Moved>(moment.event).steps)) *
           scene::share_of(time, 0, moment.timing.contact);
}

TokenPose token_pose(const State& shown, const Moment* moment, Seat seat) {
    if (moment == nullptr) return resting_pose(shown, seat);
    if (const auto* move = showing<event::Moved>(moment); move != nullptr && move->seat == seat) {
        return hopping_pose(*moment, *move);
    }
    const TokenPose from = resting_pose(moment->before, seat);
    const TokenPose to = resting_pose(moment->after, seat);
    const float share = scene::share_of(moment->time, 0, moment->timing.contact);
    if (const auto* fall = showing<event::WentBankrupt>(moment); fall != nullptr && fall->seat == seat) {
        const float gone =
            scene::ease(scene::share_of(moment->time, moment->timing.end - 0.4F, moment->timing.end));
        const float size = from.size * (1 - gone);
        const float lean = 1.45F * share * share;
        return {from.at + glm::vec3{0, size / 2 * std::sin(lean), 0}, size, lean};
    }
    if (const auto* end = showing<event::GameOver>(moment); end != nullptr && end->winner == seat) {
        const float bounces = 4 * scene::share_of(moment->time, 0, moment->timing.end);
        return blend(to, to, bounces - std::floor(bounces), 2 * hop_height);
    }
    // Whoever else changes place shuffles over, or, on the way to jail, flies.
    const bool is_jailed = moment->before.players[seat].in_jail != moment->after.players[seat].in_jail;
    return blend(from, to, scene::ease(share),
                 is_jailed ? hop_height + 0.15F * glm::distance(from.at, to.at) : 0);
}

}  // namespace parlor::monopoly
