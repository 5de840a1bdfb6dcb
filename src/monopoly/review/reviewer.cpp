#include "monopoly/review/reviewer.hpp"

#include "monopoly/review/bookkeeper.hpp"
#include "monopoly/review/forecaster.hpp"
#include "monopoly/review/tally.hpp"
#include "monopoly/review/teller.hpp"
#include "monopoly/review/tutor.hpp"
#include "monopoly/rules/edition.hpp"
#include "monopoly/session/codec.hpp"
#include "review/coach/match_judge.hpp"
#include "review/match_reviewer.hpp"

namespace parlor::monopoly {

std::unique_ptr<review::Reviewer> reviewer(const Session& session) {
    const std::shared_ptr<Session> copy = session.clone();
    return std::make_unique<review::MatchReviewer<Game, Edition, Teller, Bookkeeper, Forecaster>>(
        copy, std::make_shared<review::MatchJudge<Game, Codec, Tutor, Tally>>(copy));
}

}  // namespace parlor::monopoly
