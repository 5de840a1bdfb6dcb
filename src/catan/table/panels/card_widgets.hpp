// The widgets that show cards, and those with which a person picks them.
#pragma once

#include <optional>

#include "catan/table/panels/context.hpp"

namespace parlor::catan {

inline constexpr float picker_height = 78;

/// Where a resource stands in every row of all five, counted from the left.
int position_of(Resource resource);
/// A widget's id, such as "give.ore".
std::string resource_id(std::string_view prefix, Resource resource);

/// A number on a dark disc.
void draw_badge(ui::Kit& kit, glm::vec2 centre, int count);

/// A small picture with a number after it.
void draw_tally(PanelContext& context, ui::Rect rect, Resource resource, int count);

/// A tally of each kind that is there, from the left of `rect`, which shrinks by them.
void draw_cards(PanelContext& context, ui::Rect& rect, const Cards& cards);

/// The card's name is written on it where there is room.
void draw_development(PanelContext& context, ui::Rect rect, Development card, float opacity = 1);

struct PickerLimits {
    Cards most;
    Message beyond_most;  ///< Why no more of a kind can be picked.
    Message full;         ///< Why no more of any kind can be, if so.
};

/// A tile for each resource, ID.brick and so on, which adds one, and ID.brick.less under it.
/// Returns the kind that was added.
std::optional<Resource> pick_cards(PanelContext& context, std::string_view id, ui::Rect rect, Cards& cards,
                                   const PickerLimits& limits);

/// One tile of a picker.
bool resource_tile(PanelContext& context, std::string_view id, ui::Rect rect, Resource resource, bool picked,
                   const Message& refusal);

/// The column of a picker that is a resource's.
ui::Rect picker_column(ui::Rect rect, Resource resource);

}  // namespace parlor::catan
