#include "records/grader.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "review/coach/coach.hpp"
#include "review/coach/kept_marks.hpp"

namespace parlor::records {
namespace {

/// Returns whether it found any.
bool take_accuracies(const review::CoachFindings& findings, Result& result) {
    bool found = false;
    for (Finisher& finisher : result.order) {
        if (!finisher.wants_accuracy() || index(finisher.seat) >= std::ssize(findings.seats)) continue;
        const review::SeatReport& report = findings[finisher.seat];
        if (report.stage == review::SeatReport::Stage::settled) finisher.accuracy = report.accuracy;
        found = found || finisher.accuracy.has_value();
    }
    return found;
}

review::CoachTerms terms_for(const Grading& grading, const Result& result,
                             const std::filesystem::path& folder) {
    return {.seats = result.seats_wanting_accuracy(), .folder = folder, .effort = grading.effort.value_or(1)};
}

}  // namespace

void Grading::read_kept(const Session& game, const std::filesystem::path& folder, Result& result) const {
    // Making sense of kept marks takes a pass through the game, which most saves are spared.
    if (std::error_code ignored; !exists(folder / review::marks_file, ignored)) return;
    take_accuracies(review::kept_coaching(*reviewer(game), terms_for(*this, result, folder)), result);
}

void Grader::grade(std::shared_ptr<const Session> game, const std::filesystem::path& folder) {
    if (!grading_.effort) return;
    stop();
    task_.emplace([this, game = std::move(game), folder](const std::stop_token& token) {
        const std::optional<Result> ending = result_of(*game, {});
        if (!ending) return;
        keeper_.await_changes();
        const std::shared_ptr<const Records> records = keeper_.records();
        const auto counted = std::ranges::find_if(
            records->book.games, [&](const Result& each) { return each.same_ending(*ending); });
        // One thread leaves room for the next game.
        if (counted != records->book.games.end()) judge(*game, folder, *counted, 1, token);
    });
}

void Grader::grade_all() {
    stop();
    done_ = 0;
    total_ = 0;
    task_.emplace([this](const std::stop_token& token) {
        const std::vector<Result> unjudged = take_what_is_kept(token);
        if (!grading_.effort) return;
        total_ = static_cast<int>(unjudged.size());
        for (const Result& result : unjudged) {
            if (token.stop_requested()) return;
            if (const std::optional<OpenedGame> saved = saved_game_of(result))
                judge(*saved->session, saved->kept.folder, result, 0, token);
            ++done_;
        }
    });
}

std::vector<Result> Grader::take_what_is_kept(const std::stop_token& stop) {
    keeper_.await_changes();
    const std::shared_ptr<const Records> records = keeper_.records();
    std::vector<Result> unjudged;
    for (Result result : std::views::reverse(records->book.games)) {
        if (stop.stop_requested()) break;
        const SeatSet wanting = result.seats_wanting_accuracy();
        if (wanting.empty() || exhausted_.contains(result.id)) continue;
        const std::optional<OpenedGame> saved = saved_game_of(result);
        if (!saved) continue;
        grading_.read_kept(*saved->session, saved->kept.folder, result);
        if (result.seats_wanting_accuracy() != wanting) keeper_.add(result);
        if (!result.seats_wanting_accuracy().empty()) unjudged.push_back(std::move(result));
    }
    return unjudged;
}

std::optional<OpenedGame> Grader::saved_game_of(const Result& result) const try {
    OpenedGame saved = keeper_.open(result.folder);
    if (!saved.session->over() || std::cmp_not_equal(saved.session->steps(), result.steps))
        return std::nullopt;
    return saved;
} catch (const Error&) {
    return std::nullopt;
}

void Grader::judge(const Session& game, const std::filesystem::path& folder, Result result, int threads,
                   const std::stop_token& stop) {
    review::CoachTerms terms = terms_for(grading_, result, folder);
    if (terms.seats.empty()) return;
    terms.threads = threads;
    const review::CoachFindings findings = review::coach(*grading_.reviewer(game), terms, stop);
    if (findings.complete) exhausted_.insert(result.id);
    if (take_accuracies(findings, result)) keeper_.add(std::move(result));
}

}  // namespace parlor::records
