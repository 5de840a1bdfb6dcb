// What a screen may know of a game of Lantern Quay, and what it may ask.
#pragma once

#include <optional>
#include <vector>

#include "feed/seating.hpp"
#include "monopoly/rules/edition.hpp"
#include "parlor/core/reason.hpp"
#include "parlor/monopoly/action.hpp"
#include "parlor/monopoly/event.hpp"

namespace parlor::monopoly {

/// This game has no hidden hands and no deck shuffled ahead, so a screen is sent a copy of all of its state.
using TableView = State;

inline bool is_between_bots(const Seating& seating, const Offer& offer) {
    return seating[offer.from].controller.is_bot() && seating[offer.to].controller.is_bot();
}

/// "What would it take?", put to the bot `draft.to`.
struct TermsQuestion {
    Offer draft;

    bool operator==(const TermsQuestion&) const = default;
};

struct TermsAnswer {
    Offer draft;
    std::optional<Offer> terms;  ///< Empty if the bot found none.
    Reason reason;
};

/// How the seat that must decide could best bring its cash to `wanted`.
struct RaisingQuestion {
    Money wanted = 0;

    bool operator==(const RaisingQuestion&) const = default;
};

struct RaisingAnswer {
    Money wanted = 0;
    std::vector<Action> plan;  ///< Sales and mortgages. Empty if the cash is there, or out of reach.
};

struct TableTypes {
    using Rules = monopoly::Rules;
    using Content = Edition;
    using Action = monopoly::Action;
    using Event = monopoly::Event;
    using View = TableView;
    using Question = std::variant<TermsQuestion, RaisingQuestion>;
    using Answer = std::variant<TermsAnswer, RaisingAnswer>;

    static bool playing(const View& view, Seat seat) { return view.playing(seat); }
};

}  // namespace parlor::monopoly
