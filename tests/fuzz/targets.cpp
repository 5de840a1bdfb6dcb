#include "fuzz/targets.hpp"

#include <fstream>
#include <sstream>

#include "app/storage/settings_file.hpp"
#include "catan/rules/maps/blueprint.hpp"
#include "catan/rules/maps/map_json.hpp"
#include "catan/session/kind.hpp"
#include "cli/engine.hpp"
#include "core/files.hpp"
#include "match/saves/record.hpp"
#include "monopoly/session/kind.hpp"
#include "support/bot_steps.hpp"
#include "support/expect.hpp"
#include "support/scratch_folder.hpp"

namespace parlor::fuzz {
namespace {

Games games() {
    static const std::array all{&monopoly::game_kind(), &catan::game_kind()};
    return all;
}

/// Not synced, since a fuzzer writes thousands a second.
std::filesystem::path as_file(std::string_view text) {
    static const ScratchFolder folder;
    std::filesystem::path path = folder / "input.json";
    std::filesystem::remove(path);
    std::ofstream(path, std::ios::binary) << text;
    return path;
}

template <class Read>
bool accepts(const std::filesystem::path& path, Read read) {
    try {
        read();
        return true;
    } catch (const Error& error) {
        expect(std::string_view(error.what()).starts_with(path.string()), "a refusal does not name its file");
        return false;
    }
}

}  // namespace

bool try_save(std::string_view text) {
    const std::filesystem::path path = as_file(text);
    accepts(path, [&] { read_summary(path); });
    std::unique_ptr<Session> session;
    if (!accepts(path, [&] { session = load_game(games(), path); })) return false;
    session->standings();
    session->history().branch(session->history().stops().size() / 2, session->setup());
    take_steps(*session, 12);
    expect(load_game(games(), as_file(record_of(*session)))->state({}) == session->state({}),
           "a game that was accepted does not survive being saved again");
    return true;
}

bool try_map(std::string_view text) {
    const std::filesystem::path path = as_file(text);
    catan::Blueprint blueprint;
    const auto read = [&](const Field& document) { blueprint = catan::Blueprint(catan::read_map(document)); };
    if (!accepts(path, [&] { read_json_file(path, read); })) return false;
    const catan::Island island = blueprint.shuffled(Random(text.size()));
    read(Field(parse_json(catan::map_text(blueprint.map()))));
    expect(blueprint.shuffled(Random(text.size())) == island, "a map changes when it is saved");
    return true;
}

bool try_settings(std::string_view text) {
    const std::filesystem::path path = as_file(text);
    const app::LoadedSettings loaded = app::load_settings(games(), path);
    const std::filesystem::path aside = path.string() + ".bad";
    if (exists(aside)) {
        expect(loaded.settings == app::Settings{} && read_file(aside) == text,
               "bad settings are used, or lost");
        std::filesystem::remove(aside);
        return false;
    }
    expect(read_file(path) == text, "loading the settings changes their file");
    if (!loaded.from_newer_version) std::filesystem::remove(path);
    app::save_settings(games(), {}, loaded.settings, path);
    expect(app::load_settings(games(), path).settings == loaded.settings, "the settings change when saved");
    return loaded.warnings.empty();
}

bool try_protocol(std::string_view text) {
    cli::Engine engine(games());
    std::istringstream lines{std::string(text)};
    bool accepted = true;
    for (std::string line; std::getline(lines, line);) {
        if (line.find("path") != std::string::npos || line.find('\\') != std::string::npos) continue;
        const std::string reply = engine.answer(line);
        expect(reply.find('\n') == std::string::npos, "a reply is more than a line");
        if (!reply.starts_with(R"({"error")")) continue;
        accepted = false;
        if (reply.starts_with(R"({"error":{"code":"internal")"))
            throw std::logic_error(line.append(" gave ").append(reply));
    }
    return accepted;
}

}  // namespace parlor::fuzz
