#pragma once

#include "app/online/visit/visit.hpp"
#include "ui/kit.hpp"

namespace parlor::app {

/// The way to an online table, as a dialog that shows the progress, or why it failed.
class Arrival {
public:
    /// Throws an Error whose message is a whole sentence.
    using Attempt = std::function<std::unique_ptr<Visit>()>;

    /// `instead` is tried if the host turns the first attempt away. It may be empty.
    Arrival(Message title, Attempt attempt, Attempt instead = {});

    /// Returns whether anything has changed.
    bool poll();
    Message failure() const { return visit_ ? Message{} : failure_; }
    /// Null until there is something to show.
    std::unique_ptr<Visit> take_visit();
    /// Returns whether it stays open.
    bool run(ui::Kit& kit);

private:
    void begin(const Attempt& attempt);
    void try_again();
    Message progress() const;

    Message title_;
    Attempt attempt_;
    Attempt instead_;
    bool tried_instead_ = false;
    std::unique_ptr<Visit> visit_;  ///< Null after a failure.
    /// The host may have given it a seat before the link failed, so a new visit would take a second one.
    std::unique_ptr<Visit> stopped_;
    Message failure_;
};

}  // namespace parlor::app
