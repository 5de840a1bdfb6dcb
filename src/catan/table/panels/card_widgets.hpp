// How cards are drawn and laid out, and the row from which a person picks them.
#pragma once

#include <optional>
#include <vector>

#include "catan/table/panels/context.hpp"

namespace parlor::catan {

/// Where a resource stands in every row of all five, counted from the left.
int position_of(Resource resource);
/// A widget's id, such as "give.ore".
std::string resource_id(std::string_view prefix, Resource resource);

/// The largest card that fits in the middle of `room`.
ui::Rect card_in(ui::Rect room);
/// A card with its shadow. One that is `dimmed` cannot be had.
void draw_card(ui::Kit& kit, ui::Rect card, render::TextureId face, bool dimmed = false, float opacity = 1);
/// The card that stands for any resource.
void draw_any_card(PanelContext& context, ui::Rect card, bool dimmed = false);
/// Its names are printed on it where there is room.
void draw_development(PanelContext& context, ui::Rect card, Development kind, float opacity = 1);
/// A number on a disc at the card's top left.
void draw_badge(ui::Kit& kit, ui::Rect card, int count);

/// Cards of one kind, each overlapping the one before.
struct Spread {
    ui::Rect slot;  ///< The part that no later spread covers.
    ui::Rect first;
    float step = 0;
    int cards = 0;  ///< Those that are drawn. A badge tells of the rest.

    ui::Rect card(int at) const {
        return {first.x + step * static_cast<float>(at), first.y, first.width, first.height};
    }
};

/// A spread for each count, as tall as `room`, and pushed together as far as it takes to fit.
std::vector<Spread> lay_out(ui::Rect room, const std::vector<int>& counts, ui::Align align,
                            int most_drawn = 4);
void draw_spread(ui::Kit& kit, const Spread& spread, render::TextureId face, int count);
std::vector<Resource> kinds_in(const Cards& cards);

struct PickerLimits {
    Cards most;
    Message beyond_most;  ///< Why no more of a kind can be picked.
    Message full;         ///< Why no more of any kind can be, if so.
};

/// A card that can be clicked. Returns whether it was.
bool card_button(PanelContext& context, const std::string& id, ui::Rect cell,
                 std::optional<Resource> resource, const Message& refusal, bool picked = false);

inline constexpr float picker_height = 92;

/// A card for each resource, ID.brick and so on, which adds one, and ID.brick.less under it. Returns whether
/// one was added.
bool pick_cards(PanelContext& context, std::string_view id, ui::Rect rect, Cards& cards,
                const PickerLimits& limits);

}  // namespace parlor::catan
