// The cards that rolls brought, and that a 7 took away, as it was and as it might have been.
#pragma once

#include "catan/rules/edition.hpp"
#include "review/story.hpp"

namespace parlor::catan {

class Bookkeeper {
public:
    /// Fills in the story's wording, and keeps its heat.
    Bookkeeper(const Rules& rules, const Theme& theme, review::Story& story);

    /// Adds what each roll that can still come would yield, if a roll is pending.
    void list_yields(const State& state, std::vector<review::Yield>& yields) const;
    void hear(const Event& event, const PublicState& after);
    /// What has been heard of since the last call.
    review::Yield take_yield();

private:
    void book(const event::Produced& harvest, const PublicState& after);

    const Rules& rules_;
    review::Heat& heat_;
    review::Yield yield_;
};

}  // namespace parlor::catan
