// Every reason that a bot can give. Saves store the ids, so an id never changes.
#pragma once

#include <algorithm>
#include <string_view>

#include "monopoly/bots/reasons/building.hpp"
#include "monopoly/bots/reasons/buying.hpp"
#include "monopoly/bots/reasons/ending.hpp"
#include "monopoly/bots/reasons/trading.hpp"
#include "parlor/core/bot.hpp"
#include "parlor/monopoly/action.hpp"

namespace parlor::monopoly::bots {

/// Each sentence appears in the log, on the action card and after a hint, so none says "I" or "you".
inline constexpr auto reason_list =
    joined_reasons(buying_reasons, building_reasons, trading_reasons, ending_reasons);

/// A member of `reason_list`, or no reason. A bot's moves carry this type, so it can give no other.
class ListedReason {
public:
    constexpr ListedReason() = default;

    Reason get() const {
        Reason reason = listed_ == nullptr ? Reason{} : *listed_;
        for (const std::int32_t figure : figures_) reason = reason.with(figure);
        return reason;
    }
    template <class... Numbers>
    ListedReason with(Numbers... figures) const {
        ListedReason specific = *this;
        (specific.figures_.push_back(static_cast<std::int32_t>(figures)), ...);
        return specific;
    }
    bool empty() const { return listed_ == nullptr; }
    bool operator==(const ListedReason&) const = default;

private:
    constexpr explicit ListedReason(const Reason& listed) : listed_(&listed) {}
    friend consteval ListedReason why(std::string_view id);

    const Reason* listed_ = nullptr;
    Figures figures_;
};

/// Looks a reason up by its id. An id that is not listed does not compile.
consteval ListedReason why(std::string_view id) {
    return ListedReason(
        reason_list.at(std::ranges::find(reason_list, id, &Reason::id) - reason_list.begin()));
}

struct Move {
    Action action;
    ListedReason reason;

    Decision<Action> decision() const { return {action, reason.get()}; }
};

}  // namespace parlor::monopoly::bots
