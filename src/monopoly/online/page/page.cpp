#include "monopoly/online/page/page.hpp"

#include <nlohmann/json.hpp>

#include "monopoly/text/hints.hpp"

namespace parlor::monopoly {

Page::Page(const Seating& seating, const Codec& codec, Journal& log, const Catalog& language)
    : codec_(codec),
      language_(language),
      game_{seating, codec.rules(), codec.content()},
      narrator_(game_, log) {}

Json Page::board() const {
    return {{"title", from_data(codec_.title()).in(language_)}};
}

void Page::begin(const TableView& start) {
    narrator_.begin(start);
}

void Page::tell(const Event& event, const TableView& after, Reason reason) {
    narrator_.tell(event, after, reason);
}

Json Page::panels(const TableView& /*view*/, Seat /*asked*/) {
    return Json::object();
}

Json Page::notes_on(const TableView& /*view*/, Seat /*seat*/, const Action& /*action*/) const {
    return Json::array();
}

Message Page::advise(const TableView& view, const Action& action) const {
    return hint_for(game_, view, action);
}

}  // namespace parlor::monopoly
