#include "online/page/coach_json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace parlor::online {
namespace {

/// Four places keep the smallest mistake apart from none.
double chance_figure(float chance) {
    constexpr double parts = 10'000;
    return std::round(chance * parts) / parts;
}

Json told_move_json(const review::ToldMove& move, const Catalog& language) {
    return {{"text", move.words.in(language)}, {"action", parse_json(move.json)}};
}

Json judgement_json(const review::Judgement& judgement, const Catalog& language) {
    return {{"step", judgement.step},
            {"round", judgement.round},
            {"seat", index(judgement.seat)},
            {"verdict", review::label_of(judgement.severity()).in(language)},
            {"played", told_move_json(judgement.played, language)},
            {"better", told_move_json(judgement.better, language)},
            {"chance", chance_figure(judgement.chance)},
            {"loss", chance_figure(judgement.loss)},
            {"lead", chance_figure(judgement.lead)},
            {"repeats", judgement.repeats.size()},
            {"why", judgement.why.in(language)}};
}

Json opening_json(const review::Opening& opening, const Catalog& language) {
    return {{"grade", review::label_of(opening.grade).in(language)},
            {"meaning", opening.meaning.in(language)}};
}

Json split_json(const review::Split& split) {
    return {{"start", chance_figure(split.start)},
            {"luck", chance_figure(split.luck)},
            {"play", chance_figure(split.play)},
            {"rivals", chance_figure(split.rivals)},
            {"end", chance_figure(split.end)}};
}

Json total_json(const review::Total& total, const Catalog& language) {
    return {{"label", total.label.in(language)},
            {"text", total.text.in(language)},
            {"chance", total.chance ? Json(chance_figure(*total.chance)) : Json()}};
}

}  // namespace

Json coach_json(const review::CoachFindings& findings, Seat seat, const Catalog& language) {
    const review::SeatReport& report = findings[seat];
    Json mistakes = Json::array();
    for (std::size_t at = 0; at < std::min(report.mistakes.size(), review::worst_mistakes_shown); ++at)
        mistakes.push_back(judgement_json(report.mistakes[at], language));
    Json totals = Json::array();
    for (const review::Total& total : report.totals) totals.push_back(total_json(total, language));
    return {{"notice", findings.notice.in(language)},
            {"decisions", report.decisions},
            {"accuracy", report.accuracy ? Json(std::lround(*report.accuracy)) : Json()},
            {"opening", report.opening ? opening_json(*report.opening, language) : Json()},
            {"best_move", report.best_move ? judgement_json(*report.best_move, language) : Json()},
            {"mistakes", std::move(mistakes)},
            {"mistake_count", report.mistakes.size()},
            {"split", report.split ? split_json(*report.split) : Json()},
            {"totals", std::move(totals)}};
}

}  // namespace parlor::online
