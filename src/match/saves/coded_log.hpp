// The steps of a saved game's log, as a game's `Codec` spells them.
#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/json.hpp"
#include "core/overloaded.hpp"
#include "parlor/match/match.hpp"

namespace parlor {

template <Ruleset Game, class Codec>
Json write_log_step(const Codec& codec, const typename Match<Game>::Step& logged) {
    using Played = Match<Game>;
    const Overloaded write_step{
        [&](const typename Played::Move& move) {
            Json step{{"seat", index(move.seat)}, {"action", codec.write(move.action)}};
            if (!move.reason.id().empty()) {
                step["reason_id"] = move.reason.id();
                for (const std::int32_t figure : move.reason.figures())
                    step["reason_figures"].push_back(figure);
            } else if (!move.reason.empty()) {
                step["reason"] = std::string_view(move.reason);
            }
            return step;
        },
        [&](const typename Game::Outcome& outcome) { return Json{{"chance", codec.write(outcome)}}; },
        [](typename Played::Adjournment) { return Json{{"adjourn", true}}; },
        [](typename Played::TimeCall) { return Json{{"call_time", true}}; }};
    return std::visit(write_step, logged);
}

/// More figures than a reason holds can come only from a later Parlor, and the gist stands without them.
inline Reason with_saved_figures(Reason reason, const Field& step) {
    const std::optional<Field> figures = step.find("reason_figures");
    if (!figures) return reason;
    const std::vector<Field> items = figures->items();
    if (items.size() > Figures::capacity) return reason;
    for (const Field& figure : items) reason = reason.with(figure.integer(INT32_MIN, INT32_MAX));
    return reason;
}

/// An id that only a later Parlor knows is passed over, since the move stands without its reason. `texts`
/// keeps the words of an old save's reasons, so it must outlive the result. Without it they are passed over
/// too.
template <class Codec>
Reason read_reason(const Field& step, std::set<std::string>* texts = nullptr) {
    constexpr std::size_t longest_reason_bytes = 300;
    if (const std::optional<Field> id = step.find("reason_id")) {
        const std::span<const Reason> known = Codec::reasons();
        const auto found = std::ranges::find(known, id->text(longest_reason_bytes), &Reason::id);
        return found == known.end() ? Reason{} : with_saved_figures(*found, step);
    }
    const std::optional<Field> reason = step.find("reason");
    if (!reason || texts == nullptr) return {};
    return {*texts->insert(reason->text(longest_reason_bytes)).first};
}

/// `state` is the one that the step is taken in.
template <Ruleset Game, class Codec>
typename Match<Game>::Step read_log_step(const Codec& codec, const typename Game::State& state,
                                         const Field& step, std::set<std::string>* reason_texts = nullptr) {
    using Played = Match<Game>;
    if (const auto outcome = step.find("chance")) return codec.read_outcome(*outcome, state);
    if (step.find("adjourn")) return typename Played::Adjournment{};
    if (step.find("call_time")) return typename Played::TimeCall{};
    return typename Played::Move{seat_at(step["seat"].integer(0, max_seats - 1)),
                                 codec.read_action(step["action"]), read_reason<Codec>(step, reason_texts)};
}

/// Plays a saved log on a match. A step that is damaged or against the rules is an Error.
template <Ruleset Game, class Codec>
class LogReader {
    using Played = Match<Game>;
    using Step = typename Played::Step;

public:
    /// `reasons` keeps the text of old saves' reasons, so it must outlive the match.
    LogReader(const Codec& codec, Played& match, std::set<std::string>& reasons)
        : codec_(codec), match_(match), reasons_(reasons) {}

    /// A long game repeats a few steps, so each is parsed once. What a drawn card's name means can vary.
    void replay(std::span<const std::string_view> log) {
        constexpr std::size_t most_remembered = 50'000;
        std::unordered_map<std::string_view, Step> parsed;
        // With room to play on, since growing a log of millions of steps would take twice its memory.
        match_.reserve(log.size() + log.size() / 16);
        for (std::size_t at = 0; at < log.size(); ++at) {
            Verdict refusal;
            if (const auto known = parsed.find(log[at]); known != parsed.end()) {
                refusal = match_.redo(known->second);
            } else {
                const Step step =
                    read_log_step<Game>(codec_, match_.state(),
                                        Field(parse_json(log[at]), fmt::format("log[{}]", at)), &reasons_);
                const auto* outcome = std::get_if<typename Game::Outcome>(&step);
                const bool is_card = outcome != nullptr && !std::holds_alternative<Roll>(*outcome);
                if (!is_card && parsed.size() < most_remembered) parsed.emplace(log[at], step);
                refusal = match_.redo(step);
            }
            if (refusal) {
                throw Error("bad_field", msg("log[{step}]: this step is against the rules. {cause}",
                                             {{"step", std::to_string(at)}, {"cause", refusal->message}}));
            }
        }
    }

private:
    const Codec& codec_;
    Played& match_;
    std::set<std::string>& reasons_;
};

}  // namespace parlor
