// Counts the cards that each roll gave or took away, and what every other roll would have done.
#pragma once

#include "catan/rules/edition.hpp"
#include "review/story.hpp"

namespace parlor::catan {

class Bookkeeper {
public:
    /// Fills in the story's wording, and keeps its heat map up to date.
    Bookkeeper(const Rules& rules, const Theme& theme, review::Story& story);

    /// Adds what each roll that can still come would yield, if a roll is pending.
    void list_yields(const State& state, std::vector<review::Yield>& yields) const;
    void hear(const Event& event, const PublicState& after);
    /// Returns the cards that have been gained and lost since the last call.
    review::Yield take_yield(const State& after);

private:
    void book(const event::Produced& harvest, const PublicState& after);

    const Rules& rules_;
    review::Heat& heat_;
    review::Yield yield_;
};

}  // namespace parlor::catan
