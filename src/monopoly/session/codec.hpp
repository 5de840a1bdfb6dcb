#pragma once

#include <memory>

#include "match/session.hpp"
#include "monopoly/rules/edition.hpp"
#include "parlor/monopoly/event.hpp"
#include "parlor/monopoly/game.hpp"

namespace parlor::monopoly {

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
    const Json& data() const { return *data_; }
    std::vector<Standing> standings(const State& state) const;
    /// This game hides no card.
    static void deal_afresh(Match<Game>& /*match*/, SeatSet /*knowing*/) {}

    // moves.cpp
    Action read_action(const Field& field) const;
    Outcome read_outcome(const Field& field, const State& state) const;
    Json write(const Action& action) const;
    Json write(const Outcome& outcome) const;

    // events.cpp
    Json write(const Event& event) const;

    // position.cpp: the protocol's view of a state, and the positions that it can start from.
    State first_state(const Setup& setup, const Field* position) const;
    Json describe(const State& state, SeatSet in_sight) const;

    // snapshot.cpp: a whole state, for saved games.
    State read_state(const Field& field, int seats) const;
    Json write(const State& state) const;

private:
    Codec(const Setup& setup, std::shared_ptr<const Json> data, std::shared_ptr<const Edition> edition);

    std::shared_ptr<const Json> data_;
    std::shared_ptr<const Edition> edition_;
    Rules rules_;
};

}  // namespace parlor::monopoly
