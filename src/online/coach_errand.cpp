#include "online/coach_errand.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <mutex>

#include "match/values.hpp"
#include "online/page/coach_json.hpp"
#include "review/coach/coach.hpp"

namespace parlor::online {

/// The work writes it, and the table's thread reads its news.
class CoachErrand::Bulletin {
public:
    Bulletin(Seat seat, const Catalog& language, std::function<void()> ring)
        : seat_(seat), language_(language), ring_(std::move(ring)), news_(message(false)) {}

    std::shared_ptr<const Json> news() const {
        const std::scoped_lock lock(mutex_);
        return news_;
    }

    void work(const review::Reviewer& reviewer, const std::stop_token& stop) {
        try {
            // Once a game is over, its replay shows every hand too.
            const review::CoachFindings found =
                review::coach(reviewer, {.seats = {seat_}, .threads = 1, .shows_secrets = true}, stop,
                              {[this](const review::CoachFindings& so_far) { report(so_far); },
                               [this](float share) { advance(share); }});
            if (!found.failure.empty()) report_ = nullptr;
        } catch (const std::exception&) {
            report_ = nullptr;
        }
        post(true);
    }

private:
    /// The progress is told in this many steps.
    static constexpr int notches = 25;

    int notch() const { return std::min(static_cast<int>(progress_ * notches), notches - 1); }

    void report(const review::CoachFindings& found) {
        report_ = coach_json(found, seat_, language_);
        post(false);
    }

    void advance(float share) {
        const int before = notch();
        progress_ += share;
        if (notch() != before) post(false);
    }

    std::shared_ptr<const Json> message(bool done) const {
        return std::make_shared<const Json>(
            typed("coach", {{"seat", index(seat_)},
                            {"progress", done ? 1.0 : static_cast<double>(notch()) / notches},
                            {"done", done},
                            {"report", report_}}));
    }

    void post(bool done) {
        std::shared_ptr<const Json> latest = message(done);
        {
            const std::scoped_lock lock(mutex_);
            news_ = std::move(latest);
        }
        ring_();
    }

    Seat seat_;
    const Catalog& language_;
    std::function<void()> ring_;
    float progress_ = 0;
    Json report_;
    mutable std::mutex mutex_;
    std::shared_ptr<const Json> news_;
};

CoachErrand::CoachErrand(std::shared_ptr<const review::Reviewer> reviewer, Seat seat, const Catalog& language,
                         std::shared_ptr<const void> turn, const std::function<void()>& ring)
    : bulletin_(std::make_shared<Bulletin>(seat, language, ring)),
      errand_(
          [bulletin = bulletin_, game = std::move(reviewer),
           held = std::move(turn)](const std::stop_token& stop) {
              bulletin->work(*game, stop);
              return Json();
          },
          ring) {}

std::shared_ptr<const Json> CoachErrand::news() const {
    return bulletin_->news();
}

}  // namespace parlor::online
