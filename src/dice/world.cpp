#include "dice/world.hpp"

#include <btBulletDynamicsCommon.h>

#include <algorithm>

namespace parlor::dice {
namespace {

constexpr float gravity = 60;
constexpr float wall_half = 20;  // Thick and tall, so that no die tunnels through or flies over.
constexpr float quietest_impulse = 1.5F;
constexpr float loudest_impulse = 24;
constexpr float shortest_gap_seconds = 0.03F;

struct Surface {
    Impact::With kind;
    float friction;
    float restitution;
};
constexpr Surface floor_surface{Impact::With::floor, 1, 0.71F};
constexpr Surface wall_surface{Impact::With::wall, 0, 1};
constexpr Surface die_surface{Impact::With::die, 0.5F, 0.7F};

btVector3 to_bullet(const glm::vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

/// Bullet's default pools take megabytes and most of a throw's time to set up.
btDefaultCollisionConstructionInfo small_pools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 32;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 32;
    return info;
}

}  // namespace

struct World::Bullet {
    btBoxShape block{{wall_half, wall_half, wall_half}};
    btBoxShape cube{{0.5F, 0.5F, 0.5F}};
    std::vector<std::unique_ptr<btRigidBody>> bodies;
    btDefaultCollisionConfiguration configuration{small_pools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
    std::vector<btRigidBody*> dice;
    float seconds = 0;

    btRigidBody& add(btBoxShape& shape, float mass, const Pose& pose, Surface surface) {
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape);
        shape.calculateLocalInertia(mass, info.m_localInertia);
        const glm::quat& turn = pose.rotation;
        info.m_startWorldTransform =
            btTransform(btQuaternion(turn.x, turn.y, turn.z, turn.w), to_bullet(pose.position));
        info.m_friction = surface.friction;
        info.m_restitution = surface.restitution;
        btRigidBody& body = *bodies.emplace_back(std::make_unique<btRigidBody>(info));
        body.setUserIndex(static_cast<int>(surface.kind));
        world.addRigidBody(&body);
        return body;
    }
};

World::World(const Launches& launches) : bullet_(std::make_unique<Bullet>()) {
    Bullet& bullet = *bullet_;
    bullet.world.setGravity({0, -gravity, 0});
    bullet.add(bullet.block, 0, {{0, -wall_half, 0}}, floor_surface);
    for (const float side : {-1.0F, 1.0F}) {
        bullet.add(bullet.block, 0, {{side * (tray_width / 2 + wall_half), 0, 0}}, wall_surface);
        bullet.add(bullet.block, 0, {{0, 0, side * (tray_depth / 2 + wall_half)}}, wall_surface);
    }
    for (const Launch& launch : launches) {
        btRigidBody& die = bullet.add(bullet.cube, 1, launch.pose, die_surface);
        die.setDamping(0.05F, 0.1F);
        die.setActivationState(DISABLE_DEACTIVATION);
        die.setLinearVelocity(to_bullet(launch.velocity));
        die.setAngularVelocity(to_bullet(launch.spin));
        bullet.dice.push_back(&die);
    }
}

World::~World() = default;

void World::step(std::vector<Impact>& impacts) {
    Bullet& bullet = *bullet_;
    bullet.world.stepSimulation(step_seconds, 0);
    bullet.seconds += step_seconds;

    for (int at = 0; at < bullet.dispatcher.getNumManifolds(); ++at) {
        const btPersistentManifold& touch = *bullet.dispatcher.getManifoldByIndexInternal(at);
        float impulse = 0;
        for (int point = 0; point < touch.getNumContacts(); ++point) {
            impulse += touch.getContactPoint(point).getAppliedImpulse();
        }
        if (impulse < quietest_impulse) continue;
        // One body is always a die, which has the highest index; the other says what it hit.
        const auto with = static_cast<Impact::With>(
            std::min(touch.getBody0()->getUserIndex(), touch.getBody1()->getUserIndex()));
        if (!impacts.empty() && impacts.back().with == with &&
            bullet.seconds - impacts.back().seconds < shortest_gap_seconds) {
            continue;
        }
        impacts.push_back({.with = with,
                           .seconds = bullet.seconds,
                           .strength = std::min(impulse / loudest_impulse, 1.0F),
                           .x = touch.getContactPoint(0).getPositionWorldOnA().x()});
    }
}

Poses World::poses() const {
    Poses poses;
    for (const btRigidBody* die : bullet_->dice) {
        const btTransform& transform = die->getWorldTransform();
        const btVector3& place = transform.getOrigin();
        const btQuaternion turn = transform.getRotation();
        poses.push_back({{place.x(), place.y(), place.z()}, {turn.w(), turn.x(), turn.y(), turn.z()}});
    }
    return poses;
}

bool World::at_rest() const {
    return std::ranges::all_of(bullet_->dice, [](const btRigidBody* die) {
        return die->getLinearVelocity().length() < 0.05F && die->getAngularVelocity().length() < 0.1F;
    });
}

}  // namespace parlor::dice
