#pragma once

#include <memory>

namespace parlor::render {

template <auto Release>
struct Releaser {
    void operator()(auto* object) const { Release(object); }
};

/// Owns an object of a C library.
template <class Object, auto Release>
using Handle = std::unique_ptr<Object, Releaser<Release>>;

}  // namespace parlor::render
