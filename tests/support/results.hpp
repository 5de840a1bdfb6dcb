// Made-up results, and libraries of the released saves, for the tests of the records.
#pragma once

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "records/book_file.hpp"

namespace parlor::records {

inline Time on_day(int day) {
    return std::chrono::sys_days(std::chrono::year(2020) / 1 / 1) + std::chrono::days(day);
}

/// Each of `order` is a level of bot or a person's name, the winner first. The day is the game's id too.
inline Result made_up(int day, const std::vector<std::string>& order, const std::string& game = "catan") {
    Result result{.id = std::to_string(day), .game = game, .ended = on_day(day)};
    for (const std::string& name : order) {
        const auto at = static_cast<int>(result.order.size());
        const std::optional<Level> level = level_named(name);
        result.order.push_back(level ? Finisher{seat_at(at), *level}
                                     : Finisher{seat_at(at), human, name, at, at});
    }
    return result;
}

inline void add_to(const std::filesystem::path& library, const std::vector<Result>& results) {
    make_folder(library);
    StoredBook stored;
    update_book(library, stored, [&](Book& book) {
        for (const Result& result : results) book.add(result);
    });
}

inline Json released_save(const std::string& name) {
    return parse_json(read_file(std::filesystem::path(PARLOR_FIXTURES) / "saves/v1" / (name + ".json")));
}

/// Returns the game's folder. It was saved on `day`.
inline std::filesystem::path shelve(const std::filesystem::path& library, const std::string& folder,
                                    const Json& save, int day = 0) {
    make_folder(library / folder);
    write_file(library / folder / "game.json", save.dump());
    std::filesystem::last_write_time(library / folder / "game.json",
                                     std::chrono::file_clock::from_sys(on_day(day)));
    return library / folder;
}

}  // namespace parlor::records
