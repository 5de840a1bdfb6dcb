#include "seats/controller_text.hpp"

namespace parlor {

Message label_of(Controller controller) {
    if (!controller.is_bot()) return msg("Human");
    switch (controller.level()) {
        case Level::easy: return msg("Easy bot");
        case Level::medium: return msg("Medium bot");
        case Level::hard: return msg("Hard bot");
        case Level::expert: return msg("Expert bot");
        case Level::random: return msg("Random bot");
        case Level::baseline: return msg("Baseline bot");
    }
    return {};
}

Message short_label_of(Controller controller) {
    if (controller == Level::easy) return msg_in("bot level", "Easy");
    if (controller == Level::medium) return msg_in("bot level", "Medium");
    if (controller == Level::hard) return msg_in("bot level", "Hard");
    if (controller == Level::expert) return msg_in("bot level", "Expert");
    return label_of(controller);
}

Message description_of(Level level) {
    switch (level) {
        case Level::easy: return msg("Plays like a friendly beginner.");
        case Level::medium: return msg("Plays like a regular.");
        case Level::hard: return msg("Looks ahead, and plays to win.");
        case Level::expert: return msg("Plays each choice out, turns ahead, before it moves.");
        default: return msg("A yardstick for measuring the other bots.");
    }
}

}  // namespace parlor
