// What the two ends of a connection allow. docs/server.md states each figure.
#pragma once

#include <chrono>
#include <cstddef>

namespace parlor::net {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = kibibyte * kibibyte;

inline constexpr std::size_t largest_header_bytes = 16 * kibibyte;
inline constexpr std::size_t largest_request_bytes = 64 * kibibyte;
/// A peer with more than this unsent is congested.
inline constexpr std::size_t congested_bytes = 64 * kibibyte;
/// A peer with more than this unsent is not read from, so that it cannot ask for more.
inline constexpr std::size_t unheard_bytes = 256 * kibibyte;
inline constexpr std::size_t most_unsent_bytes = 32 * mebibyte;

/// A saved game fits, with its theme's pictures.
inline constexpr std::size_t largest_reply_bytes = 16 * mebibyte;
inline constexpr std::size_t most_unread_bytes = 64 * mebibyte;

struct ServerLimits {
    std::size_t connections = 8'000;
    /// A whole school or club can be behind one address. This machine is not counted.
    std::size_t connections_an_address = 200;
    std::chrono::milliseconds request_time = std::chrono::seconds(10);
    std::chrono::milliseconds download_time = std::chrono::minutes(2);
    /// How long a peer may answer nothing, or read nothing. It is pinged after a third of this.
    std::chrono::milliseconds silence = std::chrono::seconds(30);
    std::chrono::milliseconds closing_time = std::chrono::seconds(5);
};

struct LinkLimits {
    std::chrono::milliseconds connecting_time = std::chrono::seconds(15);
    /// How long a host may answer nothing. It is pinged after half of this.
    std::chrono::milliseconds silence = std::chrono::seconds(15);
};

}  // namespace parlor::net
