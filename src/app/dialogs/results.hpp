#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// What an online table adds to the results.
struct ResultsChoices {
    Message refusal_to_look_back;
    Message refusal_of_rematch;
    SeatSet want_rematch;
    bool asked_here = false;  ///< The button for a rematch then takes the request back.
};

/// Shows the final standings in a dialog. Returns nothing while it stays open.
std::optional<Next> draw_results(Context& context, const scene::Table& table,
                                 const ResultsChoices& choices = {});

}  // namespace parlor::app
