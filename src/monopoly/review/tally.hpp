// Totals each seat's trades, auctions and rent for the coach.
#pragma once

#include <utility>
#include <vector>

#include "monopoly/review/bookkeeper.hpp"
#include "monopoly/rules/edition.hpp"
#include "review/coach/report.hpp"

namespace parlor::monopoly {

class Tally final : public EventSink {
public:
    /// Unless it `weighs`, it gives no chances.
    Tally(const Rules& rules, const Edition& edition, bool weighs)
        : rules_(&rules), weighs_(weighs), rents_(rules, edition.theme, story_) {}
    Tally(const Tally&) = delete;
    Tally& operator=(const Tally&) = delete;

    static PerSeat<float> chances(const Rules& rules, const State& state);
    /// Each outcome of the pending chance, with its probability. Throws that play alike count as one.
    static std::vector<std::pair<Outcome, float>> outcomes(const State& state);

    void on_event(const Event& event, const State& after) override;
    /// Follows the events of each step.
    void end_step(const State& before, const State& after);
    std::vector<review::Total> totals(Seat seat) const;

private:
    /// The value that a seat gave and got in one way, and what that did to its chance.
    struct Flow {
        int times = 0;
        std::int64_t given = 0;
        std::int64_t got = 0;
        float chance = 0;

        void add(Money out, Money in, float swing);
    };

    float swing(Seat seat, const State& without, const State& with) const;
    void count_auction(const event::Bought& sale, const State& before, const State& after);

    const Rules* rules_;
    bool weighs_;
    review::Story story_;  ///< The bookkeeper needs one to write in.
    Bookkeeper rents_;
    std::vector<Event> heard_;
    PerSeat<Flow> trades_;
    PerSeat<Flow> auctions_;
    PerSeat<Flow> rent_;
};

}  // namespace parlor::monopoly
