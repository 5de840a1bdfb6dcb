#include "records/people.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace parlor::records {
namespace {

/// Gathers the people of one game after another.
class Census {
public:
    explicit Census(const Ladders& ladders) : ladders_(ladders) {}

    void count(const Result& result) {
        std::vector<Person*> seated;
        for (const Finisher& finisher : result.order) {
            Person* person = finisher.name.empty() ? nullptr : &person_named(finisher.name);
            // After a merge one person may have two seats, and the better one counts.
            seated.push_back(std::ranges::find(seated, person) == seated.end() ? person : nullptr);
        }
        for (int place = 0; place < std::ssize(seated); ++place) {
            if (seated[place] == nullptr) continue;
            count_rivals(count_showing(*seated[place], result, place), result, seated, place);
        }
    }

    std::vector<Person> finish() && {
        for (auto& [key, person] : people_) {
            for (auto& [game, record] : person.records) arrange(record.rivalries);
        }
        std::vector<Person> all;
        all.reserve(people_.size());
        for (auto& [key, person] : people_) all.push_back(std::move(person));
        std::ranges::stable_sort(all, std::greater{}, &Person::last_played);
        return all;
    }

private:
    Person& person_named(const std::string& name) {
        Person*& known = spellings_[name];
        if (known == nullptr) {
            const std::string key = person_key(name);
            known = &people_.try_emplace(key, Person{.key = key, .look = {.name = name}}).first->second;
        }
        return *known;
    }

    Record& count_showing(Person& person, const Result& result, int place) const {
        const Finisher& finisher = result.order[place];
        person.look.color = finisher.color;
        person.look.token = finisher.token;
        person.last_played = result.ended;
        person.last_game = result.game;
        Record& record = person.records[result.game];
        record.games.push_back(
            {result.ended, result.folder, place, static_cast<int>(result.order.size()), finisher.accuracy});
        if (place == 0) ++record.wins;
        if (const auto ladder = ladders_.find(result.game); ladder != ladders_.end()) {
            if (!record.rating) record.rating.emplace(ladder->second);
            record.rating->learn(result, place);
        }
        return record;
    }

    static void count_rivals(Record& record, const Result& result, const std::vector<Person*>& seated,
                             int place) {
        for (int other = 0; other < std::ssize(seated); ++other) {
            const Controller controller = result.order[other].controller;
            if (other == place || (seated[other] == nullptr && !controller.is_bot())) continue;
            const SeatSetup rival{controller.is_bot() ? "" : seated[other]->look.name, controller};
            auto found = std::ranges::find(record.rivalries, rival, &Rivalry::rival);
            if (found == record.rivalries.end()) found = record.rivalries.insert(found, {rival});
            ++(place < other ? found->ahead : found->behind);
            const auto first = std::ranges::find(result.order, controller, &Finisher::controller);
            if (!controller.is_bot() || first - result.order.begin() == other) ++found->games;
        }
    }

    void arrange(std::vector<Rivalry>& rivalries) {
        for (Rivalry& each : rivalries) {
            if (!each.rival.controller.is_bot()) each.rival = person_named(each.rival.name).look;
        }
        std::ranges::stable_sort(rivalries, {}, [](const Rivalry& each) {
            const Controller controller = each.rival.controller;
            const auto level =
                controller.is_bot() ? std::ranges::find(all_levels, controller.level()) : all_levels.end();
            return std::tuple(level - all_levels.begin(), -each.games);
        });
    }

    const Ladders& ladders_;
    std::map<std::string, Person> people_;  ///< By key.
    std::map<std::string, Person*> spellings_;
};

}  // namespace

const Record* Person::record_in(std::string_view game) const {
    const auto found = records.find(game);
    return found == records.end() ? nullptr : &found->second;
}

std::optional<Advice> Person::advice_in(std::string_view game) const {
    const Record* record = record_in(game);
    return record != nullptr && record->rating ? record->rating->advice() : std::nullopt;
}

int Person::games() const {
    return std::accumulate(records.begin(), records.end(), 0, [](int sum, const auto& each) {
        return sum + static_cast<int>(each.second.games.size());
    });
}

int Person::wins() const {
    return std::accumulate(records.begin(), records.end(), 0,
                           [](int sum, const auto& each) { return sum + each.second.wins; });
}

std::vector<Person> people_in(const Book& book, const Ladders& ladders) {
    Census census(ladders);
    for (const Result& result : book.games) census.count(result);
    return std::move(census).finish();
}

const Person* find_person(const std::vector<Person>& people, std::string_view name) {
    const auto found = std::ranges::find(people, person_key(name), &Person::key);
    return found == people.end() ? nullptr : &*found;
}

}  // namespace parlor::records
