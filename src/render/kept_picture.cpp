#include "render/kept_picture.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <climits>

namespace parlor::render {
namespace {

/// By Quality. Automatic uses the last, and drafts with the first.
constexpr std::array<Tier, 3> tiers{{
    {.samples = 0, .shadow_taps = 1, .filter = Filter::bilinear},
    {.samples = 4, .shadow_taps = 4, .filter = Filter::anisotropic, .shades_every_pixel = true},
    {.samples = 4, .shadow_taps = 8, .filter = Filter::anisotropic, .shades_every_pixel = true},
}};

/// Of each frame, for drawing at full quality.
constexpr double fine_seconds = 0.014;
constexpr int fewest_fine_pixels = 12'000;
/// Dice and a token on the move fit in this, and are never drafted.
constexpr int small_change_pixels = 22'000;
constexpr std::size_t passes_timed = 25;
/// A shadow's soft edge, and the offset with which it is looked up.
constexpr float shadow_margin = 0.09F;

bool driver_is_software() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software"},
                               [&](const char* part) { return name.find(part) != std::string_view::npos; });
}

Tier tier_for(Quality quality) {
    Tier tier = quality == Quality::automatic ? tiers.back() : tiers.at(static_cast<std::size_t>(quality));
    // llvmpipe's anisotropic filter is slow, and blurs print more than no such filter does.
    if (driver_is_software()) tier.filter = std::min(tier.filter, Filter::trilinear);
    return tier;
}

}  // namespace

KeptPicture::KeptPicture(GpuAssets& assets, Quality quality)
    : assets_(assets),
      shadows_(assets, quality == Quality::low ? 1024 : 2048),
      fine_(assets, shadows_, tier_for(quality)),
      fine_pixels_a_frame_(quality == Quality::automatic ? fewest_fine_pixels : INT_MAX) {
    if (quality == Quality::automatic) draft_.emplace(assets, shadows_, tiers.front());
}

void KeptPicture::update(const Frame& frame) {
    const bool resized = target_.size != frame.size;
    if (resized) target_ = {frame.size, 0};
    const bool view_moved = resized || list_.view_projection != frame.scene.view_projection;
    const std::vector<Item> changed = changed_items(list_.items, frame.scene.items);
    list_ = frame.scene;
    shadows_.update(list_.items, changed);

    Regions stale;
    if (view_moved) {
        drafted_ = {};
        stale.add({{}, frame.size});
    } else {
        stale = damage(changed);
    }
    if (stale.empty() && drafted_.empty()) return;

    const PlacedList scene = placed_list();
    // With nothing moving, a slower frame goes unnoticed.
    std::int64_t budget = std::int64_t{fine_pixels_a_frame_} * (frame.at_rest && !view_moved ? 2 : 1);
    for (const Region& region : stale.all()) {
        if (region.area() <= budget + std::max(small_change_pixels - fine_pixels_a_frame_, 0) || !draft_) {
            draw_fine(scene, region);
        } else {
            draft_->draw(scene, region, target_);
            drafted_.add(region);
        }
        budget -= region.area();
    }
    while (budget > fine_pixels_a_frame_ / 4 && !drafted_.empty()) {
        const Region part = drafted_.take(static_cast<int>(budget));
        draw_fine(scene, part);
        budget -= part.area();
    }
}

void KeptPicture::finish() {
    const PlacedList scene = placed_list();
    while (!drafted_.empty()) fine_.draw(scene, drafted_.take(INT_MAX), target_);
}

Regions KeptPicture::damage(const std::vector<Item>& changed) {
    Regions regions;
    for (const Item& item : changed) {
        Box box = transformed(assets_.bounds(item.mesh), item.transform);
        if (item.layer == Layer::piece) box = with_shadow(box, to_lamp(), lowest_shadow).grown(shadow_margin);
        regions.add(project(box, list_.view_projection, target_.size));
    }
    return regions;
}

PlacedList KeptPicture::placed_list() {
    PlacedList scene{list_};
    for (const Item& item : list_.items)
        scene.regions.push_back(
            project(assets_.bounds(item.mesh), list_.view_projection * item.transform, target_.size));
    return scene;
}

void KeptPicture::draw_fine(const PlacedList& scene, const Region& region) {
    const bool timed =
        draft_ && pixel_seconds_.size() < passes_timed && region.area() >= fewest_fine_pixels / 2;
    if (timed) glFinish();
    const auto start = std::chrono::steady_clock::now();
    fine_.draw(scene, region, target_);
    if (!timed) return;
    glFinish();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    // The median passes over the first passes, which also compile shaders and upload textures.
    pixel_seconds_.push_back(took.count() / region.area());
    std::ranges::sort(pixel_seconds_);
    const double affordable = fine_seconds / pixel_seconds_[pixel_seconds_.size() / 2];
    fine_pixels_a_frame_ = static_cast<int>(std::clamp<double>(affordable, fewest_fine_pixels, 1e8));
}

}  // namespace parlor::render
