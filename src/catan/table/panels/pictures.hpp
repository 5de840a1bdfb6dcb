#pragma once

#include "parlor/catan/cards.hpp"
#include "parlor/core/ids.hpp"
#include "render/assets.hpp"

namespace parlor::catan {

/// Small shapes, which take any tint.
enum class Silhouette : std::uint8_t { road, settlement, city, hand, development, knight };

/// The art of the panels.
struct Pictures {
    explicit Pictures(render::Assets& assets);

    IdMap<Resource, render::TextureId, kind_count> cards;
    IdMap<Resource, render::TextureId, kind_count> icons;
    IdMap<Development, render::TextureId, kind_count> development_cards;
    IdMap<Silhouette, render::TextureId, 6> silhouettes;
    render::TextureId card_back;
    render::TextureId development_back;
};

/// A card's height for each unit of its width.
inline constexpr float card_aspect = 1.4F;

}  // namespace parlor::catan
