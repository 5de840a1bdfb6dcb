#pragma once

#include <memory>

namespace parlor {

/// Points at something that lives for ever, without owning it.
template <class T>
std::shared_ptr<const T> borrow(const T& value) {
    return {std::shared_ptr<void>{}, &value};
}

}  // namespace parlor
