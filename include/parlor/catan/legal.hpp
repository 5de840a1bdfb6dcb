#pragma once

#include "parlor/catan/action.hpp"
#include "parlor/catan/state.hpp"

namespace parlor::catan {

/// Every legal action of the seat that must decide, except offers and counters; of discards, only one.
/// It holds sets of places and builds an action only when asked, so picking one at random is quick.
/// Where the turn can be ended, that comes first.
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
    /// `hand` is the pending seat's. The list is empty if no seat must decide.
    LegalActions(const Rules& rules, const PublicState& state, const Hand& hand);

    int size() const { return size_; }
    Action operator[](int at) const;
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size_}; }

private:
    /// Actions that are counted together and told apart by their rank.
    enum class Group : std::uint8_t {
        plain,
        roads,
        settlements,
        cities,
        bank_trades,
        monopolies,
        plenties,
        robberies,
        confirmations
    };
    static constexpr int group_count = 9;

    void count(Group group, int size);
    void add(Verb verb, bool legal = true);
    void add_purchases(const Rules& rules, const PublicState& state, std::uint64_t cards);
    void add_bank_trades(const Rules& rules, const PublicState& state, std::uint64_t cards);
    void add_card_plays(const PublicState& state, const Hand& hand);
    void add_robberies(const Rules& rules, const PublicState& state);
    void add_confirmations(const PublicState& state, const Cards& cards);

    Action bank_trade(int rank) const;
    Action robbery(int rank) const;

    IdMap<Group, std::uint16_t, group_count> sizes_;
    int size_ = 0;
    std::uint32_t plain_ = 0;    ///< A bit for each verb that can be done in only one way.
    std::uint64_t sales_ = 0;    ///< A bit for each resource and rate that the hand can pay.
    std::uint64_t stocked_ = 0;  ///< A bit for each resource that the bank holds.
    SeatSet partners_;
    Cards cards_;  ///< The discard, or the bank to choose from.
    EdgeSet roads_;
    CornerSet settlements_;
    CornerSet cities_;
    /// The hexes for each victim; no victim comes first.
    std::array<HexSet, max_seats + 1> robber_hexes_{};
};

LegalActions legal_actions(const Rules& rules, const State& state);
/// The list is empty unless the view's seat is the one that must decide.
LegalActions legal_actions(const Rules& rules, const View& view);

}  // namespace parlor::catan
