#include "review/coach/report.hpp"

namespace parlor::review {

Severity severity_of(float loss) {
    constexpr float least_blunder = 0.08F;
    constexpr float least_mistake = 0.03F;
    if (loss >= least_blunder) return Severity::blunder;
    if (loss >= least_mistake) return Severity::mistake;
    return loss > 0 ? Severity::slip : Severity::none;
}

Message label_of(Severity severity) {
    switch (severity) {
        case Severity::none: return msg("Good move");
        case Severity::slip: return msg_in("a small mistake", "Slip");
        case Severity::mistake: return msg("Mistake");
        case Severity::blunder: return msg("Blunder");
    }
    return {};
}

Message label_of(Grade grade) {
    switch (grade) {
        case Grade::a: return msg_in("grade", "A");
        case Grade::b: return msg_in("grade", "B");
        case Grade::c: return msg_in("grade", "C");
        case Grade::d: return msg_in("grade", "D");
        case Grade::e: return msg_in("grade", "E");
    }
    return {};
}

}  // namespace parlor::review
