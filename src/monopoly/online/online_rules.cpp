#include "monopoly/online/online_rules.hpp"

#include "monopoly/feed/automatic_bid.hpp"
#include "monopoly/feed/timing.hpp"
#include "monopoly/online/page/questions.hpp"

namespace parlor::monopoly {

std::optional<Action> Online::automatic_move(const Match<Game>& match, const Session& session) {
    return automatic_bid(match.rules(), match.state(), match.progress(), session.standing_orders());
}

std::string Online::occasion_of_order(const Match<Game>& match) {
    return auction_occasion(match.state(), match.progress());
}

Thinking<Json> Online::answer(const Field& question, const Match<Game>& match, const Codec& codec,
                              const Setup& setup, const Catalog& language) {
    return answer_for_page(question, match, codec, setup, language);
}

float Online::seconds_to_show(const Seating& seating, const Event& event, const State& /*after*/,
                              float throw_seconds) {
    // A person's own screen takes longer over their move, and the others' over their card.
    Seating own = seating;
    for (const Seat seat : seating.everyone()) {
        if (!seating[seat].controller.is_bot()) own.local.insert(seat);
    }
    return std::max(timing_for(seating, event, throw_seconds).end, timing_for(own, event, throw_seconds).end);
}

}  // namespace parlor::monopoly
