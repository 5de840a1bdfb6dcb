#pragma once

#include <memory>

namespace parlor {

/// A pointer that does not own `value`, which must outlive all of its copies.
template <class T>
std::shared_ptr<const T> borrow(const T& value) {
    return {std::shared_ptr<void>{}, &value};
}

}  // namespace parlor
