#include "monopoly/table/scene/confetti.hpp"

#include <cmath>

#include "monopoly/art/layout.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

struct Burst {
    glm::vec2 from;
    float share;  ///< How much of its life has passed.
    float reach;
    int scraps;
    std::array<glm::vec4, 3> colors;
};

void draw_burst(render::DrawList& list, render::MeshId quad, const Burst& burst) {
    if (burst.share <= 0 || burst.share >= 1) return;
    constexpr float golden_angle = 2.39996F;
    const float thrown = 1 - std::pow(1 - burst.share, 3.0F);
    const float size = 0.2F * (1 - scene::share_of(burst.share, 0.75F, 1));
    for (int scrap = 0; scrap < burst.scraps; ++scrap) {
        const auto count = static_cast<float>(scrap);
        const float out = std::sqrt((count + 0.5F) / static_cast<float>(burst.scraps));
        const glm::vec2 way{std::cos(golden_angle * count), std::sin(golden_angle * count)};
        const float height = burst.reach * (1.3F - 0.6F * out) * (thrown - burst.share * burst.share);
        const float flutter = 0.15F + 0.45F * std::abs(std::sin(count + 14 * burst.share));
        list.items.push_back(
            {quad,
             {.color = burst.colors.at(scrap % burst.colors.size())},
             scene::placed(scene::above(burst.from + way * (burst.reach * out * thrown), height),
                           {size, 1, size * flutter}, count + 7 * burst.share * way.x),
             render::Layer::effect});
    }
}

}  // namespace

void draw_confetti(render::DrawList& list, render::MeshId quad, const GameInfo& game, const Moment& moment) {
    const glm::vec4 gold = render::linear(0xFFD166);
    const float share = scene::share_of(moment.time, 0, moment.timing.end);
    if (const auto* group = showing<event::GroupCompleted>(&moment)) {
        const std::array colors{gold, render::linear(game.group(group->square).color),
                                scene::seat_tint(game.seating[group->seat])};
        float start = 0;
        for (const Square street : game.rules.board.group_of(group->square)) {
            draw_burst(
                list, quad,
                {layout::centre(street), scene::share_of(share, start, start + 0.75F), 1.3F, 18, colors});
            start += 0.12F;
        }
    } else if (const auto* end = showing<event::GameOver>(&moment)) {
        const std::array colors{gold, render::linear(0xFFFFFF), scene::seat_tint(game.seating[end->winner])};
        float start = 0;
        for (const glm::vec2 from :
             {layout::centre(moment.after.players[end->winner].square), {-2.6F, 0.5F}, {2.6F, 0.5F}}) {
            draw_burst(list, quad, {from, scene::share_of(share, start, start + 0.7F), 3.2F, 45, colors});
            start += 0.15F;
        }
    }
}

}  // namespace parlor::monopoly
