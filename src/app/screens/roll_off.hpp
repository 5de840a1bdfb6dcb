#pragma once

#include <optional>
#include <vector>

namespace parlor::app {

/// Decides who starts: everyone throws once, and those tied for the highest throw again.
class RollOff {
public:
    explicit RollOff(int players);

    /// The player who throws next, until there is a winner.
    int thrower() const { return contenders_.at(thrown_); }
    void record(int sum);

    std::optional<int> winner() const;
    bool contends(int player) const;
    /// A player's throws so far.
    const std::vector<int>& throws(int player) const { return throws_.at(player); }

private:
    std::vector<std::vector<int>> throws_;
    std::vector<int> contenders_;
    std::size_t thrown_ = 0;
};

}  // namespace parlor::app
