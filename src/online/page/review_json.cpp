#include "online/page/review_json.hpp"

#include <nlohmann/json.hpp>

#include "match/values.hpp"

namespace parlor::online {

Json review_json(const review::Reviewer& reviewer, const Setup& /*setup*/, const Catalog& language,
                 const std::stop_token& /*stop*/) {
    Json moments = Json::array();
    for (const review::Moment& moment : reviewer.moments())
        moments.push_back(
            {{"step", moment.step}, {"seat", seat_json(moment.seat)}, {"text", moment.text.in(language)}});
    return {{"moments", std::move(moments)}};
}

}  // namespace parlor::online
