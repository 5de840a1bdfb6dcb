#pragma once

#include "catan/bots/evaluation/evaluator.hpp"
#include "offline/training/examples.hpp"

namespace parlor::catan {

/// `evaluator` has a network of this shape, and has evaluated the position.
training::Example example_of(const bots::Evaluator& evaluator, const bots::Position& position,
                             learning::Shape shape);

}  // namespace parlor::catan
