#include "online/page/review_json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

#include "review/turning_points.hpp"

namespace parlor::online {
namespace {

/// A host plays this share of the desktop's playouts, so that a review costs it only a few seconds.
constexpr int playouts_divisor = 4;
constexpr std::size_t most_places_listed = 10;

double in_thousandths(double value) {
    constexpr double parts = 1000;
    return std::round(value * parts) / parts;
}

template <class Write>
Json json_by_seat(SeatSet seats, Write write) {
    Json list = Json::array();
    for (const Seat seat : seats) list.push_back(write(seat));
    return list;
}

review::Chances mean_chances(const review::Point& point, int playouts, const std::stop_token& stop) {
    review::Chances mean;
    for (int number = 0; number < playouts && !stop.stop_requested(); ++number) {
        const review::Chances result = point.play_out(number, stop);
        for (const Seat seat : SeatSet::all()) mean[seat] += result[seat] / static_cast<float>(playouts);
    }
    return mean;
}

Json point_json(const review::Point& point, const review::Chances& chances, SeatSet seats) {
    return {{"step", point.step},
            {"round", point.round},
            {"chances", json_by_seat(seats, [&](Seat seat) { return in_thousandths(chances[seat]); })},
            {"worth", json_by_seat(seats, [&](Seat seat) { return point.worth[seat]; })}};
}

Json turning_point_json(const review::TurningPoint& turn, const Catalog& language) {
    return {{"step", turn.moment.step},
            {"seat", index(turn.moment.seat)},
            {"text", turn.moment.text.in(language)},
            {"point", turn.point},
            {"round", turn.round},
            {"before", in_thousandths(turn.before)},
            {"after", in_thousandths(turn.after)}};
}

Json luck_json(const review::Luck& luck, Seat seat, const Catalog& language) {
    const auto account_json = [](const review::Account& account) {
        return Json{{"actual", account.actual}, {"expected", in_thousandths(account.expected)}};
    };
    return {{"verdict", luck.verdict(seat).in(language)},
            {"net", in_thousandths(luck.net(seat))},
            {"gained", account_json(luck.gained[seat])},
            {"lost", account_json(luck.lost[seat])}};
}

Json dice_count_json(const review::DiceCount& dice, const Catalog& language) {
    const review::DiceVerdict verdict = review::DiceJudge(dice.throws).verdict(dice);
    Json sums = Json::array();
    for (int sum = 2; sum < std::ssize(dice.sums); ++sum) {
        sums.push_back({{"sum", sum},
                        {"actual", dice.sums.at(sum)},
                        {"expected", in_thousandths(dice.expected_sum(sum))}});
    }
    return {{"throws", dice.throws},
            {"sums", std::move(sums)},
            {"headline", verdict.headline.in(language)},
            {"explanation", verdict.explanation.in(language)}};
}

Json best_places_json(std::vector<review::Place> places, SeatSet seats, const Catalog& language) {
    std::erase_if(places, [](const review::Place& place) { return place.total() == 0; });
    std::ranges::stable_sort(places, std::greater{}, &review::Place::total);
    places.resize(std::min(places.size(), most_places_listed));
    Json list = Json::array();
    for (const review::Place& place : places) {
        list.push_back({{"name", place.name.in(language)},
                        {"earned", json_by_seat(seats, [&](Seat seat) { return place.earned[seat]; })}});
    }
    return list;
}

Json wording_json(const review::Wording& wording, const Catalog& language) {
    return {{"money", wording.money},
            {"worth", wording.worth.in(language)},
            {"gained", wording.gained.in(language)},
            {"lost", wording.lost.in(language)},
            {"luck", wording.luck.in(language)},
            {"heat", wording.heat.in(language)}};
}

}  // namespace

Json review_json(const review::Reviewer& reviewer, const Setup& setup, const Catalog& language,
                 const std::stop_token& stop) {
    const review::Story story = reviewer.story(stop);
    const SeatSet seats = setup.everyone();
    const int playouts = story.playouts / playouts_divisor;
    std::vector<review::Chances> chances;
    Json points = Json::array();
    for (const review::Point& point : story.points) {
        chances.push_back(mean_chances(point, playouts, stop));
        points.push_back(point_json(point, chances.back(), seats));
    }
    if (stop.stop_requested()) return {};

    Json turns = Json::array();
    for (const review::TurningPoint& turn : review::turning_points(story, chances))
        turns.push_back(turning_point_json(turn, language));
    return {{"wording", wording_json(story.wording, language)},
            {"playouts", playouts},
            {"points", std::move(points)},
            {"turning_points", std::move(turns)},
            {"luck", json_by_seat(seats, [&](Seat seat) { return luck_json(story.luck, seat, language); })},
            {"dice", dice_count_json(story.dice, language)},
            {"places", best_places_json(story.heat.places, seats, language)}};
}

}  // namespace parlor::online
