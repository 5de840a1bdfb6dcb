// What the tests of this folder need of each game, beyond what tests/match/subjects.hpp lists.
#pragma once

#include "catan/feed/early.hpp"
#include "catan/online/mirror.hpp"
#include "catan/online/online_game.hpp"
#include "catan/session/subject.hpp"
#include "monopoly/online/mirror.hpp"
#include "monopoly/online/online_game.hpp"
#include "monopoly/session/subject.hpp"

namespace parlor::guest {

struct Quay : monopoly::testing::Subject {
    static constexpr std::array options{"round_limit=9", "round_limit=6,speed_die=true,auctions=true",
                                        "round_limit=6,dealt_deeds=2,starting_cash=200,time_limit=30"};

    static monopoly::Action any_move(const monopoly::Rules& rules, const monopoly::TableView& view,
                                     Seat /*seat*/, Random& random) {
        for (;;) {
            const monopoly::Action action = any_action(rules, view, random);
            if (action.verb != monopoly::Verb::resign || random.below(50) == 0) return action;
        }
    }

    static monopoly::TableView only(SeatSet /*seats*/, const monopoly::TableView& view) { return view; }
};

struct Isle : catan::testing::Subject {
    static constexpr std::array options{"points_to_win=6",
                                        "points_to_win=5,robber_takes_from_all=true,discard_limit=3",
                                        "points_to_win=5,balanced_dice=true,friendly_robber=true"};

    static catan::Action any_move(const catan::Rules& rules, const catan::TableView& view, Seat seat,
                                  Random& random) {
        catan::State state{catan::as_if_asked(view, seat)};
        state.hands[seat] = view.hands[seat].value();
        return any_action(rules, state, random);
    }

    /// The view without the other seats' hands.
    static catan::TableView only(SeatSet seats, catan::TableView view) {
        for (const Seat seat : view.everyone() - seats) view.hands[seat].reset();
        return view;
    }
};

inline std::vector<MirroredGame> both_games() {
    return {monopoly::mirrored_game(), catan::mirrored_game()};
}

}  // namespace parlor::guest
