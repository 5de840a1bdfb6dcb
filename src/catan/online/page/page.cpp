#include "catan/online/page/page.hpp"

#include <nlohmann/json.hpp>

#include "catan/online/page/writer.hpp"
#include "catan/session/values.hpp"
#include "catan/text/advice.hpp"
#include "catan/text/tooltips.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

std::optional<Action> piece_placed_by(const Event& event) {
    if (const auto* road = std::get_if<event::RoadBuilt>(&event)) return Action::road(road->edge);
    if (const auto* house = std::get_if<event::SettlementBuilt>(&event))
        return Action::settlement(house->corner);
    if (const auto* city = std::get_if<event::CityBuilt>(&event)) return Action::city(city->corner);
    return std::nullopt;
}

/// An undo takes a piece away without an event.
bool still_stands(const PublicState& state, const Action& piece) {
    if (piece.verb == Verb::build_road) return all_roads(state).contains(piece.edge);
    const Seat owner = owner_of(state, piece.corner);
    return owner != Seat::none &&
           state.players[owner].cities.contains(piece.corner) == (piece.verb == Verb::build_city);
}

HexSet hexes_paying(const Island& island, const PublicState& state) {
    if (!state.dice.valid() || state.prompt() == Prompt::dice) return {};
    return island.numbered(state.dice.sum()) - HexSet{state.robber};
}

}  // namespace

Page::Page(const Seating& seating, const Codec& codec, Journal& log, const Catalog& language)
    : codec_(codec),
      language_(language),
      game_{seating, codec.rules(), codec.content().theme},
      narrator_(game_, log) {}

Json Page::board() const {
    return board_json({game_, codec_, language_});
}

void Page::begin(const TableView& start) {
    narrator_.begin(start);
}

void Page::tell(const Event& event, const TableView& after, Reason reason) {
    narrator_.tell(event, after, reason);
    if (const std::optional<Action> piece = piece_placed_by(event)) last_piece_ = piece;
}

Json Page::panels(const TableView& view, Seat asked) {
    if (last_piece_ && !still_stands(view, *last_piece_)) last_piece_.reset();
    const PageWriter write{game_, codec_, language_};
    Json json;
    json["round"] = write(msg("Round {round}", {{"round", view.round}}));
    json["deck"] = write(tooltip::deck(game_, view.deck_size));
    json["seats"] = seats_json(write, view);
    json["prompt"] = prompt_json(write, view, asked);
    json["offer"] = offer_json(write, view);
    json["paying"] =
        list_of(hexes_paying(game_.rules.island, view), [](Hex hex) { return static_cast<int>(hex); });
    json["last_piece"] = last_piece_ ? codec_.write(*last_piece_) : Json();
    return json;
}

Json Page::notes_on(const TableView& view, Seat seat, const Action& action) const {
    return notes_json({game_, codec_, language_}, view.of(seat), action);
}

Message Page::advise(const TableView& view, const Action& action) const {
    return advice(game_, view, action);
}

}  // namespace parlor::catan
