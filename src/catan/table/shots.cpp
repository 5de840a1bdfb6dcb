#include "catan/table/shots.hpp"

#include "catan/table/layout.hpp"
#include "core/overloaded.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

using scene::Interest;
using scene::Shot;

/// A shot aims at about the middle of a house.
constexpr float subject_height = layout::land_height + 0.2F;
/// The camera stands toward the nearer shore, by this many degrees at the island's side.
constexpr float yaw_at_side = 28;
/// Two hexes that are farther apart than this need the whole island.
constexpr float widest_harvest = 3.6F;

Shot look_at(const scene::Extent& island, glm::vec2 place, float reach, Interest interest, float seconds) {
    const glm::vec3 subject = scene::above(place, subject_height);
    const float aside = (place.x - island.centre.x) / island.reach.x;
    const float yaw = std::clamp(yaw_at_side * aside + std::copysign(8.0F, aside), -27.0F, 27.0F);
    return {Shot::Kind::place, interest, subject, subject, seconds, reach, yaw, 35};
}

Shot of_flight(const scene::Extent& island, const Grid& grid, const event::RobberMoved& flight,
               float seconds) {
    Shot shot = look_at(island, layout::centre(grid, flight.to), 2.2F, Interest::notable, seconds);
    shot.kind = Shot::Kind::travel;
    shot.from = scene::above(layout::centre(grid, flight.from), subject_height);
    return shot;
}

/// The hexes that yield, if anyone gains from them and one shot can hold them.
std::optional<Shot> of_harvest(const scene::Extent& island, const Grid& grid, const event::Produced& harvest,
                               float seconds) {
    if (harvest.hexes.empty() || std::ranges::all_of(harvest.gains.values, &Cards::empty))
        return std::nullopt;
    glm::vec2 low = layout::centre(grid, *harvest.hexes.begin());
    glm::vec2 high = low;
    for (const Hex hex : harvest.hexes) {
        low = glm::min(low, layout::centre(grid, hex));
        high = glm::max(high, layout::centre(grid, hex));
    }
    const float span = glm::distance(low, high);
    if (span > widest_harvest) return std::nullopt;
    return look_at(island, (low + high) / 2.0F, 1.8F + 0.3F * span, Interest::routine, seconds);
}

Shot of_victory(const scene::Extent& island, float seconds) {
    Shot shot = look_at(island, island.centre, 0.72F * std::max(island.reach.x, island.reach.y),
                        Interest::climax, seconds);
    shot.yaw = -28;
    shot.swing = 18;
    return shot;
}

}  // namespace

void film(scene::Camera& camera, const scene::DiceTray& tray, const GameInfo& game, const Moment& moment,
          float earlier) {
    if (!moment.begins(earlier)) return;
    const Grid& grid = game.grid();
    const scene::Extent& island = camera.extent();
    scene::Director& director = camera.director();
    const float seconds = moment.timing.end + moment.timing.tail;
    const auto offer = [&](glm::vec2 place, float reach, Interest interest) {
        director.offer(look_at(island, place, reach, interest, seconds));
    };
    std::visit(
        Overloaded{
            [&](const event::Rolled&) { director.offer(tray.shot_of(*moment.thrown, seconds)); },
            [&](const event::Produced& e) {
                const std::optional<Shot> shot = of_harvest(island, grid, e, seconds);
                shot ? director.offer(*shot) : director.release();
            },
            [&](const event::RobberMoved& e) { director.offer(of_flight(island, grid, e, seconds)); },
            [&](const event::Stolen&) {
                offer(layout::centre(grid, moment.after.robber), 1.6F, Interest::notable);
            },
            [&](const event::RoadBuilt& e) { offer(layout::centre(grid, e.edge), 1.9F, Interest::routine); },
            [&](const event::SettlementBuilt& e) {
                // The opening's settlements are free, and come too fast to be filmed one by one.
                offer(layout::centre(grid, e.corner), 1.7F,
                      e.paid.empty() ? Interest::routine : Interest::notable);
            },
            [&](const event::CityBuilt& e) {
                offer(layout::centre(grid, e.corner), 1.4F, Interest::notable);
            },
            [&](const event::AwardMoved&) { director.release(); },
            [&](const event::GameOver&) { director.offer(of_victory(island, seconds)); }, [](const auto&) {}},
        moment.event);
}

}  // namespace parlor::catan
