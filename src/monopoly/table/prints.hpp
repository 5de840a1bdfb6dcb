#pragma once

#include "monopoly/rules/edition.hpp"
#include "monopoly/table/panels/purse.hpp"
#include "render/assets.hpp"
#include "text/language.hpp"

namespace parlor::monopoly {

/// The textures of an edition. Equal editions share them, and each is painted when it is first drawn.
/// They are released with the last Prints that has them, but for the standard edition's.
/// All the Prints of one Assets must be in one language.
struct Prints {
    Prints(render::Assets& assets, const Edition& edition, const Language& printed_in = {});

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
