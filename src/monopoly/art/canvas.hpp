// Drawing into an image with Cairo.
#pragma once

#include <cairo.h>

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "monopoly/art/box.hpp"
#include "monopoly/art/color.hpp"
#include "monopoly/art/text.hpp"
#include "monopoly/rules/theme.hpp"
#include "render/handle.hpp"
#include "render/image.hpp"

namespace parlor::monopoly::art {

/// Shapes gather into one path, which fill, stroke or clip then uses up.
class Canvas {
public:
    /// A transparent image that shows `view`, in whose units everything is drawn.
    Canvas(int width, int height, Box view);

    Canvas& rectangle(Box box, float corner_radius = 0);
    Canvas& circle(glm::vec2 centre, float radius);
    Canvas& polyline(std::span<const glm::vec2> points);
    Canvas& segment(glm::vec2 from, glm::vec2 to);

    void fill(Color color);
    void stroke(Color color, float width);
    /// Confines all later drawing.
    void clip();

    /// Centres the text in the box, and shrinks it to stay inside.
    void text(std::string_view text, Box box, const TextStyle& style);
    /// Draws the theme's own picture or assets/art/NAME.png, as large as fits the box. No name draws nothing.
    void picture(const Theme& theme, const std::string& name, Box box);

    render::Image finish() &&;

private:
    using Surface = render::Handle<cairo_surface_t, cairo_surface_destroy>;

    /// Pixels in Cairo's premultiplied format, and the surface that borrows them.
    struct Sheet {
        explicit Sheet(render::Image pixels);

        render::Image image;
        Surface surface;
    };

    void use(Color color);
    const Sheet& load(const Theme& theme, const std::string& name);

    Sheet sheet_;
    std::map<std::string, Sheet> pictures_;
    render::Handle<cairo_t, cairo_destroy> cairo_;
};

}  // namespace parlor::monopoly::art
