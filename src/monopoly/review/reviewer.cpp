#include "monopoly/review/reviewer.hpp"

#include "monopoly/review/bookkeeper.hpp"
#include "monopoly/review/forecaster.hpp"
#include "monopoly/review/teller.hpp"
#include "monopoly/rules/edition.hpp"
#include "review/match_reviewer.hpp"

namespace parlor::monopoly {

std::unique_ptr<review::Reviewer> reviewer(const Session& session) {
    return std::make_unique<review::MatchReviewer<Game, Edition, Teller, Bookkeeper, Forecaster>>(session);
}

}  // namespace parlor::monopoly
