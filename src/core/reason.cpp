#include "parlor/core/reason.hpp"

namespace parlor {

Message Reason::message() const {
    if (detail_ != nullptr && !figures_.empty()) {
        if (Message detailed = detail_(figures_); !detailed.empty()) return detailed;
    }
    if (id_ != nullptr) return {{.singular = *this}, {}};
    return empty() ? Message{} : msg("Because {reason}.", {{"reason", verbatim(*this)}});
}

}  // namespace parlor
