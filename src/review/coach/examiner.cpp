#include "review/coach/examiner.hpp"

#include <algorithm>
#include <utility>

#include "review/coach/share_out.hpp"

namespace parlor::review {
namespace {

enum Pass : std::uint8_t { quick_pass, second_pass, picking_pass, measuring_pass, praising_pass };

/// A table with more decisions than this has an even sample of them judged.
constexpr std::size_t most_decisions = 6000;
constexpr float most_quick_effort = 0.5F;
constexpr float most_second_effort = 1.5F;
/// A few more than are shown, since some will turn out to be no mistakes.
constexpr std::size_t lapses_studied = worst_mistakes_shown + 2;
constexpr std::size_t best_moves_tried = 3;

// The parts of a seat's work, for the progress bar.
constexpr float quick_share = 0.35F;
constexpr float second_share = 0.25F;
constexpr float study_share = 0.33F;
constexpr float praise_share = 0.07F;

float rounded(float chance) {
    return from_parts(to_parts(std::clamp(chance, 0.0F, 1.0F)));
}

const Candidate* find_move(const std::vector<Candidate>& weighed, const std::string& move) {
    const auto found = std::ranges::find(weighed, move, &Candidate::move);
    return found == weighed.end() ? nullptr : &*found;
}

Mark mark_between(const Position& position, int step, const Candidate& better, const Candidate& worse) {
    return {.step = step,
            .round = position.round,
            .in_opening = position.in_opening,
            .other = better.move == position.played ? worse.move : better.move,
            .chance = rounded(better.chance),
            .gap = rounded(better.chance - worse.chance),
            .error = rounded(std::hypot(better.error, worse.error)),
            .topic = better.topic,
            .reason = better.reason};
}

/// Sets the move that was played against the one that an earlier search `picked`, unless this search finds
/// that one clearly wanting.
Mark measure(const Position& position, int step, const std::vector<Candidate>& weighed,
             const std::string& picked = {}) {
    const Candidate& first = weighed.front();
    const Candidate* played = find_move(weighed, position.played);
    if (played == nullptr || played == &first) return mark_between(position, step, first, first);
    const Candidate* better = find_move(weighed, picked);
    if (better == nullptr || first.chance - better->chance > 2 * better->error) better = &first;
    return mark_between(position, step, *better, *played);
}

}  // namespace

Mark study(const Position& position, int step, float effort, const std::stop_token& stop) {
    Mark picked = measure(position, step, position.weigh(position.played, {picking_pass, effort, stop}));
    if (picked.gap == 0) return picked;
    return measure(position, step, position.weigh(position.played, {measuring_pass, effort, stop}),
                   picked.other);
}

Examiner::Examiner(const Judge& judge, const std::vector<int>& steps, Workload workload)
    : judge_(&judge),
      workload_(std::move(workload)),
      sampled_(steps.size() > most_decisions / judge.seats),
      cases_(std::min(steps.size(), most_decisions / judge.seats)) {
    for (std::size_t at = 0; at < cases_.size(); ++at)
        cases_[at].mark.step = steps[at * steps.size() / cases_.size()];
}

void Examiner::for_each(const std::vector<Case*>& cases, float share,
                        const std::function<void(Case&)>& work) const {
    const auto advance = [&](float done) {
        if (workload_.advance) workload_.advance(done);
    };
    if (cases.empty()) advance(share);
    share_out(cases.size(), workload_.threads, [&](std::size_t at) {
        if (workload_.stop.stop_requested()) return;
        work(*cases[at]);
        advance(share / static_cast<float>(cases.size()));
    });
}

float Examiner::effort_for(std::size_t count, float work, float most) const {
    const auto shares = static_cast<float>(std::max<std::size_t>(count, 1) * judge_->seats);
    return workload_.effort * std::min(work / shares, most);
}

void Examiner::look_at_everything() {
    std::vector<Case*> all;
    all.reserve(cases_.size());
    for (Case& each : cases_) all.push_back(&each);
    const float effort = effort_for(all.size(), judge_->scale.quick_work, most_quick_effort);
    for_each(all, quick_share, [&](Case& each) { look_at(each, effort); });
}

void Examiner::look_at(Case& each, float effort) const {
    const int step = each.mark.step;
    const auto position = judge_->position(step);
    const auto weighed = position->weigh(position->played, {quick_pass, effort, workload_.stop});
    each.mark = measure(*position, step, weighed);
    each.stake = stake_at(each.mark.chance);
    if (position->routine || weighed.size() < 2 || weighed.front().move != position->played) return;

    // A move that anyone would have found is the best only for want of another.
    constexpr float merit_of_the_obvious = 0.1F;
    const Candidate* ordinary = find_move(weighed, position->ordinary_move());
    const bool obvious = ordinary == nullptr || ordinary == &weighed.front();
    each.lead = mark_between(*position, step, weighed.front(), obvious ? weighed[1] : *ordinary);
    each.merit = each.lead->gap * (obvious ? merit_of_the_obvious : 1);
}

void Examiner::settle() {
    look_again_at_losses();
    study_worst_losses();
    find_best_move();
}

void Examiner::look_again_at_losses() {
    std::vector<Case*> suspects;
    for (Case& each : cases_) {
        // It is enough that the loss would count if the search had no noise.
        if (Mark{.gap = each.mark.gap}.counts()) suspects.push_back(&each);
    }
    const float effort = effort_for(suspects.size(), judge_->scale.second_work, most_second_effort);
    for_each(suspects, second_share, [&](Case& each) {
        const auto position = judge_->position(each.mark.step);
        const auto weighed = position->weigh(position->played, {second_pass, effort, workload_.stop});
        each.mark = measure(*position, each.mark.step, weighed, each.mark.other);
    });
}

void Examiner::study_worst_losses() {
    // A large gap that is still within the noise is studied too.
    std::vector<Mark> gaps;
    for (const Case& each : cases_) {
        if (each.mark.counts() || is_worth_telling(each.mark.gap, each.mark.chance))
            gaps.push_back(each.mark);
    }
    std::vector<Case*> worst;
    for (const Lapse& lapse : lapses_in(gaps)) {
        if (worst.size() == lapses_studied || !is_worth_telling(lapse.loss, lapse.mark.chance)) break;
        worst.push_back(
            &*std::ranges::find(cases_, lapse.mark.step, [](const Case& each) { return each.mark.step; }));
    }
    const float effort = workload_.effort * judge_->scale.careful_effort;
    for_each(worst, study_share, [&](Case& each) {
        each.mark = study(*judge_->position(each.mark.step), each.mark.step, effort, workload_.stop);
    });
}

void Examiner::find_best_move() {
    std::vector<Case*> finest;
    for (Case& each : cases_) {
        if (each.merit > 0) finest.push_back(&each);
    }
    std::ranges::stable_sort(finest, std::greater{}, &Case::merit);
    finest.resize(std::min(finest.size(), best_moves_tried));
    const float effort = workload_.effort * judge_->scale.careful_effort;
    for_each(finest, praise_share, [&](Case& each) {
        const Mark lead = *std::exchange(each.lead, std::nullopt);
        const auto position = judge_->position(lead.step);
        const auto weighed = position->weigh(lead.other, {praising_pass, effort, workload_.stop});
        const Candidate* played = find_move(weighed, position->played);
        const Candidate* other = find_move(weighed, lead.other);
        if (played == nullptr || other == nullptr || measure(*position, lead.step, weighed).counts()) return;
        each.lead = mark_between(*position, lead.step, *played, *other);
    });
    const auto proven =
        std::ranges::find_if(finest, [](const Case* each) { return each->lead && each->lead->counts(); });
    if (proven != finest.end()) best_ = (*proven)->lead;
}

SeatMarks Examiner::marks() const {
    SeatMarks marks{.decisions = static_cast<int>(cases_.size()), .sampled = sampled_, .best = best_};
    for (const Case& each : cases_) {
        marks.has_opening = marks.has_opening || each.mark.in_opening;
        marks.stakes += each.stake;
        if (each.mark.counts()) marks.losses.push_back(each.mark);
    }
    marks.stakes = from_parts(to_parts(marks.stakes));
    return marks;
}

}  // namespace parlor::review
