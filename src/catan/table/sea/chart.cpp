#include "catan/table/sea/chart.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "catan/table/layout.hpp"
#include "catan/table/sea/coast.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

constexpr float usual_pitch = 51;
/// The sea that the room's table and lamp hold at their own size.
constexpr glm::vec2 usual_sea_reach{8.2F, 6};
/// A board that is this deep for its width fills a wide window's free area both ways.
constexpr float filling_aspect = 1.2F;
/// A board that is this deep for its width reaches below six seats' chips, so the tray may lie under them.
constexpr float deep_aspect = 1.1F;
/// The share of the board's reach by which it may then stick out to the left.
constexpr float tray_overhang = 0.46F;
/// With its walls, in die edges.
constexpr glm::vec2 tray_reach{dice::tray_width / 2 + 0.45F, dice::tray_depth / 2 + 0.45F};

Area between(glm::vec2 low, glm::vec2 high) {
    return {(low + high) / 2.0F, (high - low) / 2.0F};
}

Area holding(const std::vector<glm::vec2>& points) {
    glm::vec2 low = points.front();
    glm::vec2 high = low;
    for (const glm::vec2 point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return between(low, high);
}

float distance_to(const Area& area, glm::vec2 point) {
    return glm::length(glm::max(glm::abs(point - area.centre) - area.reach, 0.0F));
}

Area area_of(const scene::TrayPlace& tray) {
    return {tray.centre, tray_reach * tray.die_edge};
}

/// A large island that is wide leaves height to spare, which a steeper view gives to its hexes.
float pitch_for(const Area& land) {
    const float wide = scene::share_of(land.reach.x / land.reach.y, 1.05F, 1.25F);
    return usual_pitch + std::round(7 * wide * scene::share_of(remoteness_of(land), 1.2F, 1.5F));
}

/// What must be in sight, as the points of the table that it stands on or hides.
std::vector<glm::vec2> outline_of(const Grid& grid, const std::vector<Berth>& berths) {
    std::vector<glm::vec2> points;
    for (const Corner corner : grid.corners()) {
        // A city stands on it.
        for (const glm::vec2 offset : {glm::vec2{-0.3F, 0.3F}, {0.3F, 0.3F}, {0, -0.85F}})
            points.push_back(layout::centre(grid, corner) + offset);
    }
    for (const Berth& berth : berths) {
        for (const glm::vec2 offset : {glm::vec2{-0.3F, 0.05F}, {0.3F, 0.05F}, {0, -1.2F}})
            points.push_back(berth.at + berth.size * offset);
    }
    if (points.empty()) points = {{-1, -1}, {1, 1}};
    return points;
}

/// The narrowest rectangle from `far` to `near` whose near edge is as wide on the screen as the points are.
Area fitted_round(const std::vector<glm::vec2>& points, float far, float near, float pitch) {
    // The camera's distance for each unit of reach is about this, between a wide window and a narrow one.
    constexpr float distance_a_reach = 4.9F;
    const Area plain = holding(points);
    Area area = between({plain.low().x, far}, {plain.high().x, near});
    for (int round = 0; round < 6; ++round) {
        const float distance = distance_a_reach * std::max(area.reach.x, area.reach.y / filling_aspect);
        float left = 0;
        float right = 0;
        for (const glm::vec2 point : points) {
            const float behind = (near - point.y) * std::cos(glm::radians(pitch));
            const float aside = (point.x - area.centre.x) * distance / (distance + behind);
            left = std::min(left, aside);
            right = std::max(right, aside);
        }
        area.centre.x += (left + right) / 2;
        area.reach.x = (right - left) / 2;
    }
    return area;
}

bool is_clear_for(const Area& tray, const Grid& grid, const std::vector<Berth>& berths) {
    // This holds two beaches, and some water between them.
    constexpr float channel = 0.8F;
    for (const Corner corner : grid.corners()) {
        if (distance_to(tray, layout::centre(grid, corner)) < channel) return false;
    }
    if (distance_from_tiles(grid, tray.centre) < 0.5F) return false;
    return std::ranges::all_of(berths, [&](const Berth& berth) {
        return distance_to(tray, berth.middle()) > 0.2F + 0.58F * berth.size;
    });
}

/// Lays the tray toward the near left corner, and lets the view reach only as much nearer as that takes.
Area frame_with_tray(Chart& chart, const Grid& grid) {
    constexpr float step = 0.1F;
    const std::vector<glm::vec2> points = outline_of(grid, chart.berths);
    const Area plain = holding(points);
    chart.tray.die_edge = 0.27F * std::pow(chart.remoteness, 0.55F);
    const glm::vec2 reach = area_of(chart.tray).reach;
    for (int drop = 0;; ++drop) {
        const Area view = fitted_round(points, plain.low().y,
                                       plain.high().y + step * static_cast<float>(drop), chart.extent.pitch);
        const bool deep = view.reach.y >= deep_aspect * view.reach.x;
        const float room =
            deep ? (1 + tray_overhang) * std::max(view.reach.x, view.reach.y / filling_aspect) : view.reach.x;
        for (int slide = 0; step * static_cast<float>(slide) <= room / 2; ++slide) {
            chart.tray.centre = {view.centre.x - room + reach.x + step * static_cast<float>(slide),
                                 view.high().y - reach.y + (deep ? 0.27F * chart.remoteness : 0)};
            if (is_clear_for(area_of(chart.tray), grid, chart.berths)) return view;
        }
    }
}

/// Finds open water for the sea's ornaments, and keeps each from the next.
class OpenWater {
public:
    /// A place may be up to `leeway` from the one that is wished for.
    OpenWater(const Grid& grid, const Chart& chart, float leeway)
        : grid_(grid), sea_(chart.sea), leeway_(leeway) {
        if (const std::optional<Area> tray = chart.tray_area())
            taken_.push_back({tray->centre, tray->reach + 0.4F});
        for (const Berth& berth : chart.berths)
            taken_.push_back({berth.middle(), glm::vec2{0.55F * berth.size}});
    }

    std::optional<glm::vec2> take(glm::vec2 wish, float radius) {
        // The tries wind outward by the golden angle, and so cover the water evenly.
        for (int tried = 0; 0.15 * std::sqrt(tried) <= leeway_; ++tried) {
            const auto count = static_cast<float>(tried);
            const glm::vec2 at =
                wish + 0.15F * std::sqrt(count) * glm::vec2{std::cos(2.4F * count), std::sin(2.4F * count)};
            if (!is_open(at, radius)) continue;
            taken_.push_back({at, glm::vec2{radius}});
            return at;
        }
        return std::nullopt;
    }

private:
    bool is_open(glm::vec2 at, float radius) const {
        return distance_to({sea_.centre, sea_.reach - radius - 0.2F}, at) == 0 &&
               distance_from_tiles(grid_, at) > radius + 0.6F &&
               std::ranges::all_of(taken_, [&](const Area& area) { return distance_to(area, at) > radius; });
    }

    const Grid& grid_;
    Area sea_;
    float leeway_;
    std::vector<Area> taken_;
};

/// They stand round `view`, where perspective leaves the screen free.
void add_ornaments(Chart& chart, const Grid& grid, const Area& view, float leeway) {
    OpenWater water(grid, chart, leeway);
    const auto wish = [&](glm::vec2 share) { return view.centre + share * view.reach; };
    chart.compass = water.take(wish({1.1F, -0.55F}), chart.compass_size() / 2);
    for (const glm::vec2 share : {glm::vec2{-1.28F, 0.2F}, {1.02F, 0.42F}, {-1.03F, -0.68F}}) {
        const std::optional<glm::vec2> rocks = water.take(wish(share), 0.45F);
        if (!rocks) continue;
        chart.skerries.push_back(*rocks);
        if (chart.gulls.size() < 2) chart.gulls.push_back(*rocks + glm::vec2{0, 0.2F});
    }
    if (const std::optional<glm::vec2> round = water.take(wish({-0.22F, -0.86F}), 0.3F))
        chart.gulls.push_back(*round);
}

}  // namespace

