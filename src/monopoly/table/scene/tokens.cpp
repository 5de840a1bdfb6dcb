#include "monopoly/table/scene/tokens.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "monopoly/art/box.hpp"
#include "monopoly/art/layout.hpp"
#include "monopoly/table/cues.hpp"
#include "scene/hud_areas.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly {
namespace {

using scene::above;

constexpr float lone_size = 0.8F;
constexpr float hop_height = 0.5F;

/// Where each of a crowd stands, with the edges of its room at 1 and -1.
const std::vector<glm::vec2>& formation(int crowd) {
    static const std::array<std::vector<glm::vec2>, scene::most_seats_shown> formations{
        {{{0, 0}},
         {{-1, 1}, {1, -1}},
         {{-1, 1}, {1, 1}, {0, -1}},
         {{-1, 1}, {1, 1}, {-1, -1}, {1, -1}},
         {{-1, 1}, {1, 1}, {-1, -1}, {1, -1}, {0, 0}},
         {{-1, 1}, {1, 1}, {-1, -1}, {1, -1}, {0, 0.9F}, {0, -0.9F}}}};
    return formations.at(crowd - 1);
}

/// The crowd is as large as it can be in `room` without touching.
TokenPose pose_within(art::Box room, int slot, int crowd, float largest = lone_size) {
    constexpr float elbow_room = 1.04F;
    const std::vector<glm::vec2>& places = formation(crowd);
    const auto place = [&](int at, float size) {
        // A formation's longest row lies along the room's longer side.
        const glm::vec2 way =
            room.size.x < room.size.y ? glm::vec2{places.at(at).y, places.at(at).x} : places.at(at);
        return room.centre + way * (room.size - size) / 2.0F;
    };
    float size = std::min({largest, room.size.x, room.size.y});
    for (int one = 0; one < crowd; ++one) {
        for (int other = 0; other < one; ++other) {
            while (glm::distance(place(one, size), place(other, size)) < elbow_room * size) size -= 0.01F;
        }
    }
    return {above(place(slot, size)), size};
}

/// Visitors stand along the two outer edges of the jail square, from its outer corner.
TokenPose visitor_pose(int slot, int crowd) {
    constexpr std::array<glm::vec2, scene::most_seats_shown> steps{
        {{0, 0}, {0, -1}, {1, 0}, {2, 0}, {0, -2}, {3, 0}}};
    constexpr float middle = layout::track_half - (layout::square_depth - layout::cell_size) / 2;
    const float step = crowd <= 4 ? 0.68F : 0.48F;
    return {above(glm::vec2{-middle, middle} + step * steps.at(slot)), step - 0.02F};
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
    if (player.bankrupt()) return {crowd_pose(player.square, false, 0, 1).at};
    return crowd_pose(player.square, player.in_jail, slot, crowd);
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
        return crowd_pose((move.from + (move.steps < 0 ? -hop : hop) + square_count) % square_count, false, 0,
                          1);
    };
    const float hops = hops_by(moment, moment.time);
    const auto done = static_cast<int>(hops);
    return blend(stop(done), stop(done + 1), hops - static_cast<float>(done),
                 count > 15 ? hop_height / 2 : hop_height);
}

}  // namespace

float hops_by(const Moment& moment, float time) {
    const auto& move = std::get<event::Moved>(moment.event);
    return static_cast<float>(std::abs(move.steps)) *
           scene::share_of(time, wait_before(move), moment.timing.contact);
}

TokenPose crowd_pose(Square square, bool in_jail, int slot, int crowd) {
    PARLOR_ASSERT(slot >= 0 && slot < crowd && crowd <= scene::most_seats_shown);
    if (in_jail) return pose_within({layout::jail_centre, {0.94F, 0.68F}}, slot, crowd);
    if (square == jail_square) return visitor_pose(slot, crowd);
    // A crowd keeps to a corner's picture, in pieces low enough to leave both its print and the rent behind
    // it in sight.
    constexpr float corner_crowd_size = 0.52F;
    if (layout::is_corner(square) && crowd > 1)
        return pose_within({layout::centre(square) + 0.28F * art::top, {1.76F, 1.04F}}, slot, crowd,
                           corner_crowd_size);
    if (layout::is_corner(square)) return {above(layout::centre(square)), lone_size};
    const bool in_row = layout::outward(square).x == 0;
    return pose_within({layout::standing_centre(square), in_row ? glm::vec2{1, 0.88F} : glm::vec2{0.84F, 1}},
                       slot, crowd);
}

float gate_opening(const Moment* moment) {
    if (showing<event::Jailed>(moment) == nullptr && showing<event::Released>(moment) == nullptr) return 0;
    const float share = scene::share_of(moment->time, 0, moment->timing.contact);
    return scene::ease(scene::share_of(share, 0, 0.3F)) - scene::share_of(share, 0.8F, 1);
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
    // A prisoner lands before the gate shuts.
    const bool arrives = is_jailed && moment->after.players[seat].in_jail;
    return blend(from, to, scene::ease(arrives ? scene::share_of(share, 0, 0.75F) : share),
                 is_jailed ? hop_height + 0.15F * glm::distance(from.at, to.at) : 0);
}

}  // namespace parlor::monopoly
