#include "catan/review/reviewer.hpp"

#include "catan/review/bookkeeper.hpp"
#include "catan/review/forecaster.hpp"
#include "catan/review/teller.hpp"
#include "catan/rules/edition.hpp"
#include "review/match_reviewer.hpp"

namespace parlor::catan {

std::unique_ptr<review::Reviewer> reviewer(const Session& session) {
    return std::make_unique<review::MatchReviewer<Game, Edition, Teller, Bookkeeper, Forecaster>>(session);
}

}  // namespace parlor::catan
