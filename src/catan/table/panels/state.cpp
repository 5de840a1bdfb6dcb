#include "catan/table/panels/state.hpp"

#include "catan/feed/early.hpp"

namespace parlor::catan {

Deal Deal::reversed() const {
    if (open == OpenSide::none) return {terms.reversed()};
    return {terms.reversed(), open == OpenSide::give ? OpenSide::get : OpenSide::give};
}

void Haggle::drop_orders() {
    replies = {};
    closing.reset();
}

void PanelState::note(const Moment& moment) {
    if (moment.after.bargain.asked.empty()) haggle = {};
    if (showing<event::Offered>(&moment) != nullptr) input.refusers = {};
    if (showing<event::Traded>(&moment) != nullptr) input = {};
    const auto* answer = showing<event::Answered>(&moment);
    if (answer != nullptr && answer->answer == Verb::reject && input.draft)
        input.refusers[answer->seat] = moment.reason;
}

void PanelState::drop_overtaken(const PublicState& latest, bool turn_is_here, SeatSet deciders) {
    const bool builds = turn_is_here && latest.prompt() == Prompt::main;
    if (!builds) input.building.reset();
    if (!turn_is_here || latest.prompt() != Prompt::robber) input.robbing.reset();
    if (input.draft && !builds && !(turn_is_here && offer_maker(latest) != Seat::none)) input = {};
    if (haggle.countering != Seat::none && !deciders.contains(haggle.countering))
        haggle.countering = Seat::none;
}

}  // namespace parlor::catan
