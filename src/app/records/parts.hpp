// What the screens that show records have in common.
#pragma once

#include "app/screen.hpp"
#include "records/people.hpp"

namespace parlor::app {

inline constexpr ui::Icon people_icon{"\uf0c0"};
inline constexpr float person_row_height = 56;

Message day_of(records::Time time);
/// Such as "Ready for Hard".
Message advice_text(records::Advice advice);
/// Such as "24 games · 9 wins".
Message tally_text(int games, int wins);
/// `accuracy` is from 0 to 100.
Message accuracy_text(float accuracy);

/// Cuts a badge from the right of `row` if this player has outgrown their bots, in the game that ended last.
void draw_next_level(Context& context, ui::Rect& row, const SeatSetup& player);

struct PersonRow {
    Message note;
    bool chosen = false;
    Message refusal;
};

/// A person's portrait and name, over a note. Returns whether it was clicked.
bool run_person_row(Context& context, std::string_view id, ui::Rect row, const records::Person& person,
                    const PersonRow& style);

}  // namespace parlor::app