std::optional<Area> Chart::tray_area() const {
    return tray.die_edge > 0 ? std::optional(area_of(tray)) : std::nullopt;
}

Area bounds_of(const Grid& grid) {
    std::vector<glm::vec2> corners;
    for (const Corner corner : grid.corners()) corners.push_back(layout::centre(grid, corner));
    return corners.empty() ? Area{{}, {1, 1}} : holding(corners);
}

float remoteness_of(const Area& land) {
    const glm::vec2 times_classic = (land.reach + 1.0F) / glm::vec2{5.34F, 5};
    return std::max({times_classic.x, times_classic.y, 0.8F});
}

Chart chart_of(const Island& island, std::optional<Area> canvas) {
    const Grid& grid = island.grid();
    const Area land = canvas ? Area{canvas->centre, canvas->reach - 2.0F} : bounds_of(grid);
    Chart chart{.remoteness = remoteness_of(land)};
    chart.berths = berths_of(island, std::clamp(std::pow(chart.remoteness, 0.7F), 1.0F, 1.6F));
    chart.extent.pitch = pitch_for(land);
    Area view;
    if (canvas) {
        chart.sea = *canvas;
        view = {canvas->centre, canvas->reach - 0.3F};
    } else {
        view = frame_with_tray(chart, grid);
        // The sea fills a wide window's height, whichever way the island is long.
        const float depth = std::max(view.reach.y, filling_aspect * view.reach.x);
        const float beside = std::max(1.72F * depth / filling_aspect, 1.25F * view.reach.x + 2);
        chart.sea = {view.centre + glm::vec2{0, 0.03F * depth},
                     {std::min(beside, view.reach.x + 7), std::min(1.15F * depth, view.reach.y + 4)}};
        chart.sea.reach.x = std::max(chart.sea.reach.x, view.centre.x - area_of(chart.tray).low().x + 1);
        add_ornaments(chart, grid, view, 2.5F * chart.remoteness);
    }
    const glm::vec2 times_usual = chart.sea.reach / usual_sea_reach;
    chart.extent.reach = view.reach;
    chart.extent.centre = view.centre;
    chart.extent.lamp = {chart.sea.centre, std::max(times_usual.x, times_usual.y)};
    return chart;
}

}  // namespace parlor::catan
