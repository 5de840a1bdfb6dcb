#pragma once

#include <stop_token>

/// A token on which a stop has been requested.
inline std::stop_token stopped() {
    const std::stop_source source;
    source.request_stop();
    return source.get_token();
}
