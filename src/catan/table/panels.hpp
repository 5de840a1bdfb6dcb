// The parts of the HUD. Those given a column cut what they need from its top.
#pragma once

#include "catan/table/desk.hpp"
#include "scene/seat_card.hpp"

namespace parlor::catan {

inline constexpr float dock_height = 96;

/// Where cards fly from and to.
struct HudPlaces {
    scene::SeatColumn seats;
    ui::Rect board;
    ui::Rect dock;
};

// seats.cpp
void draw_seats(Desk& desk, const scene::SeatColumn& column);

// curtain.cpp: the deliberate acts that show a hand to one of several people.
/// "Ctrl+2".
std::string own_key_name(Seat seat);
/// Call this before any panel that uses the digits.
void read_own_keys(Desk& desk);
void draw_curtain(Desk& desk, ui::Rect area);
void draw_peeks(Desk& desk, ui::Rect area);

// dock.cpp: the hand, or the curtain before it.
void draw_dock(Desk& desk, ui::Rect dock);
glm::vec2 slot_in_dock(ui::Rect dock, Resource resource);

// prompt.cpp and builds.cpp
void draw_prompt(Desk& desk, ui::Rect& column);
void draw_builds(Desk& desk, ui::Rect& column);

// trade.cpp: an offer or a counter in the making. answers.cpp: the offer on the table.
void draw_draft(Desk& desk, ui::Rect& column);
void draw_counter(Desk& desk, ui::Rect& column);
void draw_answers(Desk& desk, ui::Rect& column);

// dialogs.cpp: the development card that is being read, and the choice of discards or of a victim.
void draw_card_dialog(Desk& desk, ui::Rect& column);
/// Returns whether there is one.
bool draw_question(Desk& desk, ui::Rect& column);

// placing.cpp: pointing at the island.
void run_placing(Desk& desk, ui::Rect board);

// flights.cpp
void draw_flights(Desk& desk, const HudPlaces& places);

}  // namespace parlor::catan
