#pragma once

#include <cstddef>
#include <memory>

#include "core/json.hpp"

namespace parlor {

class RecordWriter;

/// A session as it is saved: the parts of a file that belong to its kind of game.
class Recording {
public:
    /// How many steps of the log are past undoing.
    virtual std::size_t settled_steps() const = 0;
    /// The data files that the game is played with.
    virtual std::shared_ptr<const Json> data() const = 0;
    /// What no move changes.
    virtual void write_beginning(RecordWriter& record) const = 0;
    /// The log from `first_step` on, and where it leads.
    virtual void write_play(RecordWriter& record, std::size_t first_step) const = 0;

protected:
    virtual ~Recording() = default;
};

}  // namespace parlor
