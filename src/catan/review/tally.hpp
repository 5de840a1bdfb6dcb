// Totals each seat's trades, thefts and blocks for the coach.
#pragma once

#include <utility>
#include <vector>

#include "catan/rules/edition.hpp"
#include "review/coach/report.hpp"

namespace parlor::catan {

class Tally final : public EventSink {
public:
    /// Unless it `weighs`, it gives no chances and uses only what everyone saw.
    Tally(const Rules& rules, const Edition& edition, bool weighs)
        : rules_(&rules), theme_(&edition.theme), weighs_(weighs) {}

    static PerSeat<float> chances(const Rules& rules, const State& state);
    /// Each outcome of the pending chance, with its probability. Rolls with one sum count as one.
    static std::vector<std::pair<Outcome, float>> outcomes(const State& state);

    void on_event(const Event& event, const State& after) override;
    /// Follows the events of each step.
    void end_step(const State& before, const State& after);
    std::vector<review::Total> totals(Seat seat) const;

private:
    /// The cards that a seat lost and gained in one way, and what they did to its chance.
    struct Flow {
        int times = 0;
        int lost = 0;
        int gained = 0;
        float chance = 0;
    };

    void count_block(const State& after);
    void weigh(PerSeat<Flow>& flows, SeatSet seats, const State& without, const State& with) const;
    std::optional<float> chance_of(const Flow& flow) const;

    const Rules* rules_;
    const Theme* theme_;
    bool weighs_;
    std::vector<Event> heard_;
    PerSeat<Flow> trades_;
    PerSeat<Flow> bank_trades_;
    PerSeat<Flow> thefts_;
    PerSeat<Flow> blocks_;
};

}  // namespace parlor::catan
