#include "review/coach/kept_marks.hpp"

#include <fmt/core.h>
#include <boost/crc.hpp>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/json.hpp"
#include "parlor/core/error.hpp"

namespace parlor::review {
namespace {

constexpr const char* marks_format = "parlor-coach";
constexpr int marks_version = 1;
/// Raise it with any change to which decisions are judged, or to how the work is spent on them.
constexpr int method_revision = 1;

std::string in_hex(std::uint64_t sum) {
    return fmt::format("{:016x}", sum);
}

Json mark_json(const Mark& mark) {
    return {{"step", mark.step},
            {"round", mark.round},
            {"opening", mark.in_opening},
            {"other", parse_json(mark.other)},
            {"chance", to_parts(mark.chance)},
            {"gap", to_parts(mark.gap)},
            {"error", to_parts(mark.error)},
            {"topic", mark.topic.id},
            {"topic_rounds", mark.topic.rounds},
            {"topic_adds_up", mark.topic.adds_up},
            {"reason", parse_json(mark.reason)}};
}

Mark read_mark(const Field& field) {
    const auto count = [&](std::string_view key) { return field[key].integer(0, INT32_MAX); };
    const auto chance = [&](std::string_view key) {
        return from_parts(field[key].integer(0, parts_of_chance));
    };
    return {count("step"),
            count("round"),
            field["opening"].boolean(),
            to_line(field["other"].json()),
            chance("chance"),
            chance("gap"),
            chance("error"),
            {count("topic"), count("topic_rounds"), field["topic_adds_up"].boolean()},
            to_line(field["reason"].json())};
}

Json seat_json(Seat seat, const SeatMarks& marks) {
    Json losses = Json::array();
    for (const Mark& loss : marks.losses) losses.push_back(mark_json(loss));
    return {{"seat", index(seat)},
            {"decisions", marks.decisions},
            {"sampled", marks.sampled},
            {"opening", marks.has_opening},
            {"stakes", to_parts(marks.stakes)},
            {"losses", losses},
            {"best", marks.best ? mark_json(*marks.best) : Json()}};
}

SeatMarks read_seat_marks(const Field& field) {
    SeatMarks marks{field["decisions"].integer(0, INT32_MAX), field["sampled"].boolean(),
                    field["opening"].boolean(), from_parts(field["stakes"].integer(0, INT32_MAX))};
    for (const Field& loss : field["losses"].items()) marks.losses.push_back(read_mark(loss));
    if (const std::optional<Field> best = field.find("best")) marks.best = read_mark(*best);
    return marks;
}

}  // namespace

std::uint64_t checksum(std::string_view text, std::uint64_t before) {
    constexpr std::uint64_t ecma_polynomial = 0x42F0E1EBA9EA3693;
    boost::crc_optimal<64, ecma_polynomial> sum(before);
    sum.process_bytes(text.data(), text.size());
    return sum.checksum();
}

std::string key_of_marks(const Judge& judge, const PerSeat<std::vector<int>>& decisions, float effort,
                         const std::stop_token& stop) {
    constexpr float probing_effort = 0.05F;
    const Scale& scale = judge.scale;
    std::string text = fmt::format("{} {} {} {} {} {}", PARLOR_VERSION, method_revision, effort,
                                   scale.quick_work, scale.second_work, scale.careful_effort);
    for (const std::vector<int>& steps : decisions.values) {
        if (steps.empty()) continue;
        for (const int step : {steps.front(), steps[steps.size() / 2]}) {
            const auto position = judge.position(step);
            for (const Candidate& each :
                 position->weigh(position->played, {0, effort * probing_effort, stop}))
                text += fmt::format(" {} {}", each.move, each.chance);
        }
    }
    return in_hex(checksum(text, judge.identity(stop)));
}

KeptMarks read_marks(const std::filesystem::path& folder, const std::string& key) {
    KeptMarks kept;
    try {
        read_json_file(folder / marks_file, [&](const Field& file) {
            const Field seats = file["seats"];
            if (file["format"].text() != marks_format || file["version"].natural() != marks_version ||
                file["key"].text() != key ||
                file["checksum"].text() != in_hex(checksum(to_line(seats.json()))))
                return;
            for (const Field& seat : seats.items())
                kept[seat_at(seat["seat"].integer(0, max_seats - 1))] = read_seat_marks(seat);
        });
    } catch (const Error&) {
        return {};
    }
    return kept;
}

void keep_marks(const std::filesystem::path& folder, const std::string& key, Seat seat,
                const SeatMarks& marks) {
    KeptMarks kept = read_marks(folder, key);
    kept[seat] = marks;
    Json seats = Json::array();
    for (const Seat each : SeatSet::all()) {
        if (kept[each]) seats.push_back(seat_json(each, *kept[each]));
    }
    const Json file{{"format", marks_format},
                    {"version", marks_version},
                    {"key", key},
                    {"checksum", in_hex(checksum(to_line(seats)))},
                    {"seats", seats}};
    write_file(folder / marks_file, to_line(file) + '\n');
}

}  // namespace parlor::review
