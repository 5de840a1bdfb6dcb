#include "scene/director.hpp"

#include <array>
#include <cmath>

#include "scene/motion.hpp"

namespace parlor::scene {
namespace {

/// How shots are spaced, in seconds.
struct Rhythm {
    float before_routine;  ///< How long the whole board is shown first.
    float before_notable;
    float least_hold;
    float linger;  ///< After the action.
};
constexpr Rhythm watching_rhythm{
    .before_routine = 3.6F, .before_notable = 2, .least_hold = 2.1F, .linger = 1};
constexpr Rhythm playing_rhythm{
    .before_routine = 14, .before_notable = 3, .least_hold = 1.6F, .linger = 0.5F};

/// A shorter shot could not be taken in.
constexpr float shortest_shot = 1.3F;
constexpr float longest_shot = 7;
constexpr float quiet_after_input = 4;
/// A hand that rests on the mouse moves it less than this.
constexpr float deliberate_travel = 24;
/// The dice look alike in every turn, so they wait for this many other shots, or for a longer rest.
constexpr int shots_between_dice = 3;
constexpr float longer_rest = 2.5F;

constexpr float push_in_seconds = 0.8F;
constexpr float pull_back_seconds = 0.7F;
constexpr float degrees_a_second = 110;
/// A glide that turned farther, or took less time, would whip the table round. It is a cut instead.
constexpr float widest_turn = 36;
constexpr float shortest_glide = 0.4F;
/// What is left of a glide when a person is asked ends within this, before anyone could react.
constexpr float last_moment = 0.15F;
/// A held shot creeps in by this share of its reach.
constexpr float creep = 0.12F;
constexpr float creep_seconds = 3;

/// Yaw and pitch, which keep one shot from being the twin of the last.
constexpr std::array<glm::vec2, 5> variations{{{0, 0}, {-7, 4}, {6, -2}, {-3, -3}, {8, 3}}};

/// It starts and stops with no jerk.
constexpr float smoother(float share) {
    return share * share * share * (share * (6 * share - 15) + 10);
}

Framing between(const Framing& from, const Framing& to, float share) {
    return {glm::mix(from.subject, to.subject, share), std::lerp(from.reach, to.reach, share),
            std::lerp(from.yaw, to.yaw, share), std::lerp(from.pitch, to.pitch, share),
            std::lerp(from.closeness, to.closeness, share)};
}

}  // namespace

Framing Director::Take::framing() const {
    if (!tracks) {
        const float way = glm::distance(shot.from, shot.to);
        return {shot.subject_at(0.75F), shot.reach + 0.1F * way, shot.yaw, shot.pitch, 1};
    }
    // The camera comes to rest a little after its subject.
    const float along = ease(share_of(acted, -0.2F * shot.seconds, 1.15F * shot.seconds));
    const float crept = 1 - std::exp(-held / creep_seconds);
    return {shot.subject_at(along), shot.reach * (1 + creep / 2 - creep * crept),
            shot.yaw - std::copysign(shot.swing * creep_seconds * crept, shot.yaw), shot.pitch, 1};
}

void Director::set_filming(bool on) {
    filming_ = on;
    if (on) return;
    take_.reset();
    glide_.reset();
    rested_ = 0;
}

bool Director::in_sight(glm::vec3 place) const {
    return take_ && glm::distance(place, take_->shot.to) < take_->shot.reach;
}

bool Director::wants(const Shot& shot) const {
    if (!filming_ || audience_.asked_in < shortest_shot) return false;
    if (shot.interest == Interest::climax) return rested_ >= 0;
    if (take_) {
        const Shot& present = take_->shot;
        const bool closer_look = in_sight(shot.to) && shot.reach < present.reach;
        if (closer_look && take_->tracks && shot.interest == Interest::notable) return true;
        const bool leads_on = present.kind == Shot::Kind::dice && shot.kind == Shot::Kind::travel;
        return (shot.interest > present.interest && !in_sight(shot.to)) ||
               (leads_on && audience_.only_watches);
    }
    const Rhythm& rhythm = audience_.only_watches ? watching_rhythm : playing_rhythm;
    if (shot.interest == Interest::notable) return rested_ >= rhythm.before_notable;
    const bool too_soon = shot.kind == Shot::Kind::dice && shots_since_dice_ < shots_between_dice;
    return rested_ >= rhythm.before_routine * (too_soon ? longer_rest : 1);
}

void Director::offer(const Shot& shot) {
    if (!wants(shot)) return attend({shot.to.x, shot.to.z}, shot.seconds);
    const bool pushes_on = take_ && take_->tracks && in_sight(shot.to);
    if (!take_ || pushes_on || take_->held >= shortest_shot) return begin(shot);
    take_->next = shot;
    take_->next_began = take_->acted;
}

void Director::begin(Shot shot) {
    if (in_sight(shot.to)) {
        shot.yaw = now_.yaw;
    } else {
        const glm::vec2 variation = variations.at(shots_taken_ % variations.size());
        shot.yaw += variation[0];
        shot.pitch += variation[1];
    }
    ++shots_taken_;
    shots_since_dice_ = shot.kind == Shot::Kind::dice ? 0 : shots_since_dice_ + 1;
    // From close by, another part of the table would only be a blur on the way.
    const bool glides =
        gliding_ && std::abs(shot.yaw - now_.yaw) <= widest_turn && (!take_ || in_sight(shot.to));
    glide_.reset();
    if (glides) glide_ = {now_, push_in_seconds};
    take_ = {.shot = shot, .tracks = gliding_, .action_ends = shot.seconds};
    rested_ = 0;
}

void Director::attend(glm::vec2 place, float seconds) {
    if (!in_sight(above(place))) return release();
    take_->action_ends = std::max(take_->action_ends, take_->acted + seconds);
}

void Director::release() {
    if (take_ && take_->shot.interest != Interest::climax) take_->released = true;
}

void Director::notice_input(float travel, bool pressed) {
    if (take_) take_->pointer_travel += travel;
    if (resting() || !(pressed || (take_ && take_->pointer_travel > deliberate_travel))) return;
    take_.reset();
    glide_.reset();
    rested_ = -quiet_after_input;
}

void Director::give_way() {
    if (take_) glide_.reset();
    take_.reset();
    hurry_home(0);
}

void Director::hurry_home(float seconds) {
    if (!glide_ || glide_->seconds * (1 - glide_->share) <= std::max(seconds, last_moment)) return;
    if (glide_->share < 0.6F && seconds < shortest_glide) return glide_.reset();
    glide_->seconds = std::max(seconds, last_moment) / (1 - glide_->share);
}

float Director::return_seconds() const {
    return gliding_ ? pull_back_seconds + std::abs(now_.yaw) / degrees_a_second : 0;
}

bool Director::is_over(const Take& take) const {
    if (audience_.asked_in == 0 || take.held > longest_shot) return true;
    const Rhythm& rhythm = audience_.only_watches ? watching_rhythm : playing_rhythm;
    const bool played_out = (take.acted - take.action_ends) / audience_.speed >= rhythm.linger;
    // What comes of a throw must not be missed.
    const float least_hold = take.shot.kind == Shot::Kind::dice ? shortest_shot : rhythm.least_hold;
    return (take.held >= least_hold && (take.released || played_out)) ||
           (take.held >= shortest_shot && audience_.asked_in <= return_seconds());
}

Framing Director::update(float seconds, const Framing& board) {
    if (take_) {
        take_->held += seconds;
        take_->acted += seconds * audience_.speed;
        if (take_->next && take_->held >= shortest_shot && audience_.asked_in >= shortest_shot) {
            const float missed = take_->acted - take_->next_began;
            begin(*take_->next);
            take_->acted = missed;
        }
        if (is_over(*take_)) {
            take_.reset();
            glide_.reset();
            if (gliding_) glide_ = {now_, return_seconds()};
        }
    } else if (filming_) {
        rested_ += seconds;
    }
    if (!take_) hurry_home(audience_.asked_in);
    if (glide_) glide_->share += seconds / glide_->seconds;
    if (glide_ && glide_->share >= 1) glide_.reset();

    const Framing goal = take_ ? take_->framing() : board;
    now_ = glide_ ? between(glide_->from, goal, smoother(glide_->share)) : goal;
    return now_;
}

}  // namespace parlor::scene
