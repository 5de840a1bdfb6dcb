#include "online/page/page_log.hpp"

#include <nlohmann/json.hpp>

#include "core/names.hpp"
#include "match/values.hpp"

namespace parlor::online {
namespace {

constexpr Names<3> weight_names{"routine", "notable", "heading"};
constexpr Names<12> topic_names{"other",    "dice",  "move",    "money",   "card",    "deed",
                                "building", "trade", "auction", "harvest", "setback", "award"};

Json line_json(const LogLine& line, SeatSet in_sight, const Catalog& language) {
    const bool reads_secret = !line.secret.empty() && line.insiders.meets(in_sight);
    Json json{{"seat", seat_json(line.seat)},
              {"text", (reads_secret ? line.secret : line.text).in(language)},
              {"weight", name_in(weight_names, line.weight)},
              {"topic", name_in(topic_names, line.topic)}};
    if (!line.brief.empty()) json["brief"] = line.brief.in(language);
    if (!line.reason.empty()) json["reason"] = line.reason.in(language);
    if (line.roll) json["dice"] = roll_json(*line.roll);
    return json;
}

}  // namespace

void PageLog::add(LogLine line) {
    last_ = line;
    unsent_.push_back({std::move(line)});
}

void PageLog::amend(LogLine line) {
    if (line.reason.empty()) line.reason = last_.reason;
    add(std::move(line));
    unsent_.back().amends = true;
}

void PageLog::begin_round(int round) {
    if (std::exchange(round_, round) != round) unsent_.push_back({.round = round});
}

void PageLog::begin_turn(Seat seat) {
    last_ = {};
    unsent_.push_back({.turn = seat});
}

Json PageLog::take(const Catalog& language) {
    Json list = Json::array();
    for (const Item& item : std::exchange(unsent_, {})) {
        if (item.round > 0) {
            list.push_back({{"round", item.round},
                            {"text", msg("Round {round}", {{"round", item.round}}).in(language)}});
        } else if (item.turn != Seat::none) {
            list.push_back({{"turn", index(item.turn)}});
        } else {
            list.push_back(line_json(item.line, in_sight_, language));
            if (item.amends) list.back()["amends"] = true;
        }
    }
    return list;
}

}  // namespace parlor::online
