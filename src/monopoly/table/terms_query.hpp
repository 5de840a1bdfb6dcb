#pragma once

#include <memory>

#include "core/pool.hpp"
#include "monopoly/bots/advice.hpp"
#include "parlor/match/match.hpp"
#include "parlor/monopoly/game.hpp"

namespace parlor::monopoly {

/// Asks a bot "what would it take?" on a worker thread, and keeps its answer beside the draft.
class TermsQuery {
public:
    void ask(const Match<Game>& match, Level level, const Offer& draft);
    bool pending() const { return thinking_ != nullptr; }
    /// Once the bot has answered, puts its terms into the draft, unless that has changed meanwhile.
    void poll(std::optional<Offer>& draft);

    /// What the bot said of this draft, to follow its name; empty if it was not asked about it.
    std::string verdict_on(const Offer& draft) const { return draft == about_ ? verdict_ : ""; }

private:
    std::unique_ptr<Job<Terms>> thinking_;
    Offer about_;
    std::string verdict_;
};

}  // namespace parlor::monopoly
