// The parts of the HUD. Those named add_ put rows on the action card.
#pragma once

#include "catan/table/panels/context.hpp"
#include "scene/seat_chip.hpp"
#include "scene/sheet.hpp"

namespace parlor::catan {

/// What the hand takes from the bottom of the board's area.
inline constexpr float hand_height = 64;
/// A card that is lifted rises into this, and still hides no harbor.
inline constexpr float hand_clearance = 26;

// seats.cpp and holdings.cpp
/// Returns the seat whose chip is open, if one is. Seat::none is the bank.
std::optional<Seat> draw_chips(PanelContext& context, const scene::HudAreas& areas);
void draw_open_chip(PanelContext& context, const scene::HudAreas& areas, Seat seat);
/// A row of the cards that the seat holds, face up if they are in sight.
void add_held_cards(PanelContext& context, scene::Sheet& sheet, Seat seat);
void draw_held_cards(ui::Kit& kit, const Pictures& pictures, ui::Rect row, const Player& player,
                     const std::optional<Hand>& hand);

// roles.cpp
/// Marks the chips of the roller, of the partner and of protected seats.
void draw_roles(PanelContext& context, const scene::HudAreas& areas);
/// Names the other of the roller and the partner, if there are partners.
void add_pairing(PanelContext& context, scene::Sheet& sheet);

// handover.cpp: the deliberate acts that show a hand to one of several people.
/// Call this before any panel that uses the digits.
void read_own_keys(PanelContext& context);
/// Draws the button at the right of `dock`, which shrinks by it, and lets the chips' portraits be held.
void run_reveal(PanelContext& context, const scene::HudAreas& areas, ui::Rect& dock);

// hand.cpp
void draw_hand(PanelContext& context, ui::Rect dock);

// prompt.cpp and builds.cpp
void add_header(PanelContext& context, scene::Sheet& sheet, Seat seat, const Message& status);
void add_prompt(PanelContext& context, scene::Sheet& sheet);
void add_purchases(PanelContext& context, scene::Sheet& sheet);

// trade.cpp: an offer or a counter in the making. answers.cpp: the offer on the table.
void add_draft(PanelContext& context, scene::Sheet& sheet);
void add_counter(PanelContext& context, scene::Sheet& sheet);
void add_answers(PanelContext& context, scene::Sheet& sheet);

// deal.cpp
/// Lays a deal out on felt, from the side of `seat`. Those who are not `addressed` as you only look on. If
/// `editable` is given, a click takes a card back from it.
void add_deal(PanelContext& context, scene::Sheet& sheet, const Deal& deal, Seat seat, bool addressed,
              Deal* editable = nullptr);
/// Lays terms out in a low row, what is given first. They are from the side of `seat`, if it is a party.
void add_small_deal(PanelContext& context, scene::Sheet& sheet, const Terms& terms, Seat seat);
/// Says who has passed on the draft, and why.
void add_refusers(PanelContext& context, scene::Sheet& sheet, const PerSeat<std::optional<Reason>>& refusers);
/// Puts a card into a deal, and takes its kind off the other side.
void put_in(PanelContext& context, Deal& deal, Cards Terms::* side, Resource resource, int count = 1);

// dialogs.cpp: the development card that is being read, and the choice of discards or of a victim.
void add_card_dialog(PanelContext& context, scene::Sheet& sheet);
void add_discard(PanelContext& context, scene::Sheet& sheet);
void add_victims(PanelContext& context, scene::Sheet& sheet, Hex hex);
int discards_to_pick(const PanelContext& context);
/// Call this after a card has been picked for the discard.
void discard_if_that_was_all(PanelContext& context);

// placing.cpp: pointing at the island.
bool places_a_piece(Verb verb);
void run_placing(PanelContext& context, ui::Rect board);
/// Sends the robber there, or first asks whom to rob.
void send_robber(PanelContext& context, Hex hex);

// place_card.cpp
/// Shows what a building at the corner gathers, under its price if it is for sale.
void draw_yield(PanelContext& context, ui::Rect board, Corner corner, bool city, bool for_sale);
void draw_road_price(PanelContext& context, ui::Rect board);

// flights.cpp
/// The viewer's cards that are still on their way to the hand.
Cards cards_in_the_air(const PanelContext& context);
void draw_flights(PanelContext& context, const scene::HudAreas& areas);

}  // namespace parlor::catan
