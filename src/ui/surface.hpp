// The interface as the program's main loop sees it: input goes in, and each frame gives triangles.
#pragma once

#include <memory>

#include "render/assets.hpp"
#include "ui/input_event.hpp"
#include "ui/kit.hpp"

namespace parlor::ui {

/// The limits of the scale, in pixels a unit. Between the two, the window's size decides.
struct ScaleRange {
    float least = 1;
    float most = 4;

    bool operator==(const ScaleRange&) const = default;
};

class Surface {
public:
    /// The catalog must outlive it.
    Surface(render::Assets& assets, const Catalog& catalog);
    ~Surface();

    Kit& kit() { return *kit_; }
    const Kit& kit() const { return *kit_; }

    void begin_frame(glm::ivec2 pixels, float seconds);
    void end_frame(render::Overlay& overlay);
    /// Whether more frames are needed to use up input or finish a transition.
    bool busy() const;
    /// Whether any enabled widget was clicked in this frame.
    bool anything_clicked() const;

    /// The scale takes effect in the next frame, up to `largest_scale`.
    void set_scale(ScaleRange scale);
    void set_reduced_motion(bool on);

    /// Events are used up a press or a release a frame, so that none is lost however slow frames are.
    void queue(const InputEvent& event);
    bool has_input() const;
    /// Until this is called, text fields copy and paste only among themselves.
    void set_clipboard(Clipboard clipboard);
    /// Adds real time that the frames leave out, which still counts between one press and the next.
    void let_time_pass(float seconds);

private:
    std::unique_ptr<Kit> kit_;
};

}  // namespace parlor::ui
