#include "render/gl/kept_picture.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <climits>

namespace parlor::render {
namespace {

constexpr Tier low_tier{.samples = 0, .shadow_taps = 1, .filter = Filter::bilinear, .tolerance = 0.6F};
constexpr Tier draft_tier{.samples = 0, .shadow_taps = 1, .filter = Filter::draft, .tolerance = 1.2F};

/// This much of each frame may go to drawing at full quality.
constexpr double fine_seconds = 0.014;
constexpr int least_fine_cost = 30'000;
/// Dice and a token on the move cost less than this, and are never drafted.
constexpr int small_change_cost = 160'000;
constexpr int block_pixels = 128;
constexpr int fewest_passes_timed = 3;
constexpr int most_passes_timed = 25;
/// The margin covers a shadow's soft edge, and the offset with which it is looked up.
constexpr float shadow_margin = 0.09F;

Tier tier_for(Quality quality) {
    if (quality == Quality::low) return low_tier;
    return {.samples = 4,
            .shadow_taps = quality == Quality::medium ? 4 : 8,
            // llvmpipe's anisotropic filter is slow, and blurs print more than a trilinear one does.
            .filter = gl::driver_is_software() ? Filter::trilinear : Filter::anisotropic,
            .shades_every_pixel = true,
            .tolerance = 0.2F};
}

}  // namespace

KeptPicture::KeptPicture(GpuAssets& assets, Quality quality)
    : assets_(assets),
      shadows_(assets, std::min(quality == Quality::low ? 1024 : 2048, gl::size_limit())),
      fine_(assets, shadows_, tier_for(quality)),
      fine_cost_a_frame_(quality == Quality::automatic && gl::driver_is_software() ? least_fine_cost
                                                                                   : INT_MAX) {
    if (quality == Quality::automatic) draft_.emplace(assets, shadows_, draft_tier);
}

void KeptPicture::update(const Frame& frame) {
    const int margin = farthest_slide(frame.size.y);
    const bool resized = window_.size() != frame.size;
    if (resized) {
        target_ = {TileMap::rounded_out({{}, frame.size + 2 * margin}).to, 0};
        tiles_ = TileMap(target_.size);
    }
    const glm::ivec2 slide = glm::clamp(frame.scene.slide, -margin, margin);
    window_.from = margin + glm::ivec2{-slide.x, slide.y};
    window_.to = window_.from + frame.size;

    const bool view_moved = resized || list_.view_projection != frame.scene.view_projection;
    const std::vector<Item> changed = changed_items(list_.items, frame.scene.items);
    list_ = frame.scene;
    shadows_.update(list_.items, changed);
    if (!view_moved) mark_damage(changed);
    if (!view_moved && finished()) return;

    const PlacedList scene(assets_, list_, to_clip(), target_.size);
    const std::vector<Region> seen = seen_parts(frame.overlay);
    view_moved ? draw_anew(scene, seen) : mend(scene, seen, frame.at_rest);
}

void KeptPicture::finish() {
    const Region left = tiles_.bounds_below(Grade::fine, std::array{whole()});
    if (left.empty()) return;
    fine_.mend({assets_, list_, to_clip(), target_.size}, {&left, 1}, target_);
    tiles_.set(left, Grade::fine);
}

bool KeptPicture::finished() const {
    return tiles_.bounds_below(Grade::fine, std::array{whole()}).empty();
}

bool KeptPicture::has_time_to_spare() const {
    return fine_cost_a_frame_ > window_.area();
}

glm::mat4 KeptPicture::to_clip() const {
    const glm::vec2 size(target_.size);
    const glm::vec2 inner(window_.size());
    const auto margin = static_cast<float>(farthest_slide(window_.size().y));
    const glm::mat4 centred = glm::translate(glm::mat4{1}, {(inner + 2 * margin) / size - 1.0F, 0});
    return glm::scale(centred, {inner / size, 1}) * list_.view_projection;
}

std::vector<Region> KeptPicture::seen_parts(const Overlay& overlay) const {
    std::vector<Region> seen{TileMap::rounded_out(window_)};
    for (const Region& panel : opaque_regions(overlay, window_.size()))
        seen = without(seen, TileMap::rounded_in({panel.from + window_.from, panel.to + window_.from}));
    return seen;
}

void KeptPicture::mark_damage(const std::vector<Item>& changed) {
    const glm::mat4 view = to_clip();
    for (const Item& item : changed) {
        const Box& bounds = assets_.bounds(item.mesh);
        if (item.layer == Layer::piece) {
            const Box reach = with_shadow(transformed(bounds, item.transform), to_lamp(), lowest_shadow);
            tiles_.set(project(reach.grown(shadow_margin), view, target_.size), Grade::missing);
        } else {
            tiles_.set(project(bounds, view * item.transform, target_.size), Grade::missing);
        }
    }
}

void KeptPicture::draw_anew(const PlacedList& scene, std::span<const Region> seen) {
    const bool fine = !draft_ || (has_time_to_spare() && fine_.cost(scene, window_) <= fine_cost_a_frame_);
    if (fine) {
        timed(fine_.cost(scene, window_), [&] { fine_.replace(scene, seen, target_); });
    } else {
        draft_->replace(scene, seen, target_);
    }
    tiles_.set(whole(), Grade::missing);
    for (const Region& part : seen) tiles_.set(part, fine ? Grade::fine : Grade::draft);
}

void KeptPicture::mend(const PlacedList& scene, std::span<const Region> seen, bool at_rest) {
    // With nothing moving, a slower frame goes unnoticed.
    std::int64_t budget = std::int64_t{fine_cost_a_frame_} * (at_rest ? 2 : 1);
    const int allowance = std::max(small_change_cost - fine_cost_a_frame_, 0);
    std::vector<Region> fine;
    std::vector<Region> drafts;
    const Regions missing = tiles_.below(Grade::draft, seen);
    for (const Region& region : missing.all()) {
        const int cost = fine_.cost(scene, region);
        const bool affordable = !draft_ || cost <= budget + allowance;
        (affordable ? fine : drafts).push_back(region);
        budget -= cost;
    }
    if (draft_) draft_->mend(scene, drafts, target_);
    for (const Region& region : drafts) tiles_.set(region, Grade::draft);
    for (const Region& region : fine) tiles_.set(region, Grade::fine);
    choose_refinements(scene, seen, budget, fine);
    choose_refinements(scene, std::array{whole()}, budget, fine);
    int cost = 0;
    for (const Region& region : fine) cost += fine_.cost(scene, region);
    timed(cost, [&] { fine_.mend(scene, fine, target_); });
}

void KeptPicture::choose_refinements(const PlacedList& scene, std::span<const Region> places,
                                     std::int64_t& budget, std::vector<Region>& regions) {
    const auto choose = [&](const Region& region) {
        regions.push_back(region);
        tiles_.set(region, Grade::fine);
        budget -= fine_.cost(scene, region);
    };
    const auto has_time = [&] { return budget > fine_cost_a_frame_ / 3; };
    const Region left = has_time() ? tiles_.bounds_below(Grade::fine, places) : Region{};
    if (left.empty()) return;
    if (left.area() <= budget && fine_.cost(scene, left) <= budget) return choose(left);

    // Squares meet fewer pieces than strips do. The middle of the picture is looked at first.
    std::vector<Region> blocks;
    for (int y = left.from.y / block_pixels * block_pixels; y < left.to.y; y += block_pixels) {
        for (int x = left.from.x / block_pixels * block_pixels; x < left.to.x; x += block_pixels)
            blocks.push_back({{x, y}, {x + block_pixels, y + block_pixels}});
    }
    std::ranges::stable_sort(blocks, {}, [&](const Region& block) {
        return glm::length(glm::vec2(block.from + block.to - target_.size));
    });
    for (const Region& block : blocks) {
        if (!has_time()) return;
        std::vector<Region> parts;
        for (const Region& place : places) parts.push_back(clipped(place, block));
        if (const Region part = tiles_.bounds_below(Grade::fine, parts); !part.empty()) choose(part);
    }
}

void KeptPicture::timed(int cost, const std::function<void()>& pass) {
    // A small pass would time little but the driver's delay.
    const bool telling = cost >= std::min(fine_cost_a_frame_, window_.area()) / 2;
    if (!draft_ || !telling || std::ssize(unit_seconds_) == most_passes_timed) return pass();
    glFinish();
    const auto start = std::chrono::steady_clock::now();
    pass();
    glFinish();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    // The median ignores the first passes, which also compile shaders and upload textures.
    unit_seconds_.push_back(took.count() / cost);
    std::ranges::sort(unit_seconds_);
    if (std::ssize(unit_seconds_) < fewest_passes_timed) return;
    const double affordable = fine_seconds / unit_seconds_[unit_seconds_.size() / 2];
    fine_cost_a_frame_ = static_cast<int>(std::clamp<double>(affordable, least_fine_cost, 1e9));
}

}  // namespace parlor::render
