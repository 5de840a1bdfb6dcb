#pragma once

#include <vector>

#include "core/json.hpp"
#include "text/journal.hpp"

namespace parlor::online {

/// Gathers a narrator's lines for one page, with the secrets that its seats may read.
class PageLog final : public Journal {
public:
    explicit PageLog(SeatSet in_sight) : in_sight_(in_sight) {}

    void add(LogLine line) override;
    void amend(LogLine line) override;
    bool ends_with(const Message& text) const override { return last_.text == text; }
    void begin_round(int round) override;
    void begin_turn(Seat seat) override;

    /// All that has been written since the last call.
    Json take(const Catalog& language);

private:
    struct Item {
        LogLine line;
        bool amends = false;
        int round = 0;           ///< Only the heading of a round has one.
        Seat turn = Seat::none;  ///< The same for a turn.
    };

    SeatSet in_sight_;
    std::vector<Item> unsent_;
    LogLine last_;
    int round_ = 0;
};

}  // namespace parlor::online
