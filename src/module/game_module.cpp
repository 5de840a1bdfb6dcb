#include "module/game_module.hpp"

namespace parlor {
namespace {

// How long a frame waits for a bot.
constexpr std::chrono::milliseconds short_wait{2};
constexpr std::chrono::milliseconds long_wait{20};

void catch_up(scene::Table& table, scene::Pace pace) {
    table.receive();
    if (pace.instant) table.skip();
}

}  // namespace

void LocalGame::update(float seconds, scene::Pace pace) {
    table->update(seconds, pace);
    host->advance(pace.instant ? long_wait : short_wait);
    catch_up(*table, pace);
}

void LocalReplay::update(float seconds, scene::Pace pace) {
    table->update(seconds, pace);
    replay->advance();
    catch_up(*table, pace);
}

void RemoteGame::update(float seconds, scene::Pace pace) {
    table->update(seconds, pace);
    catch_up(*table, pace);
}

void LocalReplay::seek(std::size_t steps) {
    replay->seek(steps);
    table->receive();
}

}  // namespace parlor
