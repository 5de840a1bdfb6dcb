#include "core/figured.hpp"

#include <utility>

namespace parlor {

Message figured(Literal english, const Figures& figures, std::initializer_list<Slot> slots) {
    if (figures.size() != slots.size()) return {};
    Arguments arguments;
    for (const Slot& slot : slots) {
        const std::int32_t figure = figures[arguments.size()];
        if (figure < slot.least || figure > slot.most) return {};
        arguments.emplace_back(slot.placeholder, slot.words(figure));
    }
    return {{.singular = english.text}, std::move(arguments)};
}

Message bare_figure(std::int32_t figure) {
    return number(figure);
}

}  // namespace parlor
