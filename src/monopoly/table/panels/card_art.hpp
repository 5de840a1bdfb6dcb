#pragma once

#include <functional>
#include <memory>
#include <string>

#include "monopoly/text/game_info.hpp"
#include "scene/stage.hpp"
#include "ui/kit.hpp"

namespace parlor::monopoly {

/// A small card's height, as a share of its width.
inline constexpr float small_card_shape = 4.0F / 3;

/// Draws the small printed cards of the panels, and keeps their textures.
class CardArt {
public:
    CardArt(scene::Stage& stage, const GameInfo& game);

    /// It shows the deed's mortgage and its buildings.
    void deed(ui::Kit& kit, ui::Rect rect, const TableView& state, Square square, float opacity = 1);
    void jail_card(ui::Kit& kit, ui::Rect rect, float opacity = 1);
    void banknote(ui::Kit& kit, ui::Rect rect, Money sum);
    void emblem(ui::Kit& kit, ui::Rect rect, Square square);
    /// A seat's cash, and then its deeds, which overlap as far as it takes to fit.
    void holdings(ui::Kit& kit, ui::Rect row, const TableView& state, Seat seat);

private:
    using Painter = std::function<render::Image(const Edition&, glm::ivec2 pixels, const Language&)>;

    void draw(ui::Kit& kit, ui::Rect rect, const std::string& label, float opacity, Painter paint);

    scene::Stage& stage_;
    GameInfo game_;
    /// The textures may be painted after the game has gone, so they have their own copy.
    std::shared_ptr<const Edition> edition_;
    std::shared_ptr<render::AssetGroup> textures_;
};

/// A little house, or a hotel, as wide as `size`.
void draw_building_mark(ui::Kit& kit, glm::vec2 centre, float size, bool hotel);

}  // namespace parlor::monopoly
