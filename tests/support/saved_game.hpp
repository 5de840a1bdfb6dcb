#pragma once

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "match/saves/record.hpp"
#include "support/scratch_folder.hpp"

/// A session as it was saved, as JSON to tamper with.
struct SavedGame {
    explicit SavedGame(std::unique_ptr<parlor::Session> session) : original(std::move(session)) {
        json = parlor::parse_json(save(*original));
    }

    /// Writes the file, and gives its text.
    std::string save(const parlor::Session& session) const {
        parlor::save_game(session, path);
        return parlor::read_file(path);
    }

    std::unique_ptr<parlor::Session> load_file() const {
        return parlor::load_game(std::array{&original->kind()}, path);
    }

    std::unique_ptr<parlor::Session> load_json() const {
        parlor::write_file(path, json.dump());
        return load_file();
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "game.json";
    std::unique_ptr<parlor::Session> original;
    parlor::Json json;
};
