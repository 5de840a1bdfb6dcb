#pragma once

#include <nlohmann/json.hpp>

#include "cli/engine.hpp"
#include "support/catch.hpp"

/// The other end of an engine that offers one game.
class Client {
public:
    using Json = parlor::Json;

    explicit Client(const parlor::GameKind& kind) : games_{&kind} {}

    parlor::cli::Engine& engine() { return engine_; }
    Json ask(const std::string& line) { return Json::parse(engine_.answer(line)); }

    Json accept(const std::string& line) {
        Json reply = ask(line);
        if (reply["ok"] != true) FAIL(line << " gave " << reply.dump());
        return reply;
    }

    /// The refusal's message, having checked that nothing changed.
    std::string refuse(const std::string& line) {
        const Json before = ask(R"({"cmd": "state"})");
        Json reply = ask(line);
        INFO(line.substr(0, 200));
        REQUIRE(reply["ok"] == false);
        CHECK(ask(R"({"cmd": "state"})") == before);
        return reply["error"]["message"];
    }

    /// The request for a new game, with these fields.
    std::string new_game(const std::string& fields) const {
        return R"({"cmd": "new", "game": ")" + std::string(games_[0]->id) + "\", " + fields + "}";
    }
    Json start(const std::string& fields) { return accept(new_game(fields))["state"]; }

private:
    std::array<const parlor::GameKind*, 1> games_;
    parlor::cli::Engine engine_{games_};
};
