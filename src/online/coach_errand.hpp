#pragma once

#include <functional>
#include <memory>

#include "online/errand.hpp"
#include "review/reviewer.hpp"

namespace parlor::online {

/// The coach's work on one seat of a finished game. It keeps to one thread.
class CoachErrand {
public:
    /// `turn` is held until the work ends. `ring` is called on the pool whenever there is news.
    CoachErrand(std::shared_ptr<const review::Reviewer> reviewer, Seat seat, const Catalog& language,
                std::shared_ptr<const void> turn, const std::function<void()>& ring);

    /// The latest "coach" message. It is the same pointer until there is another.
    std::shared_ptr<const Json> news() const;

private:
    class Bulletin;
    std::shared_ptr<Bulletin> bulletin_;
    Errand errand_;
};

}  // namespace parlor::online
