#include "monopoly/online/page/page.hpp"

#include <nlohmann/json.hpp>

#include "match/values.hpp"
#include "monopoly/text/banners.hpp"
#include "monopoly/text/hints.hpp"
#include "monopoly/text/prompts.hpp"

namespace parlor::monopoly {

Page::Page(const Seating& seating, const Codec& codec, Journal& log, const Catalog& language)
    : game_{seating, codec.rules(), codec.content()}, say_{game_, codec, language}, narrator_(game_, log) {}

Json Page::board() const {
    return board_for_page(say_);
}

void Page::begin(const TableView& start) {
    narrator_.begin(start);
}

void Page::tell(const Event& event, const TableView& after, Reason reason) {
    narrator_.tell(event, after, reason);
    const auto* rolled = std::get_if<event::Rolled>(&event);
    if (std::holds_alternative<event::TurnStarted>(event) || (rolled != nullptr && !rolled->for_utility))
        card_.reset();
    if (const auto* drawn = std::get_if<event::CardDrawn>(&event)) card_ = *drawn;
    if (std::holds_alternative<event::TimeCalled>(event) || banner_seat(game_, event)) great_event_ = event;

    // A bot's answer stands until anything else happens.
    remark_ = {};
    const auto* offered = std::get_if<event::Offered>(&event);
    const auto* rejected = std::get_if<event::Rejected>(&event);
    if (offered == nullptr && rejected == nullptr) return;
    const Offer answer = offered != nullptr ? offered->offer : rejected->offer.turned_round();
    if (game_.is_local(answer.to) && game_.seating[answer.from].controller.is_bot())
        remark_ = {answer.from, answer_of_bot(event, reason)};
}

Json Page::panels(const TableView& view, Seat asked) {
    Json json = standing_for_page(say_, view);
    if (asked == Seat::none) {
        add_commentary_for_page(json, say_, view);
    } else {
        add_question_for_page(json, say_, view, asked);
    }
    if (card_) json["card"] = card_for_page(say_, *card_);
    if (!remark_.words.empty())
        json["remark"] = {{"seat", index(remark_.seat)}, {"text", say_(remark_.words)}};
    if (const std::optional<Event> event = std::exchange(great_event_, {})) {
        const Seat seat = banner_seat(game_, *event).value_or(Seat::none);
        const BannerText text = banner_text(game_, *event, seat == Seat::none ? Message{} : game_.name(seat));
        json["banner"] = {
            {"seat", seat_json(seat)}, {"headline", say_(text.headline)}, {"text", say_(text.sentence)}};
    }
    return json;
}

Json Page::notes_on(const TableView& view, Seat seat, const Action& action) const {
    const std::optional<Offer> offer = offer_in(view, seat, action);
    return offer ? sides_for_page(say_, view, *offer) : Json::array();
}

Message Page::advise(const TableView& view, const Action& action) const {
    return hint_for(game_, view, action);
}

}  // namespace parlor::monopoly
