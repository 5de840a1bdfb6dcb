#pragma once

#include "parlor/catan/action.hpp"
#include "parlor/catan/state.hpp"

namespace parlor::catan {

/// Every legal action of the seat that must decide, except offers and counters; of discards, only one.
/// It holds sets of places and builds an action only when asked, so picking one at random is quick.
class LegalActions {
public:
    struct Iterator {
        const LegalActions* actions;
        int at;

        Action operator*() const { return (*actions)[at]; }
        void operator++() { ++at; }
        bool operator==(const Iterator&) const = default;
    };

    LegalActions() = default;
    /// `hand` is that seat's. It is empty if no seat must decide.
    LegalActions(const Rules& rules, const PublicState& state, const Hand& hand);

    int size() const { return size_; }
    Action operator[](int at) const;
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size_}; }

private:
    /// The ways to do one verb, each packed into a number.
    using Ways = IdSet<int, 128>;
    struct Group {
        Verb verb;
        int size;
        Ways ways;
    };

    template <class Set>
    void add(Verb verb, Set ways);
    void add(Verb verb);
    void add_purchases(const Rules& rules, const PublicState& state, const Cards& cards);
    void add_bank_trades(const Rules& rules, const PublicState& state, const Cards& cards);
    void add_card_plays(const PublicState& state, const Hand& hand);
    void add_robberies(const Rules& rules, const PublicState& state);
    void add_confirmations(const PublicState& state, const Cards& cards);

    FixedVector<Group, 10> groups_;
    Cards discard_;
    int size_ = 0;
};

LegalActions legal_actions(const Rules& rules, const State& state);
/// None, unless the view's seat is the one that must decide.
LegalActions legal_actions(const Rules& rules, const View& view);

}  // namespace parlor::catan
