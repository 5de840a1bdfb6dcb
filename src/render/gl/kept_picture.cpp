#include "render/gl/kept_picture.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <climits>

namespace parlor::render {
namespace {

constexpr Tier low_tier{.samples = 0, .shadow_taps = 1, .filter = Filter::bilinear, .tolerance = 0.6F};
constexpr Tier draft_tier{
    .samples = 0, .shadow_taps = 1, .filter = Filter::draft, .tolerance = 0.7F, .large_tolerance = 1.8F};

/// This much of each frame may go to drawing at full quality, which leaves the rest room at 60 a second.
constexpr double fine_seconds = 0.009;
/// With nothing moving, a frame that draws this many times as much goes unnoticed.
constexpr int budgets_at_rest = 3;
constexpr int least_fine_cost = 24'000;
/// A piece on the move may take this many times the budget before it is drafted, which would show.
constexpr double most_budgets_for_motion = 1.3;
/// A draft takes about one part in so many of the time.
constexpr int drafts_for_one_fine = 5;
constexpr int block_pixels = 128;
constexpr int fewest_passes_timed = 3;
constexpr int most_passes_timed = 25;
/// The margin covers a shadow's soft edge, and the offset with which it is looked up.
constexpr float shadow_margin = 0.09F;
/// The effects are afforded if a frame can draw this many whole pictures.
constexpr int pictures_for_effects = 2;

/// Whether the best that `high` has is wanted, until the machine is found not to afford it.
bool is_lavish(Quality quality) {
    return quality == Quality::high || (quality == Quality::automatic && !gl::driver_is_software());
}

Tier tier_for(Quality quality) {
    if (quality == Quality::low) return low_tier;
    return {.samples = 4,
            .shadow_taps = is_lavish(quality) ? 16 : 4,
            // llvmpipe's anisotropic filter is slow, and blurs print more than a trilinear one does.
            .filter = gl::driver_is_software() ? Filter::trilinear : Filter::anisotropic,
            .shades_every_pixel = true,
            .table_shadow_taps = is_lavish(quality) ? 8 : 1,
            .has_sheen = is_lavish(quality),
            .tolerance = is_lavish(quality) ? 0.2F : 0.35F};
}

int shadow_pixels(Quality quality) {
    return std::min(quality == Quality::low ? 1024 : is_lavish(quality) ? 4096 : 2048, gl::size_limit());
}

}  // namespace

KeptPicture::KeptPicture(GpuAssets& assets, Quality quality)
    : assets_(assets),
      lavish_(is_lavish(quality)),
      shadows_(assets, shadow_pixels(quality)),
      fine_(assets, shadows_, tier_for(quality)),
      fine_cost_a_frame_(quality == Quality::automatic && in_software_ ? least_fine_cost : INT_MAX) {
    if (quality == Quality::automatic) draft_.emplace(assets, shadows_, draft_tier);
}

void KeptPicture::update(const Frame& frame) {
    const bool resized = target_.size != frame.size;
    if (resized) {
        target_ = {frame.size, 0};
        tiles_ = TileMap(frame.size);
        post_.reset();
    }
    const bool view_moved =
        resized || list_.view_projection != frame.scene.view_projection || list_.lamp != frame.scene.lamp;
    const std::vector<Item> changed = changed_items(list_.items, frame.scene.items);
    if (view_moved || !changed.empty() || list_.focus != frame.scene.focus) with_effects_.reset();
    list_ = frame.scene;
    shadows_.update(list_, changed);
    if (!view_moved) mark_damage(changed);
    if (view_moved || !finished()) {
        const PlacedList scene(assets_, list_, target_.size);
        const std::vector<Region> seen = seen_parts(frame.overlay);
        view_moved ? draw_anew(scene, seen) : mend(scene, seen, frame.at_rest);
    }
    // The effects take a software driver most of a second.
    if (frame.at_rest || !in_software_) add_effects();
}

void KeptPicture::finish() {
    if (const Region left = tiles_.bounds_below(Grade::fine, std::array{whole()}); !left.empty()) {
        fine_.mend({assets_, list_, target_.size}, {&left, 1}, target_);
        tiles_.set(left, Grade::fine);
    }
    add_effects();
}

bool KeptPicture::finished() const {
    return tiles_.bounds_below(Grade::fine, std::array{whole()}).empty();
}

bool KeptPicture::has_time_to_spare() const {
    return fine_cost_a_frame_ > whole().area();
}

bool KeptPicture::affords_effects() const {
    return lavish_ && fine_cost_a_frame_ / pictures_for_effects > whole().area();
}

void KeptPicture::add_effects() {
    if (with_effects_ || !affords_effects() || !finished()) return;
    if (!post_) post_.emplace(assets_, target_.size);
    with_effects_ = post_->run(list_, target_.picture, fine_.depth_of(target_));
}

std::vector<Region> KeptPicture::seen_parts(const Overlay& overlay) const {
    std::vector<Region> seen{TileMap::rounded_out(whole())};
    // The effects reach under the panels.
    if (affords_effects()) return seen;
    for (const Region& panel : opaque_regions(overlay, target_.size))
        seen = without(seen, TileMap::rounded_in(panel));
    return seen;
}

void KeptPicture::mark_damage(const std::vector<Item>& changed) {
    const glm::mat4& view = list_.view_projection;
    for (const Item& item : changed) {
        const Box& bounds = assets_.bounds(item.mesh);
        if (item.layer == Layer::piece) {
            const Box reach = with_shadow(transformed(bounds, item.transform), to_lamp(), lowest_shadow);
            tiles_.set(project(reach.grown(shadow_margin * list_.lamp.scale), view, target_.size),
                       Grade::missing);
        } else {
            tiles_.set(project(bounds, view * item.transform, target_.size), Grade::missing);
        }
    }
}

void KeptPicture::draw_anew(const PlacedList& scene, std::span<const Region> seen) {
    const bool fine = !draft_ || (has_time_to_spare() && fine_.cost(scene, whole()) <= fine_cost_a_frame_);
    if (fine) {
        timed(fine_.cost(scene, whole()), [&] { fine_.replace(scene, seen, target_); });
    } else {
        draft_->replace(scene, seen, target_);
    }
    tiles_.set(whole(), Grade::missing);
    for (const Region& part : seen) tiles_.set(part, fine ? Grade::fine : Grade::draft);
}

void KeptPicture::mend(const PlacedList& scene, std::span<const Region> seen, bool at_rest) {
    std::int64_t budget = std::int64_t{fine_cost_a_frame_} * (at_rest ? budgets_at_rest : 1);
    const auto allowance = static_cast<std::int64_t>((most_budgets_for_motion - 1) * fine_cost_a_frame_);
    std::vector<Region> fine;
    std::vector<Region> drafts;
    const Regions missing = tiles_.below(Grade::draft, seen);
    for (const Region& region : missing.all()) {
        const int cost = fine_.cost(scene, region);
        const bool affordable = !draft_ || cost <= budget + allowance;
        (affordable ? fine : drafts).push_back(region);
        budget -= affordable ? cost : cost / drafts_for_one_fine;
        // What has just changed will likely change again, so it is not refined in this frame.
        tiles_.set(region, Grade::fine);
    }
    if (draft_) draft_->mend(scene, drafts, target_);
    // However much moves, a held shot must still come to be refined.
    budget = std::max<std::int64_t>(budget, fine_cost_a_frame_ / 2);
    choose_refinements(scene, seen, budget, fine);
    choose_refinements(scene, std::array{whole()}, budget, fine);
    for (const Region& region : drafts) tiles_.set(region, Grade::draft);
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
    const bool telling = cost >= std::min(fine_cost_a_frame_, whole().area()) / 2;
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
