#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// The table behind the setup screen. It always has a game on it, even for a setup that cannot be played.
class SetupPreview {
public:
    SetupPreview(scene::Stage& stage, const GameModule& game) : stage_(stage), game_(game) {}

    /// Sets the table for this setup, unless it is set already.
    void show(const Setup& setup);
    void draw(render::DrawList& list) const;
    const scene::Table& table() const { return *shown_->table; }
    /// Why the setup cannot be played; empty if it can.
    const Message& fault() const { return fault_; }

private:
    std::unique_ptr<Session> nearest_game();

    scene::Stage& stage_;
    const GameModule& game_;
    Setup setup_;
    std::unique_ptr<LocalGame> shown_;
    Message fault_;
};

}  // namespace parlor::app
