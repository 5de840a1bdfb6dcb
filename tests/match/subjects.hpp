// The games that the tests of this folder and of tests/host play. Nothing else here names one.
//
// A subject gives these, beside the game's `Game`, `Codec`, `Hosted` and `kind`:
//   Auditor                    keeps its own books from the events, and throws where a state differs
//   find_fault                 what is impossible about a state, if anything
//   any_action                 a legal action, with offers among them
//   wild_action, wild_outcome  a step made with no regard to the rules
//   scrambled                  in a game with secrets, a state with all that one seat cannot see dealt afresh
//   verb_count, refusal_codes  how many random play must reach
//   has_secrets                whether one seat can know what another does not
//   audited_games              how many games it takes to reach the rare rules
//   moves_before_secrets       in a game with secrets, how many random moves it takes for hands to differ
#pragma once

#include <tuple>

#include "catan/session/subject.hpp"
#include "dare/subject.hpp"
#include "monopoly/session/subject.hpp"

using Subjects =
    std::tuple<parlor::monopoly::testing::Subject, parlor::catan::testing::Subject, parlor::dare::Subject>;
/// A test of secrecy could not fail in the others.
using SubjectsWithSecrets = std::tuple<parlor::catan::testing::Subject, parlor::dare::Subject>;
