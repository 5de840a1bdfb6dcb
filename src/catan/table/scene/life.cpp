#include "catan/table/scene/life.hpp"

#include <glm/common.hpp>

#include <cmath>

#include "catan/table/scene/props.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

constexpr int puffs_a_chimney = 5;
constexpr float puff_seconds = 4.5F;
constexpr float grazing_seconds = 9;

glm::mat4 swaying(const Mover& tree, float time) {
    const float lean = 0.055F * std::sin(1.3F * time) + 0.025F * std::sin(2.9F * time);
    return glm::rotate(scene::placed(tree.at), lean, {0.3F, 0, 1}) *
           scene::placed({}, glm::vec3{1}, tree.turn);
}

/// A sheep bends to the grass and then ambles round, and between the two is still, which costs no drawing.
glm::mat4 grazing(const Mover& sheep, float time) {
    const float round = std::floor(time / grazing_seconds);
    const float share = time / grazing_seconds - round;
    const float bent =
        scene::ease(scene::share_of(share, 0, 0.06F)) - scene::ease(scene::share_of(share, 0.55F, 0.61F));
    const float walked = scene::share_of(share, 0.78F, 1);
    const float turn = sheep.turn + 0.8F * std::sin(2.1F * (round + scene::ease(walked)));
    const float trot = 0.008F * scene::arc(glm::fract(5 * walked));
    return glm::rotate(scene::placed(sheep.at, glm::vec3{1}, turn) * scene::placed({0.02F, trot, 0}),
                       -0.36F * bent, {0, 0, 1});
}

}  // namespace

glm::vec3 Mover::top() const {
    switch (kind) {
        case Kind::tree: return at + glm::vec3{0, 0.36F, 0};
        case Kind::sheep: return at + glm::vec3{0, 0.12F, 0};
        case Kind::sails: return at + glm::vec3{0, 0.2F, 0};
        default: return at;
    }
}

IslandLife::IslandLife(scene::Stage& stage)
    : stage_(stage),
      tree_(island_model(stage.assets(), "tree")),
      sheep_(island_model(stage.assets(), "sheep")),
      sails_(island_model(stage.assets(), "sails")),
      quad_(stage.assets().quad()),
      puff_(island_picture(stage.assets(), "puff")) {}

void IslandLife::draw(render::DrawList& list, const Mover& mover) const {
    // Each thing keeps a time of its own, so that no two move in step.
    const float clock = mover.kind == Mover::Kind::smoke ? stage_.effect_time() : stage_.ambient_time();
    const float time = clock + 100 + 7.3F * mover.at.x + 4.1F * mover.at.z;
    switch (mover.kind) {
        case Mover::Kind::tree: tree_.draw(list, swaying(mover, time)); break;
        case Mover::Kind::sheep: sheep_.draw(list, grazing(mover, time)); break;
        case Mover::Kind::sails: {
            const glm::mat4 hub =
                glm::rotate(scene::placed(mover.at, glm::vec3{1}, mover.turn), -0.3F, {1, 0, 0});
            sails_.draw(list, glm::rotate(hub, 0.6F * time, {0, 0, 1}));
            break;
        }
        case Mover::Kind::smoke: draw_smoke(list, mover.at, time); break;
    }
}

void IslandLife::draw_smoke(render::DrawList& list, glm::vec3 chimney, float time) const {
    for (int puff = 0; puff < puffs_a_chimney; ++puff) {
        const float age = glm::fract(time / puff_seconds + static_cast<float>(puff) / puffs_a_chimney);
        const glm::vec3 drift{0.09F * age * age + 0.02F * std::sin(7 * age), 0.03F + 0.36F * age, 0};
        const float opacity = 0.85F * scene::share_of(age, 0, 0.1F) * (1 - age);
        list.items.push_back({quad_,
                              {.color = {0.95F, 0.93F, 0.9F, opacity}, .texture = puff_},
                              scene::placed(chimney + drift, glm::vec3{0.1F + 0.2F * age}, 2 * age),
                              render::Layer::effect});
    }
}

}  // namespace parlor::catan
