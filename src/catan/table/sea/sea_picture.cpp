#include "catan/table/sea/sea_picture.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "catan/table/sea/field.hpp"
#include "catan/table/sea/shore.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

/// A larger sea is painted more coarsely, since it is seen from farther off.
constexpr float most_sea_pixels = 2.2e6F;
constexpr float finest_pixel = 0.01F;
/// What varies slowly is worked out once in so many pixels, each way.
constexpr int pixels_a_step = 8;
/// Deeper water is all of one colour.
constexpr float abyss = 4.4F;
constexpr int depth_shades = 1024;
/// The tiles hide what is farther inland.
constexpr float hidden_inland = -0.48F;

constexpr glm::vec3 bytes_of(std::uint32_t rgb) {
    return {(rgb >> 16U) & 0xFFU, (rgb >> 8U) & 0xFFU, rgb & 0xFFU};
}

constexpr glm::vec3 dry_sand = bytes_of(0xEED9A6);

/// Eases from 0 at `start` to 1 at `end`, which may be the lower of the two.
constexpr float fade(float value, float start, float end) {
    return scene::ease(std::min(std::max((value - start) * (1 / (end - start)), 0.0F), 1.0F));
}

void wash(glm::vec3& color, glm::vec3 paint, float cover) {
    color += (paint - color) * cover;
}

/// What depends on the water's depth alone.
struct Shade {
    glm::vec3 color;
    float swell;   ///< How strongly the swell shows.
    float crests;  ///< How strongly its white crests do.
};

std::vector<Shade> shades_by_depth() {
    std::vector<Shade> shades;
    for (int step = 0; step <= depth_shades; ++step) {
        const float depth = abyss * static_cast<float>(step) / depth_shades;
        glm::vec3 color = bytes_of(0x0F3C5C);
        wash(color, bytes_of(0x145E80), fade(depth, 4.2F, 1));
        wash(color, bytes_of(0x1C8C9E), fade(depth, 1.7F, 0.45F));
        wash(color, bytes_of(0x48BCB8), fade(depth, 0.8F, 0.15F));
        wash(color, bytes_of(0xA4DCC4), fade(depth, 0.3F, -0.02F));
        shades.push_back({color, fade(depth, 0.2F, 1.2F), 0.32F * fade(depth, 0.5F, 1.2F)});
    }
    return shades;
}

/// What varies slowly over the sea, at one point.
struct Soundings {
    float offshore;  ///< From the waterline.
    float clear;     ///< From the waterline or a rock.
    float depth;
    float luck;  ///< Where it is high, there are more reefs and crests.
};

class SeaPainter {
public:
    SeaPainter(const Area& sea, const Coast& coast, const std::vector<glm::vec2>& skerries)
        : pixel_(std::max(finest_pixel, std::sqrt(4 * sea.reach.x * sea.reach.y / most_sea_pixels))),
          breadth_(std::pow(pixel_ / finest_pixel, 0.8F)),
          size_(glm::round(2.0F * sea.reach / pixel_)),
          offshore_{sea.centre - pixel_ * glm::vec2(size_ - 1) / 2.0F, pixel_ * pixels_a_step,
                    size_.x / pixels_a_step + 2, size_.y / pixels_a_step + 2},
          last_swell_(size_.x) {
        measure_offshore(offshore_, coast);
        sound(skerries);
    }

    render::Image paint() {
        render::Image image{size_.x, size_.y,
                            std::vector<std::uint8_t>(std::size_t{4} * size_.x * size_.y, 255)};
        std::uint8_t* out = image.pixels.data();
        std::vector<glm::vec4> line(offshore_.columns);
        for (int y = 0; y < size_.y; ++y) {
            const glm::vec4* upper =
                &soundings_[static_cast<std::size_t>(y / pixels_a_step) * offshore_.columns];
            for (int column = 0; column < offshore_.columns; ++column)
                line[column] = glm::mix(upper[column], upper[column + offshore_.columns], share_of_step(y));
            for (int x = 0; x < size_.x; ++x, out += 4) {
                const glm::vec4 here =
                    glm::mix(line[x / pixels_a_step], line[x / pixels_a_step + 1], share_of_step(x));
                const glm::vec3 color = color_at(offshore_.origin + pixel_ * glm::vec2{x, y},
                                                 {here[0], here[1], here[2], here[3]}, last_swell_[x]);
                out[0] = static_cast<std::uint8_t>(std::min(color.r, 255.0F));
                out[1] = static_cast<std::uint8_t>(std::min(color.g, 255.0F));
                out[2] = static_cast<std::uint8_t>(std::min(color.b, 255.0F));
            }
        }
        return image;
    }

private:
    static float share_of_step(int pixel) {
        return static_cast<float>(pixel % pixels_a_step) / pixels_a_step;
    }

    /// Features of this size. Each size has a part of the noise to itself.
    float noise(glm::vec2 at, float size) const {
        return noise_(at.x * (1 / size) + 500 * size, at.y * (1 / size));
    }

