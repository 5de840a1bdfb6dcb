#pragma once

#include "match/simulation/length_meter.hpp"
#include "ui/kit.hpp"

namespace parlor::app {

/// Says about how long the game on the setup screen takes, and offers a limit if that is too long.
class LengthCard {
public:
    static constexpr float height = 80;

    LengthCard(const GameKind& kind, int games) : kind_(kind), meter_(kind, games) {}

    /// Keeps the measure going, whether or not the card is in sight. `fault` is why the setup cannot be
    /// played, if so.
    void follow(ui::Kit& kit, const Setup& setup, const Message& fault);
    void run(ui::Kit& kit, ui::Rect card, Setup& setup);

private:
    Message headline() const;
    Message detail() const;

    const GameKind& kind_;
    LengthMeter meter_;
    LengthMeter::Reading reading_;
    std::optional<GameLength> shown_;  ///< The last one stays, dimmed, until the next is known.
    Message fault_;
};

}  // namespace parlor::app
