// The parts of the HUD. Those given a column cut what they need from its top.
#pragma once

#include "catan/table/panels/context.hpp"
#include "scene/seat_chip.hpp"

namespace parlor::catan {

inline constexpr float dock_height = 96;

/// Where cards fly from and to.
struct HudPlaces {
    scene::HudAreas seats;
    ui::Rect board;
    ui::Rect dock;
};

// seats.cpp
void draw_seats(PanelContext& context, const scene::HudAreas& areas);

// handover.cpp: the deliberate acts that show a hand to one of several people.
/// Call this before any panel that uses the digits.
void read_own_keys(PanelContext& context);
void draw_handover(PanelContext& context, ui::Rect area);
void draw_peeks(PanelContext& context, ui::Rect area);

// dock.cpp: the hand, or the button that shows it.
void draw_dock(PanelContext& context, ui::Rect dock);
glm::vec2 slot_in_dock(ui::Rect dock, Resource resource);

// prompt.cpp and builds.cpp
void draw_prompt(PanelContext& context, ui::Rect& column);
void draw_builds(PanelContext& context, ui::Rect& column);

// trade.cpp: an offer or a counter in the making. answers.cpp: the offer on the table.
void draw_draft(PanelContext& context, ui::Rect& column);
void draw_counter(PanelContext& context, ui::Rect& column);
void draw_answers(PanelContext& context, ui::Rect& column);

// dialogs.cpp: the development card that is being read, and the choice of discards or of a victim.
void draw_card_dialog(PanelContext& context, ui::Rect& column);
/// Returns whether there is one.
bool draw_question(PanelContext& context, ui::Rect& column);

// placing.cpp: pointing at the island.
void run_placing(PanelContext& context, ui::Rect board);

// flights.cpp
void draw_flights(PanelContext& context, const HudPlaces& places);

}  // namespace parlor::catan
