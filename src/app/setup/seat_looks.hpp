// Choosing a seat's colour and token. No two seats ever share either.
#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// A Medium bot with a name, a colour and a token that none of these has.
SeatSetup newcomer(const ui::Kit& kit, const std::vector<SeatSetup>& seats);

/// Gives a seat the colour and the token of `look`, but for one that a seat of `keeping` has.
void wear_look(std::vector<SeatSetup>& seats, int at, const SeatSetup& look, SeatSet keeping);

/// A row of swatches, with ids seat.AT.color.0 and so on.
void choose_color(ui::Kit& kit, ui::Rect row, std::vector<SeatSetup>& seats, int at);
/// The seat's portrait, over arrows that go through the free tokens.
void choose_token(Context& context, ui::Rect area, std::vector<SeatSetup>& seats, int at);
/// Makes a seat's portrait a button, with the id seat.AT.looks, for the dialog below. Returns whether it was
/// clicked.
bool offer_looks(ui::Kit& kit, ui::Rect portrait, int at);
/// Offers both, for a seat whose card has no room for them. Returns whether it stays open.
bool run_looks_dialog(Context& context, std::vector<SeatSetup>& seats, int at);

}  // namespace parlor::app
