// The chart of record_cards.hpp: a dot for each game, and a line for the trend.
#include <algorithm>
#include <iterator>

#include "app/records/record_cards.hpp"
#include "review/panel/chart.hpp"

namespace parlor::app {
namespace {

using ui::Align;
using ui::Font;
using ui::Rect;
using JudgedGames = std::vector<const records::Showing*>;

constexpr std::ptrdiff_t most_games_charted = 200;

JudgedGames latest_judged(const records::Record& record) {
    JudgedGames judged;
    for (const records::Showing& game : record.games) {
        if (game.accuracy) judged.push_back(&game);
    }
    judged.erase(judged.begin(), judged.end() - std::min(std::ssize(judged), most_games_charted));
    return judged;
}

review::Scale scale_of_accuracy(const JudgedGames& games) {
    float least = 80;
    for (const records::Showing* game : games) least = std::min(least, *game->accuracy);
    return review::Scale::around(least, 100, 5);
}

/// The mean of the games round this one, in which the nearer weigh more.
float trend_at(const JudgedGames& games, int point) {
    const int count = static_cast<int>(games.size());
    const int reach = std::min(count / 6, 12);
    float sum = 0;
    float weights = 0;
    for (int at = std::max(point - reach, 0); at <= std::min(point + reach, count - 1); ++at) {
        const auto weight = static_cast<float>(reach + 1 - std::abs(at - point));
        sum += weight * *games[at]->accuracy;
        weights += weight;
    }
    return sum / weights;
}

void draw_game_dot(ui::Kit& kit, glm::vec2 at, float size, const records::Showing& game, ui::Color color) {
    ui::fill(kit, Rect::around(at, size, size), game.place == 0 ? color : ui::color::well, size / 2);
    if (game.place > 0) ui::outline(kit, Rect::around(at, size, size), color, size / 2, 1.25F);
}

Message story_of(const records::Showing& game) {
    const Arguments facts{{"date", day_of(game.ended)},
                          {"accuracy", accuracy_text(*game.accuracy)},
                          {"place", game.place + 1},
                          {"seats", game.seats}};
    return game.place == 0 ? msg("{date}: {accuracy}, and a win at a table of {seats}.", facts)
                           : msg("{date}: {accuracy}, and place {place} of {seats}.", facts);
}

void draw_chart_key(ui::Kit& kit, Rect& row, ui::Color color) {
    for (const bool won : {false, true}) {
        const Message label = won ? msg_in("a game", "Won") : msg_in("a game", "Lost");
        ui::text(kit, row.cut_right(ui::text_width(kit, label, Font::caption) + 2, 4), label,
                 {Font::caption, ui::color::muted});
        draw_game_dot(kit, row.cut_right(10, 10).centre(), 9, {.place = won ? 0 : 1}, color);
    }
}

void draw_chart_days(ui::Kit& kit, Rect row, const JudgedGames& games) {
    const Message first = day_of(games.front()->ended);
    const Message last = day_of(games.back()->ended);
    if (first == last) return ui::text(kit, row, first, {Font::caption, ui::color::muted, Align::centre});
    ui::text(kit, row.column(0, 2), first, {Font::caption, ui::color::muted});
    ui::text(kit, row.column(1, 2), last, {Font::caption, ui::color::muted, Align::right});
}

}  // namespace

const records::Showing* run_accuracy_card(ui::Kit& kit, Rect card, const AccuracyCard& shown) {
    ui::fill(kit, card, ui::color::well, 10);
    card = card.inset(12, ui::gap);
    const JudgedGames games = latest_judged(shown.record);
    Rect heading = card.cut_top(30, 2);
    if (!games.empty()) draw_chart_key(kit, heading, shown.color);
    ui::text(kit, heading, msg("Accuracy over time"), {Font::strong});
    if (games.empty()) {
        ui::text_in_one_or_two_lines(kit, card.inset(16, 0),
                                     shown.judging ? msg("The coach is going through the games.")
                                                   : msg("The coach has judged no game yet."),
                                     {Font::body, ui::color::muted, Align::centre});
        return nullptr;
    }

    const Rect days = card.cut_bottom(20, 2);
    const auto count = static_cast<int>(games.size());
    // A lone game stands in the middle.
    const int margin = count == 1 ? 1 : 0;
    const review::Plot plot(kit, card, scale_of_accuracy(games), count + 2 * margin);
    const auto place_of = [&](int point, float accuracy) { return plot.place_of(point + margin, accuracy); };
    plot.draw_grid(accuracy_text);
    draw_chart_days(kit, {plot.plot().x, days.y, plot.plot().width, days.height}, games);
    for (int point = 1; point < count; ++point) {
        review::draw_segment(kit, place_of(point - 1, trend_at(games, point - 1)),
                             place_of(point, trend_at(games, point)), 2.6F,
                             ui::mix(shown.color, ui::color::text, 0.6F));
    }
    const float dot = std::clamp(plot.plot().width / static_cast<float>(count), 5.0F, 9.0F);
    const ui::Color pale = shown.color.faded(count > 80 ? 0.6F : 0.9F);
    for (int point = 0; point < count; ++point)
        draw_game_dot(kit, place_of(point, *games[point]->accuracy), dot, *games[point], pale);

    const ui::Touch touch = ui::touch(kit, "records.chart", plot.plot(), msg("Accuracy over time"));
    if (touch.focused) ui::scrub(kit, std::max(count - 1, 1));
    if (!touch.hovered && !touch.clicked) return nullptr;
    const int point = std::min(plot.pointed_at(), count - 1);
    const records::Showing& game = *games[point];
    const glm::vec2 at = place_of(point, *game.accuracy);
    ui::fill(kit, {at.x, plot.plot().y, 1, plot.plot().height}, ui::color::text.faded(0.4F));
    draw_game_dot(kit, at, 13, game, ui::color::text);
    const bool saved = shown.is_saved(game);
    ui::tooltip(kit, sentences({story_of(game), saved ? msg("Click to review it.") : Message{}}));
    return touch.clicked && saved ? &game : nullptr;
}

}  // namespace parlor::app
