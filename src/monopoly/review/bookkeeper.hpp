// Counts the rent that was paid, and the rent that other rolls and cards would have cost. A rent counts for
// no more than its payer could raise.
#pragma once

#include "monopoly/rules/theme.hpp"
#include "parlor/monopoly/event.hpp"
#include "review/story.hpp"

namespace parlor::monopoly {

class Bookkeeper {
public:
    /// Fills in the story's wording, and keeps its heat map up to date.
    Bookkeeper(const Rules& rules, const Theme& theme, review::Story& story);

    /// Adds what each outcome of the pending throw or draw would yield.
    void list_yields(const State& state, std::vector<review::Yield>& yields) const;
    void hear(const Event& event, const State& after);
    /// The rent that has changed hands since the last call. What a bus, triples or a bonus is about to cost
    /// counts with its roll, and is put right once the move has been made.
    review::Yield take_yield(const State& after);

private:
    void book(const Payment& rent);

    const Rules& rules_;
    review::Heat& heat_;
    review::Yield yield_;
    review::Yield foreseen_;
    Money last_booked_ = 0;
};

}  // namespace parlor::monopoly
