#include "review/coach/coach.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "parlor/core/error.hpp"
#include "review/coach/examiner.hpp"
#include "review/coach/kept_marks.hpp"
#include "review/coach/telling.hpp"

namespace parlor::review {
namespace {

using Stage = SeatReport::Stage;

bool keeps_secrets(const Judge& judge, const CoachTerms& terms) {
    return judge.open_seats && !terms.shows_secrets;
}

SeatSet seats_to_coach(const Judge& judge, const CoachTerms& terms) {
    return terms.seats & (keeps_secrets(judge, terms) ? *judge.open_seats : SeatSet::first(judge.seats));
}

Message notice_of_secrets(SeatSet open, int seats) {
    if (open.empty())
        return msg("The coach waits for the end of the game, since its advice would show a hand.");
    if (open.size() == seats) return msg("Luck is weighed once the game is over.");
    return msg(
        "The other players and the luck are left for the end of the game, to keep their cards hidden.");
}

CoachFindings blank_findings(const Judge& judge, const CoachTerms& terms) {
    CoachFindings found;
    const SeatSet coached = seats_to_coach(judge, terms);
    for (const Seat seat : SeatSet::first(judge.seats))
        found.seats.push_back({seat, coached.contains(seat) ? Stage::waiting : Stage::withheld});
    if (keeps_secrets(judge, terms)) found.notice = notice_of_secrets(*judge.open_seats, judge.seats);
    return found;
}

/// One run of the coach.
class Lesson {
public:
    Lesson(const Judge& judge, const CoachTerms& terms, std::stop_token stop)
        : judge_(judge), terms_(terms), stop_(std::move(stop)), found_(blank_findings(judge, terms)) {}

    /// If they are set, they hear of each new finding, and of each share of the work that is done.
    std::function<void(const CoachFindings&)> publish;
    std::function<void(float share)> advance;

    CoachFindings run(bool searches) {
        try {
            if (!waiting().empty()) prepare();
            if (searches) {
                examine(waiting() & terms_.first);
                examine(waiting());
            }
        } catch (const std::exception& error) {
            found_.failure = message_of(error);
        }
        found_.complete = !stop_.stop_requested() && (searches || waiting().empty());
        return found_;
    }

private:
    SeatSet waiting() const {
        SeatSet seats;
        for (const SeatReport& report : found_.seats) {
            if (report.stage == Stage::waiting) seats.insert(report.seat);
        }
        return seats;
    }

    void prepare() {
        decisions_ = judge_.decisions(stop_);
        accounts_ = judge_.accounts(!keeps_secrets(judge_, terms_), stop_);
        for (const Seat seat : waiting()) found_.seats[index(seat)].totals = accounts_.totals[seat];
        if (terms_.folder.empty()) return;
        key_ = key_of_marks(judge_, decisions_, terms_.effort, stop_);
        const KeptMarks kept = read_marks(terms_.folder, key_);
        for (const Seat seat : waiting()) {
            if (!kept[seat]) continue;
            try {
                report(seat, *kept[seat], Stage::settled);
                advance_by_seat(1);
            } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the seat is judged again.
            }
        }
    }

    /// Every one of the seats has rough figures before any is settled.
    void examine(SeatSet seats) {
        const auto cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
        const Workload workload{terms_.effort, terms_.threads > 0 ? terms_.threads : cores, stop_,
                                [this](float share) { advance_by_seat(share); }};
        PerSeat<std::optional<Examiner>> examiners;
        for (const Seat seat : seats) {
            examiners[seat].emplace(judge_, decisions_[seat], workload).look_at_everything();
            if (stop_.stop_requested()) return;
            report(seat, examiners[seat]->marks(), Stage::rough);
        }
        for (const Seat seat : seats) {
            examiners[seat]->settle();
            if (stop_.stop_requested()) return;
            const SeatMarks marks = examiners[seat]->marks();
            keep(seat, marks);
            report(seat, marks, Stage::settled);
        }
    }

    void keep(Seat seat, const SeatMarks& marks) const {
        try {
            if (!terms_.folder.empty()) keep_marks(terms_.folder, key_, seat, marks);
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): marks can always be worked out again.
        }
    }

    void report(Seat seat, const SeatMarks& marks, Stage stage) {
        SeatReport told = tell_marks(judge_, seat, marks);
        told.stage = stage;
        told.totals = accounts_.totals[seat];
        if (accounts_.splits && !marks.sampled) {
            Split& split = told.split.emplace((*accounts_.splits)[seat]);
            split.play = -marks.total_loss();
            split.rivals = split.end - split.start - split.luck - split.play;
        }
        if (marks.sampled && found_.notice.empty())
            found_.notice = msg("This game is so long that only a sample of its decisions is judged.");
        found_.seats[index(seat)] = std::move(told);
        if (publish && !stop_.stop_requested()) publish(found_);
    }

    void advance_by_seat(float share) const {
        if (advance) advance(share / static_cast<float>(seats_to_coach(judge_, terms_).size()));
    }

    const Judge& judge_;
    const CoachTerms& terms_;
    std::stop_token stop_;
    CoachFindings found_;
    PerSeat<std::vector<int>> decisions_;
    Accounts accounts_;
    std::string key_;
};

}  // namespace

Coaching::Coaching(const Reviewer& reviewer, CoachTerms terms)
    : findings_(std::make_shared<CoachFindings>(blank_findings(*reviewer.judge(), terms))),
      worker_([this, judge = reviewer.judge(), own_terms = std::move(terms)](const std::stop_token& stop) {
          Lesson lesson(*judge, own_terms, stop);
          lesson.publish = [this](const CoachFindings& found) {
              auto copy = std::make_shared<const CoachFindings>(found);
              const std::scoped_lock lock(mutex_);
              findings_ = std::move(copy);
          };
          // The shares are rounded, and the bar must not be full before the work is done.
          lesson.advance = [this, stop](float share) {
              progress_ += 0.99F * share;
              brake_.pass(stop);
          };
          const CoachFindings found = lesson.run(true);
          progress_ = 1;
          lesson.publish(found);
      }) {}

std::shared_ptr<const CoachFindings> Coaching::findings() const {
    const std::scoped_lock lock(mutex_);
    return findings_;
}

CoachFindings coach(const Reviewer& reviewer, const CoachTerms& terms, const std::stop_token& stop,
                    CoachListener listener) {
    const std::shared_ptr<const Judge> judge = reviewer.judge();
    Lesson lesson(*judge, terms, stop);
    lesson.publish = std::move(listener.publish);
    lesson.advance = std::move(listener.advance);
    return lesson.run(true);
}

CoachFindings kept_coaching(const Reviewer& reviewer, const CoachTerms& terms) {
    return Lesson(*reviewer.judge(), terms, {}).run(false);
}

std::optional<Judgement> judge_attempt(const Reviewer& reviewer, int step, const std::stop_token& stop,
                                       float effort) {
    const std::shared_ptr<const Judge> judge = reviewer.judge();
    const auto position = judge->position(step);
    if (!position) return std::nullopt;
    const Mark mark = study(*position, step, effort * judge->scale.careful_effort, stop);
    if (stop.stop_requested()) return std::nullopt;
    return tell_attempt(*position, mark);
}

}  // namespace parlor::review
