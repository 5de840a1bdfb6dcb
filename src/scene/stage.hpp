#pragma once

#include "audio/mixer.hpp"
#include "render/assets.hpp"
#include "scene/camera.hpp"
#include "scene/room.hpp"
#include "text/language.hpp"

namespace parlor::scene {

/// The height of the table top. A board's printed face is at 0.
inline constexpr float table_height = -0.16F;

/// What every game shares: the table, the camera and the sound.
class Stage {
public:
    Stage(render::Assets& assets, audio::Mixer& mixer, Language language);

    render::Assets& assets() { return assets_; }
    audio::Mixer& mixer() { return mixer_; }
    /// For the panels, and for what is printed on a board.
    const Language& language() const { return language_; }
    void set_language(Language language) { language_ = std::move(language); }
    Camera& camera() { return camera_; }
    const Camera& camera() const { return camera_; }

    /// The clock of ambient motion, in seconds. It stands still where such motion is off.
    float ambient_time() const { return ambient_time_; }
    /// The clock of ambient motion in Layer::effect, which costs so little that any machine runs it.
    float effect_time() const { return effect_time_; }
    /// Moves both clocks on.
    void pass_ambient_time(float seconds) {
        ambient_time_ += seconds;
        pass_effect_time(seconds);
    }
    void pass_effect_time(float seconds) { effect_time_ += seconds; }
    /// Whether a board has its theme's miniatures, or is plain.
    bool miniatures() const { return miniatures_; }
    void set_miniatures(bool on) { miniatures_ = on; }

    /// Plays a cue from a place on the table, as the viewer would hear it.
    void play(std::string_view cue, glm::vec2 at, float gain = 1);
    /// Plays it from the middle of the table.
    void play(std::string_view cue) { play(cue, camera_.extent().lamp.centre); }

    /// Adds the table under what is in the list, and points the camera.
    void draw(render::DrawList& list) const;
    /// The soft dark patch where a piece meets what it stands on. It fades as the piece rises by `lift`.
    void draw_contact_shadow(render::DrawList& list, glm::vec3 at, float radius, float lift = 0) const;
    void draw_ring(render::DrawList& list, glm::vec3 at, float radius, glm::vec4 color) const;

private:
    render::Assets& assets_;
    audio::Mixer& mixer_;
    Language language_;
    Camera camera_;
    float ambient_time_ = 0;
    float effect_time_ = 0;
    bool miniatures_ = true;
    Room room_;
    render::TextureId blob_;
    render::TextureId ring_;
};

}  // namespace parlor::scene
