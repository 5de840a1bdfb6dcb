#include "render/gl/kept_overlay.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cstddef>
#include <span>

namespace parlor::render {
namespace {

constexpr int tile_pixels = 32;

/// The value must have no padding.
template <class T>
std::uint64_t digest(const T& value) {
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(&value), sizeof value});
}

constexpr std::uint64_t chained(std::uint64_t earlier, std::uint64_t next) {
    return earlier * 0x9E3779B97F4A7C15U + next;
}

}  // namespace

KeptOverlay::KeptOverlay(const Assets& source, GpuAssets& assets) : source_(source), assets_(assets) {
    geometry_.bind();
    gl::Geometry::attribute(0, 2, GL_FLOAT, sizeof(Overlay::Vertex), offsetof(Overlay::Vertex, position));
    gl::Geometry::attribute(1, 2, GL_FLOAT, sizeof(Overlay::Vertex), offsetof(Overlay::Vertex, uv));
    gl::Geometry::attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Overlay::Vertex), offsetof(Overlay::Vertex, rgba));
}

void KeptOverlay::update(const Frame& frame) {
    if (sheet_.size != frame.size) {
        sheet_ = {frame.size, 0};
        tiles_.clear();
    }
    const Regions stale = find_changes(frame);
    if (stale.empty()) return;
    glBindFramebuffer(GL_FRAMEBUFFER, sheet_.framebuffer);
    glViewport(0, 0, frame.size.x, frame.size.y);
    geometry_.bind();
    gl::upload(GL_ARRAY_BUFFER, frame.overlay.vertices, GL_STREAM_DRAW);
    for (const Region& region : stale.all()) {
        {
            const gl::Scissor scissor(region);
            glClearColor(0, 0, 0, 0);
            glClear(GL_COLOR_BUFFER_BIT);
            draw_held(frame);
        }
        draw_interface(frame.overlay, region);
    }
}

std::vector<Region> KeptOverlay::drawn_regions() const {
    const glm::ivec2 count = (sheet_.size + tile_pixels - 1) / tile_pixels;
    std::vector<Region> regions;
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x) {
            const int first = x;
            while (x < count.x && tiles_[y * count.x + x] != 0) ++x;
            if (x == first) continue;
            const Region run{glm::ivec2{first, y} * tile_pixels, glm::ivec2{x, y + 1} * tile_pixels};
            const auto below = std::ranges::find_if(regions, [&](const Region& region) {
                return region.from.x == run.from.x && region.to == glm::ivec2{run.to.x, run.from.y};
            });
            if (below == regions.end()) {
                regions.push_back(run);
            } else {
                below->to = run.to;
            }
        }
    }
    return regions;
}

Regions KeptOverlay::find_changes(const Frame& frame) {
    const glm::ivec2 count = (frame.size + tile_pixels - 1) / tile_pixels;
    std::vector<std::uint64_t> tiles(static_cast<std::size_t>(count.x) * count.y);
    const auto stamp = [&](const Region& region, std::uint64_t mark) {
        if (region.empty()) return;
        for (int y = region.from.y / tile_pixels; y * tile_pixels < region.to.y; ++y) {
            for (int x = region.from.x / tile_pixels; x * tile_pixels < region.to.x; ++x)
                tiles[y * count.x + x] = chained(tiles[y * count.x + x], mark);
        }
    };
    for (const Item& item : frame.scene.items) {
        if (item.layer != Layer::held) continue;
        const glm::mat4 to_clip = frame.scene.view_projection * item.transform;
        stamp(project(assets_.bounds(item.mesh), to_clip, frame.size),
              chained(
                  chained(digest(to_clip), digest(item.material.color)),
                  digest(std::array{static_cast<int>(item.mesh), static_cast<int>(item.material.texture)})));
    }

    const Overlay& overlay = frame.overlay;
    triangles_.resize(overlay.indices.size() / 3);
    for (const Overlay::Batch& batch : overlay.batches) {
        const Region clip = clip_of(batch, frame.size);
        const std::uint64_t look =
            chained(chained(digest(clip), digest(batch.texture)), source_[batch.texture].revision);
        for (int at = batch.first_index; at < batch.first_index + batch.index_count; at += 3) {
            const auto vertex = [&](int corner) {
                return overlay.vertices[batch.first_vertex + overlay.indices[at + corner]];
            };
            const std::array corners{vertex(0), vertex(1), vertex(2)};
            const auto& [a, b, c] = corners;
            Region& region = triangles_[at / 3];
            region =
                clipped(region_of(glm::min(a.position, glm::min(b.position, c.position)),
                                  glm::max(a.position, glm::max(b.position, c.position)) + 1.0F, frame.size),
                        clip);
            stamp(region, chained(look, digest(corners)));
        }
    }

    Regions stale;
    for (int at = 0; at < std::ssize(tiles); ++at) {
        if (!tiles_.empty() && tiles_[at] == tiles[at]) continue;
        const glm::ivec2 from = glm::ivec2{at % count.x, at / count.x} * tile_pixels;
        stale.add({from, glm::min(from + tile_pixels, frame.size)});
    }
    tiles_ = std::move(tiles);
    return stale;
}

void KeptOverlay::draw_held(const Frame& frame) {
    gl::set_blending(gl::Blending::held);
    for (const Item& item : frame.scene.items) {
        if (item.layer != Layer::held) continue;
        print_.use();
        print_.set("to_clip", frame.scene.view_projection * item.transform);
        print_.set("base_color", item.material.color);
        assets_.bind(item.material.texture, Filter::trilinear);
        assets_.draw(item.mesh);
    }
}

void KeptOverlay::draw_interface(const Overlay& overlay, const Region& region) {
    std::vector<std::uint16_t> indices;
    std::vector<Overlay::Batch> batches;
    for (Overlay::Batch batch : overlay.batches) {
        const auto first = static_cast<int>(indices.size());
        for (int at = batch.first_index; at < batch.first_index + batch.index_count; at += 3) {
            const std::span triangle = std::span(overlay.indices).subspan(at, 3);
            if (triangles_[at / 3].meets(region))
                indices.insert(indices.end(), triangle.begin(), triangle.end());
        }
        batch.first_index = first;
        batch.index_count = static_cast<int>(indices.size()) - first;
        if (batch.index_count > 0) batches.push_back(batch);
    }
    gl::set_blending(gl::Blending::overlay);
    interface_.use();
    interface_.set("window_size", glm::vec2(sheet_.size));
    geometry_.bind();
    gl::upload(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STREAM_DRAW);
    for (const Overlay::Batch& batch : batches) {
        const gl::Scissor scissor(clipped(clip_of(batch, sheet_.size), region));
        assets_.bind(batch.texture, Filter::trilinear);
        glDrawElementsBaseVertex(GL_TRIANGLES, batch.index_count, GL_UNSIGNED_SHORT,
                                 gl::buffer_offset(batch.first_index * sizeof(std::uint16_t)),
                                 batch.first_vertex);
    }
}

}  // namespace parlor::render
