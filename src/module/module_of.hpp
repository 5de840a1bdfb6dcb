// It is slow to compile: include it in one source file a game.
#pragma once

#include "guest/mirror.hpp"
#include "host/match_host.hpp"
#include "host/match_replay.hpp"
#include "module/game_module.hpp"

namespace parlor {

template <class Types>
using MakeTable = std::unique_ptr<scene::Table>(scene::Stage&, Feed<Types>&);

template <Hosting H, MakeTable<typename H::Types>* MakeGameTable>
GameModule module_of(const online::OnlineGame& online, const guest::MirroredGame& mirrored) {
    return {online.kind,
            [](scene::Stage& stage, std::unique_ptr<Session> session) {
                auto host = std::make_unique<MatchHost<H>>(std::move(session));
                auto table = MakeGameTable(stage, host->connect(SeatSet::all()));
                return std::make_unique<LocalGame>(LocalGame{std::move(host), std::move(table)});
            },
            [](scene::Stage& stage, std::shared_ptr<const Session> session) {
                auto replay = std::make_unique<MatchReplay<H>>(std::move(session));
                auto table = MakeGameTable(stage, replay->connect({}));
                return std::make_unique<LocalReplay>(LocalReplay{std::move(replay), std::move(table)});
            },
            online.reviewer,
            [](scene::Stage& stage, std::shared_ptr<guest::Mirror> mirror) {
                auto table = MakeGameTable(
                    stage, dynamic_cast<guest::MirrorOf<typename H::Types>&>(*mirror).connect());
                return std::make_unique<RemoteGame>(RemoteGame{std::move(mirror), std::move(table)});
            },
            online,
            mirrored};
}

}  // namespace parlor
