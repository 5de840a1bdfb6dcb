#pragma once

#include <exception>
#include <iostream>
#include <string>

namespace parlor::online {

/// Tells whoever runs the host. It does not throw if it cannot, since the log may be on the disk that is
/// full.
inline void complain(const std::string& what, const std::exception& cause) {
    std::cerr.clear();
    std::cerr << what + ": " + cause.what() + "\n";
}

}  // namespace parlor::online
