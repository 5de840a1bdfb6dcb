// Dare as it is saved, served and hosted.
#pragma once

#include "dare/game.hpp"
#include "host/hosting.hpp"

namespace parlor::dare {

const GameKind& game_kind();

class Codec {
public:
    using Content = std::monostate;
    static constexpr int rules_revision = 1;

    static Codec for_new_game(const Setup& setup, const Field* /*position*/) { return Codec(setup); }
    static Codec for_saved_game(const Setup& setup, const Field& /*data*/) { return Codec(setup); }
    static std::span<const Reason> reasons() { return dare::reasons; }
    static void deal_afresh(Match<Game>& match, SeatSet knowing);

    const Rules& rules() const { return rules_; }
    const Content& content() const { return content_; }
    static std::string title() { return "Dare"; }
    static Json data();
    static std::vector<Standing> standings(const State& state);
    static State first_state(const Setup& setup, const Field* position);
    static Json describe(const State& state, SeatSet in_sight);

    static Action read_action(const Field& field);
    static Outcome read_outcome(const Field& field, const State& state);
    static State read_state(const Field& field, int seats);
    static Json write(const Action& action);
    static Json write(const Outcome& outcome);
    static Json write(const Event& event);
    static Json write(const State& state);

private:
    explicit Codec(const Setup& setup) : rules_{number_option(setup.options, "goal")} {}

    Rules rules_;
    Content content_;
};

struct TableTypes {
    using Rules = dare::Rules;
    using Content = Codec::Content;
    using Action = dare::Action;
    using Event = dare::Event;
    using View = dare::View;
    using Question = std::monostate;
    using Answer = std::monostate;

    static bool playing(const View& /*view*/, Seat /*seat*/) { return true; }
};

struct Hosted {
    using Game = dare::Game;
    using Types = TableTypes;
    using Codec = dare::Codec;

    static constexpr auto view_for = &dare::view_for;
    static constexpr auto event_for = &dare::event_for;
    static Thinking<std::monostate> think_about(std::monostate /*question*/, const Match<Game>& /*match*/,
                                                const Setup& /*setup*/) {
        return nullptr;
    }
};

}  // namespace parlor::dare
