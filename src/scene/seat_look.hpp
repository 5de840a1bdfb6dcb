// How a seat is told apart: a colour, a symbol that goes with the colour, and a token.
#pragma once

#include <array>

#include "feed/seating.hpp"
#include "render/assets.hpp"
#include "seats/controller_text.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

/// `color` is an index into color_names.
ui::Color seat_color(int color);
/// An outline within the unit circle, clockwise with y down.
const std::vector<glm::vec2>& seat_symbol(int color);
/// The colour of the seat's pieces on the table.
glm::vec4 seat_tint(const SeatSetup& seat);
/// The symbol as a flat mesh that faces up.
render::MeshId symbol_mesh(render::Assets& assets, int color);

/// `token` is an index into token_names.
const render::Model& token_model(render::Assets& assets, int token);
render::TextureId token_portrait(render::Assets& assets, int token);

inline constexpr std::array<Controller, 5> offered_controllers{human, Level::easy, Level::medium, Level::hard,
                                                               Level::expert};
/// Offers a choice of those, with ids ID.0 to ID.4. Returns whether it changed.
bool choose_controller(ui::Kit& kit, std::string_view id, ui::Rect rect, Controller& controller);

/// Draws the seat's symbol in its colour.
void draw_symbol(ui::Kit& kit, glm::vec2 centre, float radius, const SeatSetup& seat);
/// Draws the token's portrait in a ring of the seat's colour, with its symbol.
void draw_avatar(ui::Kit& kit, render::Assets& assets, ui::Rect rect, const SeatSetup& seat,
                 float opacity = 1);

}  // namespace parlor::scene
