// A run of training, which can be stopped at any moment and resumed.
#pragma once

#include <filesystem>
#include <functional>

#include "offline/training/course.hpp"

namespace parlor::training {

inline constexpr int games_a_batch = 100;

/// All that decides which network a run ends with.
struct Schedule {
    std::filesystem::path from;  ///< A network to start from, or empty for random weights.
    int batches = 500;
    int passes = 1;
    float first_rate = 1e-3F;
    float last_rate = 1e-5F;
    float lambda = 0.8F;
    float trading = 0.5F;  ///< Players trade with each other in this share of the games.
    std::uint64_t seed = 1;
};

struct Report {
    int games = 0;
    double examples_a_game = 0;
    double error = 0;  ///< Between predictions and targets, before they were learned from.
};

/// Where a run keeps its state: beside its network.
std::filesystem::path checkpoint_of(const std::filesystem::path& network);

/// Writes the network to `to`, and the checkpoint, before each report. It goes on from a checkpoint of the
/// same schedule, and refuses one of another. Neither stopping nor the number of threads changes the result.
/// `report` returns false to stop.
void train(const Course& course, const Schedule& schedule, const std::filesystem::path& to, int threads,
           const std::function<bool(const Report&)>& report);

}  // namespace parlor::training
