#pragma once

#include "feed/feed.hpp"
#include "scene/advice/hint.hpp"

namespace parlor::scene {

/// The part of a FeedTable that shows moves without playing them: a hint's, and those that are pointed out.
template <FeedTypes Types>
class Adviser {
public:
    Adviser(const Adviser&) = delete;
    Adviser& operator=(const Adviser&) = delete;

protected:
    /// It fills these two, which must outlive it.
    Adviser(Hint& hint, std::vector<MoveMark>& pointed_out) : card_(hint), marks_(pointed_out) {}
    virtual ~Adviser() = default;

    /// The move to show a likeness of on the board, if any.
    std::optional<typename Types::Action> featured_move() const {
        if (card_.given())
            return hinted_.empty() ? std::nullopt : std::optional(hinted_.at(card_.featured()));
        return marks_.empty() ? std::nullopt : std::optional(first_marked_);
    }

    /// The words and the place of a legal move of the seat that decides.
    virtual HintRow advise(const typename Types::Action& action) const = 0;
    /// Fills the panels in with a hinted move, if it has anything to fill in. Unless its row was `clicked`,
    /// it opens none.
    virtual void set_up_move(const typename Types::Action& action, bool clicked) = 0;

    void take_advice(const Suggestion<Types>& suggestion) {
        if (!card_.awaited()) return;
        std::vector<HintRow> rows;
        hinted_.clear();
        for (const auto& [action, reason, chance] : suggestion.moves) {
            HintRow& row = rows.emplace_back(advise(action));
            row.reason = reason.message();
            row.chance = chance;
            hinted_.push_back(action);
        }
        card_.give(std::move(rows));
        if (!hinted_.empty()) set_up_move(hinted_.front(), false);
    }

    void take_advice(const Marking<Types>& marking) {
        marks_.clear();
        for (const auto& [action, label, tone] : marking.moves)
            marks_.push_back({label, label, tone, advise(action).place});
        if (!marking.moves.empty()) first_marked_ = marking.moves.front().action;
    }

    void set_up_clicked_move() {
        if (const std::optional<std::size_t> row = card_.take_choice()) set_up_move(hinted_.at(*row), true);
    }

private:
    Hint& card_;
    std::vector<MoveMark>& marks_;
    std::vector<typename Types::Action> hinted_;
    typename Types::Action first_marked_{};
};

}  // namespace parlor::scene
