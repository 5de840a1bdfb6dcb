#pragma once

#include <memory>

#include "catan/rules/edition.hpp"
#include "match/session.hpp"
#include "parlor/catan/game.hpp"

namespace parlor::catan {

/// This game's types as the protocol and saved games spell them. Readers throw an Error naming the field.
class Codec {
public:
    using Content = Edition;

    /// Raise it with any fix that can change where an old log leads.
    static constexpr int rules_revision = 1;

    static std::span<const Reason> reasons() { return all_reasons(); }

    // codec.cpp
    static Codec for_new_game(const Setup& setup, const Field* position);
    static Codec for_saved_game(const Setup& setup, const Field& data);
    const Rules& rules() const { return rules_; }
    const std::string& title() const { return edition_->theme.title; }
    const Edition& content() const { return *edition_; }
    Json data() const;
    std::vector<Standing> standings(const State& state) const;

    // fresh_deal.cpp
    /// Gives the match another past, chosen by its seed, that looks the same to the seats that are `knowing`.
    static void deal_afresh(Match<Game>& match, SeatSet knowing);

    // moves.cpp: actions, chance outcomes and events.
    Action read_action(const Field& field) const;
    Outcome read_outcome(const Field& field, const State& state) const;
    Json write(const Action& action) const;
    Json write(const Outcome& outcome) const;
    Json write(const Event& event) const;

    // states.cpp: positions to start from, the protocol's view of a state, and whole states for saved games.
    State first_state(const Setup& setup, const Field* position) const;
    Json describe(const State& state, SeatSet in_sight) const;
    State read_state(const Field& field, int seats) const;
    Json write(const State& state) const;

private:
    std::shared_ptr<const Json> data_;  ///< What a saved game came with; null in a new one.
    std::shared_ptr<const Edition> edition_;
    Rules rules_;
};

}  // namespace parlor::catan
