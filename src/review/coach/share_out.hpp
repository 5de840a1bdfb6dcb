#pragma once

#include <cstddef>
#include <functional>

namespace parlor::review {

/// Calls `work` for each number below `count`, on this thread and on up to `threads` - 1 of the pool's. It
/// waits only for calls that have begun, so a busy pool slows it and cannot block it. It throws what a call
/// threw.
void share_out(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

}  // namespace parlor::review
