#include "app/records/record_cards.hpp"

#include <cmath>
#include <ranges>

#include "review/panel/chart.hpp"
#include "review/panel/figures.hpp"
#include "scene/seat_look.hpp"
#include "text/percent.hpp"

namespace parlor::app {
namespace {

using ui::Align;
using ui::Font;
using ui::Rect;

constexpr int recent_games_judged = 5;
constexpr float rivalry_row_height = 42;
constexpr ui::Icon bot_icon{"\uf2db"};

struct FigureTile {
    Message label;
    Message figure;  ///< It is empty while there is none.
    Message note;
    Message tip;
};

void draw_figure_tile(ui::Kit& kit, Rect tile, const FigureTile& shown) {
    ui::fill(kit, tile, ui::color::well, 10);
    ui::explain(kit, tile, shown.tip);
    tile = tile.inset(12, (tile.height - 74) / 2);
    ui::text(kit, tile.cut_top(20), shown.label, {Font::label, ui::color::accent});
    const bool known = !shown.figure.empty();
    ui::text(kit, tile.cut_top(35), known ? shown.figure : verbatim("–"),
             {Font::figure, known ? ui::color::text : ui::color::line});
    ui::text(kit, tile, shown.note, {Font::caption, ui::color::muted});
}

FigureTile games_tile(const records::Record& record) {
    double places = 0;
    for (const records::Showing& game : record.games) places += game.place + 1;
    const Message mean = review::decimal_text(places / static_cast<double>(record.games.size()));
    return {msg("Games"), number(std::ssize(record.games)), msg("Average place {place}", {{"place", mean}}),
            msg("Each finished game counts once, however often it was saved or played again.")};
}

FigureTile wins_tile(const records::Record& record) {
    float par = 0;
    for (const records::Showing& game : record.games) par += 1.0F / static_cast<float>(game.seats);
    const auto games = static_cast<float>(record.games.size());
    return {msg("Wins"), number(record.wins),
            msg("{share} · par {par}", {{"share", percent_text(static_cast<float>(record.wins) / games)},
                                        {"par", percent_text(par / games)}}),
            msg("Par is the share that each of equal players would win at the same tables.")};
}

FigureTile accuracy_tile(const records::Record& record) {
    FigureTile tile{.label = msg("Accuracy"),
                    .note = msg("Not judged yet"),
                    .tip = msg("How near the moves came to the best that the coach found, in recent games.")};
    float sum = 0;
    int judged = 0;
    for (const records::Showing& game : std::views::reverse(record.games)) {
        if (!game.accuracy) continue;
        sum += *game.accuracy;
        if (++judged == recent_games_judged) break;
    }
    if (judged == 0) return tile;
    tile.figure = accuracy_text(sum / static_cast<float>(judged));
    tile.note = msg_n("In {count} game", "Last {count} games", judged);
    return tile;
}

FigureTile rating_tile(const std::optional<records::Rating>& rating) {
    FigureTile tile{.label = msg("Rating"),
                    .note = msg("No rated game"),
                    .tip = msg("It comes from games against bots that were played to their end, unaided.")};
    if (!rating || rating->games() == 0) return tile;
    const Message doubt = number(std::lround(rating->deviation()));
    tile.figure = number(std::lround(rating->points()));
    tile.note =
        rating->provisional() ? msg("Provisional") : msg("Give or take {points}", {{"points", doubt}});
    tile.tip = sentences({tile.tip, msg_n("After {count} such game, it may be out by {points}.",
                                          "After {count} such games, it may be out by {points}.",
                                          rating->games(), {{"points", doubt}})});
    return tile;
}

/// From 0 to 1. The levels stand evenly apart, each in the middle of its part of the ladder.
float share_of_ladder(const records::Ladder& ladder, double points) {
    const auto above = std::ranges::upper_bound(ladder, points) - ladder.begin();
    const auto below = std::clamp<std::ptrdiff_t>(above - 1, 0, std::ssize(ladder) - 2);
    const double rungs =
        static_cast<double>(below) + (points - ladder.at(below)) / (ladder.at(below + 1) - ladder.at(below));
    return static_cast<float>(std::clamp((rungs + 0.5) / static_cast<double>(ladder.size()), 0.0, 1.0));
}

void draw_ladder(ui::Kit& kit, Rect area, const records::Rating& rating, const SeatSetup& look) {
    const records::Ladder& ladder = rating.ladder();
    const std::optional<records::Advice> advice = rating.advice();
    const Rect track = Rect::around(area.centre(), area.width, 6);
    const auto x_of = [&](double points) { return track.x + track.width * share_of_ladder(ladder, points); };
    ui::fill(kit, track, ui::color::raised, 3);
    if (rating.games() > 0) {
        const float from = x_of(rating.points() - rating.deviation());
        ui::fill(kit, {from, track.y, x_of(rating.points() + rating.deviation()) - from, track.height},
                 scene::seat_color(look.color).faded(0.55F), 3);
    }
    for (int rung = 0; rung < std::ssize(ladder); ++rung) {
        const Level level = records::rated_levels.at(rung);
        const bool next = advice && advice->level == level;
        Rect cell = area.column(rung, static_cast<int>(ladder.size()), 0);
        ui::fill(kit, Rect::around(cell.centre(), 2, 14), next ? ui::color::accent : ui::color::muted, 1);
        ui::text(kit, cell.cut_top(20), short_label_of(level),
                 {Font::label, next ? ui::color::accent : ui::color::text, Align::centre});
        ui::text(kit, cell.cut_bottom(20), number(std::lround(ladder.at(rung))),
                 {Font::caption, ui::color::muted, Align::centre});
    }
    if (rating.games() == 0) return;
    const glm::vec2 at{x_of(rating.points()), track.centre().y};
    ui::shape(kit, at, 12, scene::seat_symbol(look.color), ui::color::well);
    scene::draw_symbol(kit, at, 9, look);
}

void draw_rivalry(ui::Kit& kit, Rect row, const records::Rivalry& rivalry) {
    const Controller controller = rivalry.rival.controller;
    const Message name = controller.is_bot() ? label_of(controller) : verbatim(rivalry.rival.name);
    ui::explain(kit, row,
                msg_n("In {count} game, finished ahead {ahead} and behind {behind}.",
                      "In {count} games, finished ahead {ahead} and behind {behind}.", rivalry.games,
                      {{"ahead", msg_n("{count} time", "{count} times", rivalry.ahead)},
                       {"behind", msg_n("{count} time", "{count} times", rivalry.behind)}}));
    Rect top = row.cut_top(26, 2);
    const Rect mark = top.cut_left(18, 6);
    if (controller.is_bot()) {
        ui::text(kit, mark, bot_icon, {Font::caption, ui::color::muted, Align::centre});
    } else {
        scene::draw_symbol(kit, mark.centre(), 6, rivalry.rival);
    }
    const Message score =
        msg_in("a score", "{ahead} – {behind}", {{"ahead", rivalry.ahead}, {"behind", rivalry.behind}});
    ui::text(kit, top.cut_right(ui::text_width(kit, score, Font::label) + 2, ui::gap), score,
             {Font::label, ui::color::text, Align::right});
    ui::text(kit, top, name, {Font::body});

    Rect bar = row.cut_top(5);
    const float share =
        static_cast<float>(rivalry.ahead) / static_cast<float>(rivalry.ahead + rivalry.behind);
    const float seam = rivalry.ahead > 0 && rivalry.behind > 0 ? 3 : 0;
    if (rivalry.ahead > 0) ui::fill(kit, bar.cut_left((bar.width - seam) * share, seam), ui::color::gain, 2);
    if (rivalry.behind > 0) ui::fill(kit, bar, ui::color::loss.faded(0.55F), 2);
}

}  // namespace

void draw_record_figures(ui::Kit& kit, Rect row, const records::Record& record) {
    const std::array tiles{games_tile(record), wins_tile(record), accuracy_tile(record),
                           rating_tile(record.rating)};
    const auto count = static_cast<int>(tiles.size());
    for (int at = 0; at < count; ++at) draw_figure_tile(kit, row.column(at, count), tiles.at(at));
}

void draw_ladder_card(ui::Kit& kit, Rect card, const records::Rating& rating, const SeatSetup& look) {
    const std::optional<records::Advice> advice = rating.advice();
    const bool moves_up = advice && advice->way == records::Advice::Way::up;
    ui::fill(kit, card, ui::color::well, 10);
    if (moves_up) ui::outline(kit, card, ui::color::accent.faded(0.5F), 10);
    card = card.inset(12, (card.height - 66) / 2);
    Rect words = card.cut_left(0.42F * card.width, 16);
    const Message heading = advice ? advice_text(*advice) : msg("Finding the right level");
    ui::text(kit, words.cut_top(28), moves_up ? ui::with_icon(ui::icon::star, heading) : heading,
             {Font::heading, advice ? ui::color::accent : ui::color::text});
    const Message detail =
        advice
            ? msg("The chance of a win against three such bots is about {chance}.",
                  {{"chance",
                    percent_text(static_cast<float>(rating.chance_against(advice->level, usual_seats - 1)))}})
            : msg_n("It takes {count} more game against bots.", "It takes {count} more games against bots.",
                    records::games_before_advice - rating.games());
    ui::text_in_one_or_two_lines(kit, words, detail, {Font::caption, ui::color::muted});
    draw_ladder(kit, card.inset(ui::gap, 0), rating, look);
}

void draw_rivalry_card(ui::Kit& kit, std::string_view id, Rect card, const records::Record& record) {
    ui::fill(kit, card, ui::color::well, 10);
    card = card.inset(12, ui::gap);
    review::draw_heading(kit, card.cut_top(30, 2), msg("Head to head"), msg("Ahead – behind"));
    if (record.rivalries.empty()) {
        ui::text_in_one_or_two_lines(kit, card, msg("No rival has a record."),
                                     {Font::body, ui::color::muted, Align::centre});
    }
    ui::scroll(kit, id, card, rivalry_row_height * static_cast<float>(record.rivalries.size()), false,
               [&](Rect list) {
                   for (const records::Rivalry& rivalry : record.rivalries) {
                       const Rect row = list.cut_top(rivalry_row_height);
                       if (row.bottom() > card.y && row.y < card.bottom()) draw_rivalry(kit, row, rivalry);
                   }
               });
}

}  // namespace parlor::app
