#pragma once

#include "monopoly/art/paint.hpp"
#include "monopoly/rules/edition.hpp"
#include "monopoly/table/scene/bills.hpp"
#include "render/assets.hpp"
#include "text/language.hpp"

namespace parlor::monopoly {

/// Who owns a square, and what landing there costs.
struct RentTag {
    int color;  ///< The owner's, as an index into color_names.
    TagDesign::Kind kind;
    Money figure;

    bool operator==(const RentTag&) const = default;
};

/// The theme's name lies on the felt of the dice tray when a town covers the printed one.
inline constexpr glm::vec2 felt_title_size{2.8F, 0.56F};

/// The textures of an edition in a language. Equal ones share them, and each is painted when it is first
/// drawn. They are released with the last BoardTextures that has them, except for the standard edition's in
/// English.
struct BoardTextures {
    BoardTextures(render::Assets& assets, const Edition& edition, const Language& printed_in = {},
                  Money salary = Options{}.salary);

    render::TextureId tag(render::Assets& assets, const RentTag& shown) const;
    render::TextureId house_count(render::Assets& assets, int houses) const;

    Language language;
    std::shared_ptr<render::AssetGroup> group;
    render::TextureId board{};
    render::TextureId mortgage_veil{};
    render::TextureId title{};
    std::array<render::TextureId, 2> card_backs{};
    std::array<std::array<render::TextureId, cards_per_deck>, 2> card_faces{};
    std::array<render::TextureId, bill_ranks> bills{};
    PerSquare<render::TextureId> deed_faces{};
    PerSquare<render::TextureId> deed_backs{};
};

}  // namespace parlor::monopoly
