#include "monopoly/table/scene/tokens.hpp"

#include <cmath>

#include "monopoly/art/layout.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly {
namespace {

using scene::above;

constexpr float lone_size = 0.7F;
constexpr float crowded_size = 0.49F;
constexpr float hop_height = 0.42F;

/// Visitors stand along the two outer edges of the jail square, from its outer corner.
glm::vec2 visitor_spot(int slot) {
    constexpr std::array<glm::vec2, max_seats> steps{{{0, 0}, {0.53F, 0}, {0, -0.53F}, {1.06F, 0}}};
    const float middle = layout::track_half - (layout::square_depth - layout::cell_size) / 2;
    return glm::vec2{-middle, middle} + steps.at(slot);
}

/// A token stands on the kerb, or on a corner's picture, which leaves the square's name in sight.
glm::vec2 standing_spot(Square square) {
    if (square == jail_square) return visitor_spot(0);
    return layout::centre(square) +
           (layout::is_corner(square) ? glm::vec2{0, -0.22F} : layout::outward(square) * 0.86F);
}

TokenPose resting_pose(const TableView& state, Seat seat) {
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
    const glm::vec2 spot =
        player.in_jail ? layout::cell_centre - glm::vec2{0, 0.1F} : standing_spot(player.square);
    if (crowd == 1) return {above(spot), lone_size};

    const bool roomy = layout::is_corner(player.square) && !player.in_jail;
    const float size = roomy ? lone_size * 0.85F : crowded_size;
    const float across = slot % 2 == 0 ? -0.51F : 0.51F;
    const float inward = (slot < 2 ? 0.0F : 1.04F) - (crowd <= 2                         ? 0
                                                      : layout::is_corner(player.square) ? 0.52F
                                                                                         : 0.2F);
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

TokenPose cage_pose(const TableView& shown, const Moment* moment, Seat seat) {
    const bool was_in = (moment != nullptr ? moment->before : shown).players[seat].in_jail;
    const bool is_in = (moment != nullptr ? moment->after : shown).players[seat].in_jail;
    if (!was_in && !is_in) return {};
    if (was_in && is_in) return token_pose(shown, moment, seat);
    const float share = scene::share_of(moment->time, 0, moment->timing.contact);
    const float lowered = is_in ? scene::share_of(share, 0.6F, 1) : 1 - scene::share_of(share, 0, 0.6F);
    const TokenPose cell = resting_pose(is_in ? moment->after : moment->before, seat);
    return {cell.at + glm::vec3{0, 2.4F * (1 - lowered * lowered), 0},
            cell.size * scene::share_of(lowered, 0, 0.3F)};
}

TokenPose token_pose(const TableView& shown, const Moment* moment, Seat seat) {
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
    // A prisoner lands before the cage does.
    const bool arrives = is_jailed && moment->after.players[seat].in_jail;
    return blend(from, to, scene::ease(arrives ? scene::share_of(share, 0, 0.75F) : share),
                 is_jailed ? hop_height + 0.15F * glm::distance(from.at, to.at) : 0);
}

}  // namespace parlor::monopoly
