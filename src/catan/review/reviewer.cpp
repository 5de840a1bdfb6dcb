#include "catan/review/reviewer.hpp"

#include "catan/review/bookkeeper.hpp"
#include "catan/review/forecaster.hpp"
#include "catan/review/tally.hpp"
#include "catan/review/teller.hpp"
#include "catan/review/tutor.hpp"
#include "catan/rules/edition.hpp"
#include "catan/session/codec.hpp"
#include "review/coach/match_judge.hpp"
#include "review/match_reviewer.hpp"

namespace parlor::catan {

std::unique_ptr<review::Reviewer> reviewer(const Session& session) {
    const std::shared_ptr<Session> copy = session.clone();
    return std::make_unique<review::MatchReviewer<Game, Edition, Teller, Bookkeeper, Forecaster>>(
        copy, std::make_shared<review::MatchJudge<Game, Codec, Tutor, Tally>>(copy));
}

}  // namespace parlor::catan
