#include "review/panel/move_list.hpp"

#include <algorithm>
#include <span>

namespace parlor::review {
namespace {

std::span<const Judgement> worst_of(const SeatReport& report) {
    return std::span(report.mistakes).first(std::min(report.mistakes.size(), worst_mistakes_shown));
}

int step_of(const std::optional<Judgement>& move) {
    return move ? move->step : -1;
}

Judgement cleared(const Judgement& move) {
    return {.step = move.step,
            .round = move.round,
            .seat = move.seat,
            .played = move.played,
            .better = move.played,
            .chance = move.chance,
            .why = msg("On a closer look, the coach no longer counts this as a mistake.")};
}

}  // namespace

void MoveList::follow(const SeatReport& report) {
    if (!chosen_) return update(report);
    if (step_of(best_) == step_of(report.best_move)) best_ = report.best_move;
    for (Judgement& move : worst_) {
        const auto now = std::ranges::find(report.mistakes, move.step, &Judgement::step);
        move = now == report.mistakes.end() ? cleared(move) : *now;
    }
    outdated_ = step_of(best_) != step_of(report.best_move) ||
                !std::ranges::equal(worst_, worst_of(report), {}, &Judgement::step, &Judgement::step);
}

void MoveList::update(const SeatReport& report) {
    const std::span<const Judgement> worst = worst_of(report);
    best_ = report.best_move;
    worst_.assign(worst.begin(), worst.end());
    outdated_ = false;
    if (chosen_ && listed(*chosen_) == nullptr) chosen_.reset();
}

const Judgement* MoveList::listed(int step) const {
    const auto found = std::ranges::find(worst_, step, &Judgement::step);
    if (found != worst_.end()) return &*found;
    return best_ && best_->step == step ? &*best_ : nullptr;
}

const Judgement* MoveList::shown() const {
    if (chosen_) return listed(*chosen_);
    return listed(worst_.empty() ? step_of(best_) : worst_.front().step);
}

std::vector<Judgement> notable_mistakes(const CoachFindings& findings) {
    std::vector<Judgement> all;
    for (const SeatReport& report : findings.seats) {
        for (std::size_t rank = 0; rank < report.mistakes.size(); ++rank) {
            if (rank < worst_mistakes_shown || report.mistakes[rank].severity() != Severity::slip)
                all.push_back(report.mistakes[rank]);
        }
    }
    std::ranges::sort(all, {}, &Judgement::step);
    return all;
}

}  // namespace parlor::review
