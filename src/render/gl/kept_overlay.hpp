#pragma once

#include "render/gl/gpu_assets.hpp"

namespace parlor::render {

/// The held cards and the interface over them, on a clear sheet of which only what changes is drawn again.
class KeptOverlay {
public:
    KeptOverlay(const Assets& source, GpuAssets& assets);

    void update(const Frame& frame);
    /// Regions that do not overlap, outside which the sheet is clear.
    std::vector<Region> drawn_regions() const;
    /// The sheet's colours are premultiplied.
    const gl::Target& sheet() const { return sheet_; }

private:
    Regions find_changes(const Frame& frame);
    void draw_held(const Frame& frame);
    void draw_interface(const Overlay& overlay, const Region& region);

    const Assets& source_;
    GpuAssets& assets_;
    gl::Program interface_{"overlay"};
    gl::Program print_{"effect"};
    gl::Geometry geometry_;
    gl::Target sheet_{{1, 1}, 0};
    std::vector<std::uint64_t> tiles_;  ///< A digest of all that is drawn on each square of the sheet.
    std::vector<Region> triangles_;     ///< Where each of the interface's triangles falls.
};

}  // namespace parlor::render
