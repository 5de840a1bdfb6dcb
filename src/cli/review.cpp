#include "cli/review.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <thread>

#include "cli/progress_bar.hpp"
#include "core/system.hpp"
#include "match/saves/library.hpp"
#include "review/coach/coach.hpp"

namespace parlor::cli {
namespace {

using review::Judgement;
using review::SeatReport;

/// A float's own digits would show its rounding.
double figure(float value) {
    return std::round(double{value} * 1e6) / 1e6;
}

Json figure(const std::optional<float>& value) {
    return value ? Json(figure(*value)) : Json();
}

Json judgement_json(const Judgement& judged) {
    return {{"step", judged.step},
            {"round", judged.round},
            {"played", parse_json(judged.played.json)},
            {"better", parse_json(judged.better.json)},
            {"loss", figure(judged.loss)},
            {"error", figure(judged.error)},
            {"chance", figure(judged.chance)},
            {"repeats", judged.repeats},
            {"played_text", judged.played.words.english()},
            {"better_text", judged.better.words.english()},
            {"why", judged.why.english()}};
}

Json best_move_json(const Judgement& best) {
    Json json = judgement_json(best);
    for (const char* key : {"better", "better_text", "loss", "repeats"}) json.erase(key);
    json["lead"] = figure(best.lead);
    return json;
}

Json split_json(const review::Split& split) {
    return {{"start", figure(split.start)},
            {"luck", figure(split.luck)},
            {"play", figure(split.play)},
            {"rivals", figure(split.rivals)},
            {"end", figure(split.end)}};
}

Json opening_json(const review::Opening& opening) {
    return {{"grade", label_of(opening.grade).english()}, {"loss", figure(opening.loss)}};
}

Json seat_report_json(const SeatReport& report, const SeatSetup& seat) {
    Json json{{"name", seat.name},
              {"decisions", report.decisions},
              {"mean_loss", figure(report.mean_loss)},
              {"accuracy", figure(report.accuracy)},
              {"opening", report.opening ? opening_json(*report.opening) : Json()},
              {"best_move", report.best_move ? best_move_json(*report.best_move) : Json()},
              {"split", report.split ? split_json(*report.split) : Json()},
              {"mistakes", Json::array()}};
    for (const Judgement& mistake : report.mistakes) json["mistakes"].push_back(judgement_json(mistake));
    for (const review::Total& total : report.totals) {
        Json& row = json["totals"][std::string(total.id)] = {{"chance", figure(total.chance)}};
        for (const auto& [id, value] : total.figures) row[std::string(id)] = value;
    }
    return json;
}

std::string mistakes_text(const SeatReport& report) {
    if (report.mistakes.empty()) return "  No mistakes were found.\n";
    const std::size_t shown = std::min(report.mistakes.size(), review::worst_mistakes_shown);
    std::string text;
    for (std::size_t at = 0; at < shown; ++at) {
        const Judgement& mistake = report.mistakes[at];
        text += fmt::format("  {}. {} in round {} (step {}), which cost {:.1f}%\n", at + 1,
                            label_of(mistake.severity()).english(), mistake.round, mistake.step,
                            100 * mistake.loss);
        text += fmt::format("     Played: {}\n     Better: {}\n     {}\n", mistake.played.words.english(),
                            mistake.better.words.english(), mistake.why.english());
    }
    if (shown == report.mistakes.size()) return text;
    return text + fmt::format("  --json lists all {} mistakes.\n", report.mistakes.size());
}

std::string seat_report_text(const SeatReport& report, const SeatSetup& seat) {
    std::string text = fmt::format("\n{} ({}): {} {}", seat.name, name_of(seat.controller), report.decisions,
                                   report.decisions == 1 ? "decision" : "decisions");
    if (report.accuracy) text += fmt::format(", accuracy {:.0f}", *report.accuracy);
    if (report.opening) text += ", opening " + label_of(report.opening->grade).english();
    text += '\n' + mistakes_text(report);
    if (const auto& best = report.best_move) {
        text += fmt::format("  Best move, in round {} (step {}), which gained {:.1f}%: {}\n     {}\n",
                            best->round, best->step, 100 * best->lead, best->played.words.english(),
                            best->why.english());
    }
    if (const auto& split = report.split) {
        text += fmt::format("  From {:.0f}% to {:.0f}%: luck {:+}%, own play {:+}%, rivals' play {:+}%\n",
                            100 * split->start, 100 * split->end, std::lround(100 * split->luck),
                            std::lround(100 * split->play), std::lround(100 * split->rivals));
    }
    for (const review::Total& total : report.totals) {
        text += fmt::format("  {:<13}{}{}\n", total.label.english(), total.text.english(),
                            total.chance ? fmt::format(" ({:+.1f}%)", 100 * *total.chance) : "");
    }
    return text;
}

std::string findings_text(const review::CoachFindings& found, const Session& session) {
    std::string text =
        fmt::format("{}, {} round {}. Each percentage is a chance of winning.\n", session.title(),
                    session.over() ? "finished in" : "unfinished in", session.round());
    for (const Message& notice : {session.notice(), found.notice}) {
        if (!notice.empty()) text += notice.english() + '\n';
    }
    for (const SeatReport& report : found.seats)
        text += seat_report_text(report, session.setup()[report.seat]);
    return text;
}

}  // namespace

std::string review_file(std::span<const online::OnlineGame> games, const std::filesystem::path& file,
                        bool as_json) {
    std::vector<const GameKind*> kinds;
    for (const online::OnlineGame& game : games) kinds.push_back(game.kind);
    const std::unique_ptr<Session> session = load_game(kinds, file);
    const auto& game = *std::ranges::find(games, &session->kind(), &online::OnlineGame::kind);
    const review::Coaching coaching(
        *game.reviewer(*session),
        {.folder = library_folder_of(user_data_folder(), file), .shows_secrets = true});
    for (const ProgressBar bar(100); !coaching.findings()->complete;) {
        bar.show(static_cast<int>(100 * coaching.progress()));
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    const auto found = coaching.findings();
    if (!found->failure.empty()) throw Error("coach", found->failure);
    if (!as_json) return findings_text(*found, *session);
    Json seats = Json::array();
    for (const SeatReport& report : found->seats)
        seats.push_back(seat_report_json(report, session->setup()[report.seat]));
    return to_line({{"seats", seats}}) + '\n';
}

}  // namespace parlor::cli
