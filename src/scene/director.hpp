#pragma once

#include <glm/vec2.hpp>

#include <limits>
#include <optional>

#include "scene/shot.hpp"

namespace parlor::scene {

/// Who is looking at the table.
struct Audience {
    static constexpr float never = std::numeric_limits<float>::infinity();

    bool only_watches = false;  ///< Nobody at the screen has a turn to wait for.
    float speed = 1;
    float asked_in = never;  ///< The seconds until a person must decide, where that is known.
};

/// Chooses among the shots that a game offers, holds each, and brings the whole board back in time.
class Director {
public:
    void follow(const Audience& audience) { audience_ = audience; }
    /// Without gliding, every change of shot is a cut, and the camera stands still between cuts.
    void set_gliding(bool on) { gliding_ = on; }
    /// While it is off, no shot is taken.
    void set_filming(bool on);

    /// The action of this shot begins now. It is taken if the last one is long enough ago.
    void offer(const Shot& shot);
    /// Something happens at this place for so long. A shot stays for it if it is in sight, and else ends.
    void attend(glm::vec2 place, float seconds);
    /// Something happens that needs the whole board, so a shot ends as soon as it has been seen.
    void release();
    /// The player has moved the pointer so far, in interface units, or has pressed something.
    void notice_input(float travel, bool pressed);
    /// The table waits for a person, who must have the whole board.
    void give_way();

    /// Moves time on. `board` is the view between shots.
    Framing update(float seconds, const Framing& board);
    /// Whether the camera is back on the whole board.
    bool resting() const { return !take_ && !glide_; }

private:
    struct Take {
        Shot shot;
        bool tracks = false;    ///< It follows its subject, or else frames the whole of the way.
        float held = 0;         ///< In real seconds.
        float acted = 0;        ///< In seconds of the game's normal speed.
        float action_ends = 0;  ///< Likewise.
        bool released = false;
        float pointer_travel = 0;
        std::optional<Shot> next;  ///< It waits until this one has been seen.
        float next_began = 0;      ///< What `acted` was when its action began.

        Framing framing() const;
    };

    struct Glide {
        Framing from;
        float seconds = 0;
        float share = 0;
    };

    bool wants(const Shot& shot) const;
    bool in_sight(glm::vec3 place) const;
    void begin(Shot shot);
    bool is_over(const Take& take) const;
    float return_seconds() const;
    void hurry_home(float seconds);

    Audience audience_;
    bool gliding_ = true;
    bool filming_ = true;
    std::optional<Take> take_;
    std::optional<Glide> glide_;
    Framing now_;
    float rested_ = 0;  ///< Since the last shot ended. It starts below 0 after the player has broken one off.
    int shots_taken_ = 0;
    int shots_since_dice_ = 0;
};

}  // namespace parlor::scene
