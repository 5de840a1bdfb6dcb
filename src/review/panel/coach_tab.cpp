#include "review/panel/coach_tab.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "review/panel/chart.hpp"
#include "review/panel/coach_figures.hpp"
#include "review/panel/verdict.hpp"
#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::review {
namespace {

using ui::Font;
using ui::Rect;
using Stage = SeatReport::Stage;

constexpr float list_heading_height = 30;
constexpr float between_moves = 4;
constexpr float least_move_height = 38;
constexpr float tallest_move_height = 58;
/// The rows are sized for a full list, so that none moves as results come in.
constexpr float move_rows = worst_mistakes_shown + 1;

/// An empty list has a notice in its place.
float height_of_list(std::size_t moves, float row_height) {
    return static_cast<float>(moves == 0 ? 3 : moves) * (row_height + between_moves);
}

/// "1 blunder and 4 slips".
Message tally_of(const SeatReport& report) {
    const auto count = [&](Severity severity) {
        return std::ranges::count(report.mistakes, severity, &Judgement::severity);
    };
    std::vector<Message> parts;
    if (const auto some = count(Severity::blunder); some > 0)
        parts.push_back(msg_n("{count} blunder", "{count} blunders", some));
    if (const auto some = count(Severity::mistake); some > 0)
        parts.push_back(msg_n("{count} mistake", "{count} mistakes", some));
    if (const auto some = count(Severity::slip); some > 0)
        parts.push_back(msg_n("{count} slip", "{count} slips", some));
    return parts.empty() ? Message{} : listed(parts);
}

void draw_empty_list(ui::Kit& kit, Rect room, const SeatReport& report) {
    const bool clean = report.stage == Stage::settled && report.decisions > 0;
    ui::fill(kit, room, ui::mix(ui::color::well, ui::color::gain, clean ? 0.06F : 0), 8);
    if (!clean) {
        return ui::text(kit, room.inset(ui::padding),
                        report.stage == Stage::settled ? msg("There has been no decision to judge yet.")
                                                       : msg("Looking for mistakes…"),
                        {Font::body, ui::color::muted, ui::Align::centre});
    }
    room = Rect::around(room.centre(), room.width - 2 * ui::padding, 72);
    ui::text(kit, room.cut_top(30, 4), ui::with_icon(ui::icon::trophy, msg("A clean game")),
             {Font::heading, ui::color::gain, ui::Align::centre});
    ui::paragraph(kit, room, msg("The coach found no move that it could clearly improve on. Well played!"),
                  {Font::body, ui::color::muted, ui::Align::centre});
}

}  // namespace

void CoachTab::follow(std::shared_ptr<const CoachFindings> findings) {
    if (findings == findings_) return;
    findings_ = std::move(findings);
    const auto open = std::ranges::find_if(
        findings_->seats, [](const SeatReport& each) { return each.stage != Stage::withheld; });
    if (report().stage == Stage::withheld && open != findings_->seats.end()) seat_ = open->seat;
    moves_.follow(report());
}

void CoachTab::run(const TabContext& context, Rect room, float progress) {
    ui::Kit& kit = context.kit;
    run_seats(context, room.cut_top(58, ui::gap));
    if (report().stage == Stage::withheld) {
        return ui::paragraph(kit, room.inset(24, 40), findings_->notice,
                             {Font::body, ui::color::muted, ui::Align::centre});
    }
    draw_status(kit, room.cut_bottom(findings_->notice.empty() ? 20 : 34, 6), progress);

    const float fixed = scorecard_height + ui::gap + list_heading_height +
                        total_row_height * static_cast<float>(report().totals.size());
    const float row_height = std::clamp(std::floor((room.height - fixed) / move_rows) - between_moves,
                                        least_move_height, tallest_move_height);
    const float height =
        fixed + row_height + between_moves + height_of_list(moves_.worst().size(), row_height);
    ui::scroll(kit, "coach.report", room, height, false, [&](Rect list) {
        draw_scorecard(kit, list.cut_top(scorecard_height, ui::gap), report());
        const Rect best = list.cut_top(row_height, between_moves);
        if (const std::optional<Judgement>& move = moves_.best()) {
            run_move(kit, "coach.best", best, *move);
        } else {
            ui::fill(kit, best, ui::color::well, 8);
            ui::text(kit, best.inset(ui::padding, 0),
                     report().stage == Stage::settled ? msg("No move stood out as the best.")
                                                      : msg("Looking for the best move…"),
                     {Font::caption, ui::color::muted});
        }
        run_worst(kit, list, row_height);
        for (const Total& total : report().totals) draw_total(kit, list.cut_top(total_row_height), total);
    });
}

