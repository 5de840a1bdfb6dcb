#include "parlor/core/reason.hpp"

namespace parlor {

Message Reason::message() const {
    if (id_ != nullptr) return {{.singular = *this}, {}};
    return empty() ? Message{} : msg("Because {reason}.", {{"reason", verbatim(*this)}});
}

}  // namespace parlor
