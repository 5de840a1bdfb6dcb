#include "match/play_clock.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace parlor {

PlayClock PlayClock::read(const Field& field, std::size_t steps) {
    PlayClock clock;
    const int milliseconds = field["milliseconds"].integer(0, INT32_MAX);
    clock.seconds_ = milliseconds / 1000.0;
    Note last{0, 0};
    for (const Field& note : field["turns"].items()) {
        const std::vector<Field> pair = note.items(2, 2);
        last = {static_cast<std::size_t>(pair[0].integer(static_cast<int>(last.steps), INT32_MAX)),
                pair[1].integer(last.seconds, milliseconds / 1000)};
        clock.notes_.push_back(last);
    }
    clock.forget_steps_after(steps);
    return clock;
}

Json PlayClock::write() const {
    Json turns = Json::array();
    for (const Note& note : notes_) turns.push_back({note.steps, note.seconds});
    return {{"milliseconds", std::llround(1000 * seconds_)}, {"turns", turns}};
}

double PlayClock::seconds_at(std::size_t steps) const {
    const auto later = std::ranges::upper_bound(notes_, steps, {}, &Note::steps);
    return later == notes_.begin() ? 0 : std::prev(later)->seconds;
}

void PlayClock::run_to(double seconds, std::size_t steps, int turns) {
    const auto whole = static_cast<int>(seconds_);
    if (std::exchange(noted_turns_, turns) != turns && whole > seconds_at(steps))
        notes_.push_back({steps, whole});
    seconds_ = seconds;
}

void PlayClock::forget_steps_after(std::size_t steps) {
    std::erase_if(notes_, [steps](const Note& note) { return note.steps > steps; });
}

void PlayClock::wind_back_to(std::size_t steps) {
    seconds_ = seconds_at(steps);
    forget_steps_after(steps);
}

}  // namespace parlor