void CoachTab::run_seats(const TabContext& context, Rect row) {
    ui::Kit& kit = context.kit;
    for (const Seat seat : context.setup.everyone()) {
        const SeatReport& each = (*findings_)[seat];
        const bool withheld = each.stage == Stage::withheld;
        const Rect card = seat_card_in(context, row, seat);
        const ui::Touch touch =
            ui::touch(kit, fmt::format("coach.seat.{}", index(seat)), card,
                      verbatim(context.setup[seat].name), withheld ? findings_->notice : Message{});
        if (touch.clicked && !withheld && std::exchange(seat_, seat) != seat) {
            moves_ = {};
            moves_.follow(each);
        }
        const bool chosen = seat == seat_ && !withheld;
        ui::text(kit, draw_seat_card(context, row, seat),
                 withheld ? Message(ui::icon::hidden) : accuracy_text(each),
                 {Font::heading, chosen ? ui::color::text : ui::color::muted});
        ui::outline(kit, card,
                    scene::seat_color(context.setup[seat].color).faded(chosen ? 1 : 0.5F * touch.warmth),
                    card.height > 40 ? 10 : 7, 2);
    }
}

void CoachTab::run_worst(ui::Kit& kit, Rect& room, float row_height) {
    Rect heading = room.cut_top(list_heading_height).inset(2, 0);
    if (moves_.outdated() &&
        ui::button(kit, "coach.update", heading.cut_right(150, ui::gap).inset(0, 3), msg("Update the list"),
                   {.tip = msg("The coach has looked more closely, and would now list other moves.")}))
        moves_.update(report());
    draw_heading(kit, heading, msg("Costliest moves"), tally_of(report()));

    Rect rows =
        room.cut_top(height_of_list(moves_.worst().size(), row_height) - between_moves, between_moves);
    if (moves_.worst().empty()) draw_empty_list(kit, rows, report());
    ui::prefer_focus(kit, moves_.worst().empty() ? "coach.best" : "coach.worst.0");
    for (std::size_t at = 0; at < moves_.worst().size(); ++at)
        run_move(kit, fmt::format("coach.worst.{}", at), rows.cut_top(row_height, between_moves),
                 moves_.worst()[at]);
}

void CoachTab::run_move(ui::Kit& kit, std::string_view id, Rect row, const Judgement& move) {
    const ui::Touch touch = ui::touch(kit, id, row, move.played.words);
    if (touch.clicked) moves_.choose(move.step);
    const bool chosen = moves_.shown() == &move;
    const ui::Color color = color_of(move);
    ui::fill(kit, row,
             chosen ? ui::mix(ui::color::well, color, 0.14F)
                    : ui::mix(ui::color::well, ui::color::raised, touch.warmth),
             8);
    if (chosen) ui::outline(kit, row, color, 8, 1.5F);
    row = row.inset(10, 0);
    draw_verdict_badge(kit, row.cut_left(26, 10).centre(), move);
    ui::text(kit, row.cut_right(54, 4), points_text(points_of(move.lead - move.loss)),
             {Font::strong, color, ui::Align::right});
    Rect when = Rect::around(row.cut_left(88, 4).centre(), 88, 34);
    ui::text(kit, when.cut_top(17), heading_of(move), {Font::label, color});
    ui::text(kit, when, msg("Round {round}", {{"round", move.round}}), {Font::caption, ui::color::muted});

    const Message words = ui::in_two_lines(kit, move.played.words, row.width, Font::caption);
    const float height = ui::paragraph_height(kit, words, row.width, Font::caption);
    ui::paragraph(kit, Rect::around(row.centre(), row.width, height), words, {Font::caption});
}

void CoachTab::draw_status(ui::Kit& kit, Rect row, float progress) const {
    if (!findings_->failure.empty()) {
        ui::text(kit, row, msg("The coach stopped: {cause}.", {{"cause", findings_->failure}}),
                 {Font::caption, ui::color::loss});
    } else if (findings_->complete) {
        ui::text_in_one_or_two_lines(
            kit, row,
            findings_->notice.empty()
                ? msg("Figures are chances of winning, by what the player could know then.")
                : findings_->notice,
            {Font::caption, ui::color::muted});
    } else if (report().stage == Stage::settled) {
        draw_progress(kit, row, msg("Judging the others…"), progress);
    } else {
        draw_progress(kit, row, report().judged() ? msg("Taking a closer look…") : msg("Judging each move…"),
                      progress);
    }
}

}  // namespace parlor::review
