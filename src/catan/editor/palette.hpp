// The brushes, a page for each kind.
#pragma once

#include "catan/editor/draft.hpp"
#include "render/assets.hpp"
#include "ui/kit.hpp"

namespace parlor::catan {

enum class EditorPage : std::uint8_t { land, numbers, harbors, about };

/// Offers the brushes of a page at the top of `area`, and cuts their room off it.
void run_palette(ui::Kit& kit, render::Assets& assets, ui::Rect& area, EditorPage page, Brush& chosen);

}  // namespace parlor::catan
