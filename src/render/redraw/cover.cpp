#include "render/redraw/cover.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace parlor::render {
namespace {

constexpr float far_away = std::numeric_limits<float>::max();
/// Smaller shapes hide too little to be worth drawing around.
constexpr float least_panel_pixels = 12'000;
/// A panel fills this share of its bounding box. No star or disc fills so much.
constexpr float least_panel_share = 0.95F;
/// This inset clears most of a rounded corner.
constexpr int corner_pixels = 4;

/// The least and greatest x of the outline at this height.
glm::vec2 span_at(const Outline& outline, float y) {
    glm::vec2 span{far_away, -far_away};
    for (std::size_t at = 0; at < outline.size(); ++at) {
        const glm::vec2 from = outline[at];
        const glm::vec2 to = outline[(at + 1) % outline.size()];
        if ((from.y <= y) == (to.y <= y)) continue;
        const float x = std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
        span = {std::min(span[0], x), std::max(span[1], x)};
    }
    return span;
}

Region panel_inside(const Outline& outline) {
    glm::vec2 low{far_away};
    glm::vec2 high{-far_away};
    float twice_area = 0;
    for (std::size_t at = 0; at < outline.size(); ++at) {
        const glm::vec2 next = outline[(at + 1) % outline.size()];
        twice_area += outline[at].x * next.y - next.x * outline[at].y;
        low = glm::min(low, next);
        high = glm::max(high, next);
    }
    const float area = std::abs(twice_area) / 2;
    if (area < least_panel_pixels || area < least_panel_share * (high.x - low.x) * (high.y - low.y))
        return {};
    constexpr glm::ivec2 inset{0, corner_pixels};
    return covered_part({glm::ivec2(low) + inset, glm::ivec2(high) - inset}, outline);
}

}  // namespace

Region covered_part(const Region& band, const Outline& outline) {
    // A pixel is spared all round, for the rasteriser's rounding.
    const glm::vec2 below = span_at(outline, static_cast<float>(band.from.y - 1));
    const glm::vec2 above = span_at(outline, static_cast<float>(band.to.y + 1));
    const float left = std::max({below[0] + 1, above[0] + 1, static_cast<float>(band.from.x)});
    const float right = std::min({below[1] - 1, above[1] - 1, static_cast<float>(band.to.x)});
    if (left >= right) return {};
    return {{std::ceil(left), band.from.y}, {std::floor(right), band.to.y}};
}

Outline outline_of(const Box& flat, const glm::mat4& to_clip, glm::ivec2 size) {
    const auto [low, high] = flat;
    const auto corner = [&](float x, float z) { return to_clip * glm::vec4{x, flat.low.y, z, 1}; };
    const std::array corners{corner(low.x, low.z), corner(high.x, low.z), corner(high.x, high.z),
                             corner(low.x, high.z)};
    Outline outline;
    const auto add = [&](const glm::vec4& clip) {
        outline.push_back((glm::vec2(clip) / clip.w + 1.0F) / 2.0F * glm::vec2(size));
    };
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const glm::vec4& from = corners[at];
        const glm::vec4& to = corners[(at + 1) % corners.size()];
        // These are how far each lies beyond the near plane.
        const float from_depth = from.z + from.w;
        const float to_depth = to.z + to.w;
        if (from_depth >= 0) add(from);
        if ((from_depth >= 0) != (to_depth >= 0))
            add(glm::mix(from, to, from_depth / (from_depth - to_depth)));
    }
    return outline;
}

std::vector<Region> opaque_regions(const Overlay& overlay, glm::ivec2 size) {
    std::vector<Region> found;
    for (const Overlay::Batch& batch : overlay.batches) {
        const std::span indices = std::span(overlay.indices).subspan(batch.first_index, batch.index_count);
        const auto vertex = [&](std::size_t at) {
            return overlay.vertices[batch.first_vertex + indices[at]];
        };
        const auto place = [&](std::size_t at) {
            return glm::vec2{vertex(at).position.x, static_cast<float>(size.y) - vertex(at).position.y};
        };
        // A plain fill takes all of its colour from one white texel.
        const auto solid = [&](std::size_t at) {
            return (vertex(at).rgba & vertex(at + 1).rgba & vertex(at + 2).rgba) >> 24U == 0xFF &&
                   vertex(at).uv == vertex(at + 1).uv && vertex(at).uv == vertex(at + 2).uv;
        };
        // Shapes are filled as fans.
        for (std::size_t first = 0, next = 3; first < indices.size(); first = next, next += 3) {
            if (!solid(first)) continue;
            Outline outline{place(first), place(first + 1), place(first + 2)};
            for (; next < indices.size() && indices[next] == indices[first] &&
                   indices[next + 1] == indices[next - 1] && solid(next);
                 next += 3)
                outline.push_back(place(next + 2));
            const Region panel = clipped(panel_inside(outline), clip_of(batch, size));
            if (!panel.empty()) found.push_back(panel);
        }
    }
    return found;
}

std::vector<Region> without(std::span<const Region> regions, const Region& hole) {
    std::vector<Region> left;
    for (const Region& region : regions) {
        const auto [low, high] = clipped(hole, region);
        if (!hole.meets(region)) {
            left.push_back(region);
            continue;
        }
        const auto [from, to] = region;
        for (const Region& part :
             {Region{from, {low.x, to.y}}, Region{{high.x, from.y}, to},
              Region{{low.x, from.y}, {high.x, low.y}}, Region{{low.x, high.y}, {high.x, to.y}}}) {
            if (!part.empty()) left.push_back(part);
        }
    }
    return left;
}

}  // namespace parlor::render
