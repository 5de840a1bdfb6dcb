#pragma once

#include "monopoly/rules/edition.hpp"
#include "monopoly/table/scene/bills.hpp"
#include "render/assets.hpp"
#include "text/language.hpp"

namespace parlor::monopoly {

/// The textures of an edition. Equal editions share them, and each is painted when it is first drawn.
/// They are released with the last BoardTextures that has them, except for the standard edition's.
/// All the BoardTextures of one Assets must be in one language.
struct BoardTextures {
    BoardTextures(render::Assets& assets, const Edition& edition, const Language& printed_in = {});

    Language language;
    std::shared_ptr<render::TextureGroup> group;
    render::TextureId board{};
    render::TextureId mortgage_veil{};
    render::TextureId mortgage_label{};
    std::array<render::TextureId, 2> card_backs{};
    std::array<std::array<render::TextureId, cards_per_deck>, 2> card_faces{};
    std::array<render::TextureId, bill_ranks> bills{};
    PerSquare<render::TextureId> deed_faces{};
    PerSquare<render::TextureId> deed_backs{};
};

}  // namespace parlor::monopoly
