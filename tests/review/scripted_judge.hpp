// A made-up game of two seats whose true losses are known, for testing the coach's method.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "parlor/core/error.hpp"
#include "parlor/core/random.hpp"
#include "review/coach/judge.hpp"
#include "review/reviewer.hpp"
#include "review/story.hpp"

namespace parlor::review {

/// Move "0" is played. Moves "1" to "7" are each worth `chance`, and it is worth `loss` less.
struct ScriptedDecision {
    float loss = 0;
    float chance = 0.4F;
    int round = 1;
    Topic topic;
    Seat seat = seat_at(0);
    bool in_opening = false;
};

struct Script {
    std::vector<ScriptedDecision> decisions;
    float noise = 0;  ///< The standard deviation of each move's figure, at an effort of 1.
    std::uint64_t identity = 1;
    std::function<void(const Search&)> on_search;
};

class ScriptedPosition final : public Position {
public:
    ScriptedPosition(const Script& script, int step) : script_(script), step_(step) {
        seat = truth().seat;
        round = truth().round;
        in_opening = truth().in_opening;
        played = "0";
    }

    std::vector<Candidate> weigh(const std::string& /*also*/, const Search& search) const override {
        if (script_.on_search) script_.on_search(search);
        Random random(search.pass, Stream::bot, step_);
        const float spread = script_.noise / std::sqrt(search.effort);
        std::vector<Candidate> moves;
        for (int move = 0; move < 8; ++move) {
            const float noise = spread * (random.real(-1, 1) + random.real(-1, 1) + random.real(-1, 1));
            moves.push_back({std::to_string(move), truth().chance - (move == 0 ? truth().loss : 0) + noise,
                             spread * std::numbers::sqrt2_v<float>, truth().topic});
        }
        std::ranges::stable_sort(moves, std::greater{}, &Candidate::chance);
        moves.front().error = 0;
        return moves;
    }
    std::string ordinary_move() const override { return "1"; }
    Message words(const std::string& move) const override {
        if (move.size() != 1) throw Error("illegal", verbatim(move));
        return verbatim(move);
    }
    Message contrast(const std::string& /*better*/, const std::string& /*reason*/) const override {
        return verbatim("Worse.");
    }
    Message praise(const std::string& /*reason*/) const override { return verbatim("Good."); }

private:
    const ScriptedDecision& truth() const { return script_.decisions.at(step_); }

    const Script& script_;
    int step_;
};

class ScriptedJudge final : public Judge {
public:
    explicit ScriptedJudge(Script script) : script_(std::move(script)) {
        seats = 2;
        scale = {.quick_work = 200, .second_work = 200, .careful_effort = 4, .strictness = 10};
    }

    PerSeat<std::vector<int>> decisions(const std::stop_token& /*stop*/) const override {
        PerSeat<std::vector<int>> steps;
        for (int step = 0; step < std::ssize(script_.decisions); ++step)
            steps[script_.decisions[step].seat].push_back(step);
        return steps;
    }
    std::unique_ptr<const Position> position(int step) const override {
        if (step >= std::ssize(script_.decisions)) return nullptr;
        return std::make_unique<ScriptedPosition>(script_, step);
    }
    Accounts accounts(bool /*sees_hands*/, const std::stop_token& /*stop*/) const override { return {}; }
    std::uint64_t identity(const std::stop_token& /*stop*/) const override { return script_.identity; }

private:
    Script script_;
};

class ScriptedGame final : public Reviewer {
public:
    explicit ScriptedGame(Script script) : judge_(std::make_shared<ScriptedJudge>(std::move(script))) {}
    std::vector<Moment> moments() const override { return {}; }
    Story story(const std::stop_token& /*stop*/) const override { return {}; }
    std::shared_ptr<const Judge> judge() const override { return judge_; }

private:
    std::shared_ptr<const Judge> judge_;
};

}  // namespace parlor::review
