#include "monopoly/table/terms_query.hpp"

#include <fmt/core.h>

namespace parlor::monopoly {

void TermsQuery::ask(const Match<Game>& match, Level level, const Offer& draft) {
    about_ = draft;
    verdict_ = "is thinking…";
    thinking_ = std::async(std::launch::async, terms_for, match.rules(), match.state(),
                           match.memory_of(draft.to), level, draft);
}

void TermsQuery::poll(std::optional<Offer>& draft) {
    if (!pending() || thinking_.wait_for(std::chrono::milliseconds{2}) != std::future_status::ready) return;
    const Terms terms = thinking_.get();
    verdict_.clear();
    if (draft != about_) return;
    verdict_ = !terms.offer            ? fmt::format("has no terms, because {}.", terms.reason)
               : terms.offer == about_ ? "would take this as it stands."
                                       : "would agree to these terms.";
    draft = about_ = terms.offer.value_or(about_);
}

}  // namespace parlor::monopoly
