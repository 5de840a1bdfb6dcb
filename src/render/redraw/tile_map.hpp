#pragma once

#include <span>

#include "render/redraw/damage.hpp"

namespace parlor::render {

/// A better grade has a higher value.
enum class Grade : std::uint8_t { missing = 0, draft = 1, fine = 2 };

/// How well each small square of a picture has been drawn.
class TileMap {
public:
    static constexpr int tile_pixels = 8;

    /// Every tile starts out missing.
    explicit TileMap(glm::ivec2 pixels = {});

    /// Marks every tile that the region touches.
    void set(const Region& region, Grade grade);
    /// Whole tiles that cover all that is worse than `grade` in `places`.
    Regions below(Grade grade, std::span<const Region> places) const;
    /// The box round all that is worse than `grade` in `places`.
    Region bounds_below(Grade grade, std::span<const Region> places) const;

    /// The whole tiles that a region touches, and those that it holds.
    static Region rounded_out(const Region& region);
    static Region rounded_in(const Region& region);

private:
    template <class Each>
    void each_run_below(Grade grade, std::span<const Region> places, Each each) const;

    glm::ivec2 count_;
    std::vector<Grade> grades_;
};

}  // namespace parlor::render