    void sound(const std::vector<glm::vec2>& skerries) {
        std::vector<Rock> rocks;
        for (const glm::vec2 skerry : skerries) {
            for (const Rock& rock : rocks_of_skerry(skerry)) rocks.push_back(rock);
        }
        // Without this, a crease would run down the middle of every bay.
        Lattice bed = offshore_;
        blur(bed, 4, false);
        for (int row = 0; row < offshore_.rows; ++row) {
            for (int column = 0; column < offshore_.columns; ++column) {
                const glm::vec2 at = offshore_.place(column, row);
                const float out = offshore_.at(column, row);
                float off_rocks = abyss;
                for (const Rock& rock : rocks)
                    off_rocks = std::min(off_rocks, glm::distance(at, rock.at) - 0.85F * rock.radius);
                const float shelf = std::min(std::lerp(out, bed.at(column, row), fade(out, 0.1F, 0.5F)),
                                             0.35F + 1.7F * off_rocks);
                const float sunk = std::min(shelf, std::lerp(shelf, 0.4F, 1 - 1 / breadth_));
                const float luck = noise(at / breadth_, 0.3F);
                soundings_.emplace_back(out, std::min(out, off_rocks),
                                        sunk * (1 + 0.13F * luck + 0.04F * noise(at, 0.07F)),
                                        noise(at, 0.27F));
            }
        }
    }

    /// `swell` comes in as that of the pixel to the north, and leaves as this one's.
    glm::vec3 color_at(glm::vec2 at, const Soundings& here, float& swell) const {
        if (here.offshore < hidden_inland) return dry_sand;
        const Shade& shade =
            shades_[static_cast<std::size_t>(std::clamp(here.depth, 0.0F, abyss) * (depth_shades / abyss))];
        glm::vec3 color = shade.color;
        if (here.depth < 1.4F && here.offshore > -0.02F) add_sea_bed(color, at, here);

        const float north = swell;
        const glm::vec2 wave = at * (1 / breadth_);
        swell = 1 - std::abs(noise_(wave.x * (1 / 0.24F), (wave.y + 0.14F * wave.x) * (1 / 0.075F))) +
                0.35F * noise_(wave.x * (1 / 0.078F), (wave.y - 0.1F * wave.x) * (1 / 0.03F));
        color *= 1 + shade.swell * std::clamp((swell - north) * (0.0034F * breadth_ / pixel_), -0.1F, 0.14F);
        if (const float height = swell + 0.3F * here.luck; height > 1.55F)
            wash(color, bytes_of(0xB8E4EC), shade.crests * fade(height, 1.55F, 2));
        if (here.clear < 0.26F) add_shore(color, at, here);
        return color;
    }

    /// Reefs, and the net of light on the sand.
    void add_sea_bed(glm::vec3& color, glm::vec2 at, const Soundings& here) const {
        if (here.luck > -0.5F) {
            const float reef = fade(noise(at, 0.07F) + here.luck, 1.3F, 2.2F);
            wash(color, bytes_of(0x176C80),
                 0.5F * reef * fade(here.depth, 0.25F, 0.5F) * fade(here.depth, 1.4F, 0.8F));
        }
        if (const float net = std::abs(noise(at, 0.045F)); net < 0.3F)
            wash(color, bytes_of(0xD8FFF0), 0.17F * fade(net, 0.3F, 0) * fade(here.depth, 1.1F, 0.2F));
    }

    /// A broken line of breakers, the froth, and the wet and dry sand.
    void add_shore(glm::vec3& color, glm::vec2 at, const Soundings& here) const {
        const float froth = noise(at, 0.014F);
        const float ragged = 0.012F * noise(at, 0.05F);
        if (here.offshore > -0.02F) {
            const float edge = here.clear + ragged;
            const float breaker = fade(std::abs(edge - 0.17F) + 0.008F * froth, 0.03F, 0);
            if (breaker > 0)
                wash(color, bytes_of(0xF4FCF8), 0.6F * breaker * fade(noise(at, 0.15F), -0.6F, 0.6F));
            wash(color, bytes_of(0xF8FEFA), 0.92F * fade(edge + 0.014F * froth, 0.075F, 0.02F));
        }
        if (here.offshore > 0.004F) return;
        wash(color, bytes_of(0xC8AE7C), fade(here.offshore, 0.004F, -0.014F));
        wash(color, dry_sand, fade(here.offshore + ragged, -0.05F, -0.12F));
        color *= 1 + 0.018F * froth;
    }

    const Noise& noise_ = Noise::shared();
    std::vector<Shade> shades_ = shades_by_depth();
    float pixel_;
    float breadth_;  ///< A large sea has a wider shelf and a longer swell, to look the same from farther off.
    glm::ivec2 size_;
    Lattice offshore_;
    std::vector<glm::vec4> soundings_;  ///< On the same lattice, each with the members of Soundings.
    std::vector<float> last_swell_;
};

}  // namespace

render::Image paint_sea(const Area& sea, const Coast& coast, const std::vector<glm::vec2>& skerries) {
    return SeaPainter(sea, coast, skerries).paint();
}

}  // namespace parlor::catan
