#include "review/subjects.hpp"

#include <nlohmann/json.hpp>

namespace parlor::review {

const Subject& monopoly_subject() {
    return subject_named("monopoly");
}

const Subject& catan_subject() {
    return subject_named("catan");
}

void play_steps(Session& session, std::string_view steps) {
    Json events = Json::array();
    for (const Json& step : parse_json(steps)) {
        if (step.is_string()) {
            session.protocol().act(session.pending().seat, Field(Json{{"type", step}}), events);
        } else if (step.contains("type")) {
            session.protocol().act(session.pending().seat, Field(step), events);
        } else {
            session.protocol().resolve(Field(step), events);
        }
    }
}

}  // namespace parlor::review
