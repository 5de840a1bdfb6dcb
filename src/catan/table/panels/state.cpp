#include "catan/table/panels/state.hpp"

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

}  // namespace parlor::catan
