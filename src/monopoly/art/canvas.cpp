#include "monopoly/art/canvas.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "core/files.hpp"
#include "parlor/core/error.hpp"
#include "render/text/glyph_drawing.hpp"

namespace parlor::monopoly::art {
namespace {

constexpr double quarter_turn = std::numbers::pi / 2;
constexpr int longest_side = 16384;

render::Image blank(int width, int height) {
    if (std::min(width, height) < 1 || std::max(width, height) > longest_side) {
        throw Error("art", msg("cannot paint a picture of {width} by {height} pixels",
                               {{"width", width}, {"height", height}}));
    }
    return {width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height)};
}

render::Image decode_own(const Theme& theme, const std::string& name) {
    const auto found = theme.pictures.find(name);
    if (found == theme.pictures.end())
        throw Error("art", msg("the theme has no picture called {name}", {{"name", name}}));
    return render::decode_png(found->second, name);
}

}  // namespace

Canvas::Sheet::Sheet(render::Image pixels)
    : image(std::move(pixels)),
      surface(cairo_image_surface_create_for_data(image.pixels.data(), CAIRO_FORMAT_ARGB32, image.width,
                                                  image.height, 4 * image.width)) {}

Canvas::Canvas(int width, int height, Box view)
    : sheet_(blank(width, height)), cairo_(cairo_create(sheet_.surface.get())) {
    cairo_t* const cairo = cairo_.get();
    cairo_scale(cairo, static_cast<double>(width) / view.size.x, static_cast<double>(height) / view.size.y);
    cairo_translate(cairo, -view.top_left().x, -view.top_left().y);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
}

Canvas& Canvas::rectangle(Box box, float corner_radius) {
    cairo_t* const cairo = cairo_.get();
    const glm::vec2 low = box.top_left() + corner_radius;
    const glm::vec2 high = box.top_left() + box.size - corner_radius;
    if (corner_radius == 0) {
        cairo_rectangle(cairo, low.x, low.y, box.size.x, box.size.y);
        return *this;
    }
    cairo_new_sub_path(cairo);
    double angle = 0;
    for (const glm::vec2 pivot : {high, {low.x, high.y}, low, {high.x, low.y}}) {
        cairo_arc(cairo, pivot.x, pivot.y, corner_radius, angle, angle + quarter_turn);
        angle += quarter_turn;
    }
    cairo_close_path(cairo);
    return *this;
}

Canvas& Canvas::circle(glm::vec2 centre, float radius) {
    cairo_new_sub_path(cairo_.get());
    cairo_arc(cairo_.get(), centre.x, centre.y, radius, 0, 4 * quarter_turn);
    return *this;
}

Canvas& Canvas::polyline(std::span<const glm::vec2> points) {
    cairo_new_sub_path(cairo_.get());
    for (const glm::vec2 point : points) cairo_line_to(cairo_.get(), point.x, point.y);
    return *this;
}

Canvas& Canvas::segment(glm::vec2 from, glm::vec2 to) {
    return polyline(std::array{from, to});
}

void Canvas::fill(Color color) {
    use(color);
    cairo_fill(cairo_.get());
}

void Canvas::stroke(Color color, float width) {
    use(color);
    cairo_set_line_width(cairo_.get(), width);
    cairo_stroke(cairo_.get());
}

void Canvas::clip() {
    cairo_clip(cairo_.get());
}

void Canvas::text(std::string_view text, Box box, const TextStyle& style) {
    cairo_t* const cairo = cairo_.get();
    const Paragraph paragraph = fit_text(text, box.size, style);
    const float cap_height = render::metrics_of(style.typeface).cap_height;
    const float height = (paragraph.shaped.lines.size() - 1.0F) * style.leading + cap_height;
    float baseline = cap_height - height / 2;
    use(style.color);
    for (const render::ShapedLine& line : paragraph.shaped.lines) {
        cairo_save(cairo);
        cairo_translate(cairo, box.centre.x, box.centre.y);
        cairo_scale(cairo, paragraph.size * style.squeeze, paragraph.size);
        cairo_translate(cairo, -line.width / 2, baseline);
        render::draw_glyphs(cairo, line.glyphs);
        cairo_restore(cairo);
        baseline += style.leading;
    }
}

void Canvas::picture(const Theme& theme, const std::string& name, Box box) {
    if (name.empty()) return;
    cairo_t* const cairo = cairo_.get();
    const Sheet& source = load(theme, name);
    const glm::vec2 size(source.image.width, source.image.height);
    const float scale = std::min(box.size.x / size.x, box.size.y / size.y);

    cairo_save(cairo);
    cairo_translate(cairo, box.centre.x, box.centre.y);
    cairo_scale(cairo, scale, scale);
    cairo_translate(cairo, -size.x / 2, -size.y / 2);
    cairo_set_source_surface(cairo, source.surface.get(), 0, 0);
    // Bilinear is several times as fast as Cairo's default, and as good down to half size.
    cairo_matrix_t to_pixels;
    cairo_get_matrix(cairo, &to_pixels);
    if (to_pixels.xx >= 0.5) cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

render::Image Canvas::finish() && {
    if (const cairo_status_t status = cairo_status(cairo_.get()); status != CAIRO_STATUS_SUCCESS) {
        throw Error("art", msg("cannot paint a picture: {cause}",
                               {{"cause", verbatim(cairo_status_to_string(status))}}));
    }
    cairo_surface_finish(sheet_.surface.get());
    return render::from_premultiplied(std::move(sheet_.image));
}

void Canvas::use(Color color) {
    cairo_set_source_rgba(cairo_.get(), color.r, color.g, color.b, color.a);
}

const Canvas::Sheet& Canvas::load(const Theme& theme, const std::string& name) {
    if (const auto known = pictures_.find(name); known != pictures_.end()) return known->second;
    render::Image image = is_own_picture(name)
                              ? decode_own(theme, name)
                              : render::load_png(resource_path("assets/art/" + name + ".png"));
    return pictures_.emplace(name, render::to_premultiplied(std::move(image))).first->second;
}

}  // namespace parlor::monopoly::art
