#include "monopoly/table/terms_query.hpp"

#include <fmt/core.h>

namespace parlor::monopoly {

void TermsQuery::ask(const Match<Game>& match, Level level, const Offer& draft) {
    about_ = draft;
    verdict_ = "is thinking…";
    thinking_ = std::make_unique<Job<Terms>>(
        [rules = match.rules(), state = match.state(), memory = match.memory_of(draft.to), level,
         draft](const std::stop_token& stop) { return terms_for(rules, state, memory, level, draft, stop); });
}

void TermsQuery::poll(std::optional<Offer>& draft) {
    if (!pending() || !thinking_->ready(std::chrono::milliseconds{2})) return;
    const std::optional<Terms> terms = thinking_->take();
    thinking_.reset();
    verdict_.clear();
    if (draft != about_) return;
    verdict_ = !terms->offer            ? fmt::format("has no terms, because {}.", terms->reason)
               : terms->offer == about_ ? "would take this as it stands."
                                        : "would agree to these terms.";
    draft = about_ = terms->offer.value_or(about_);
}

}  // namespace parlor::monopoly
