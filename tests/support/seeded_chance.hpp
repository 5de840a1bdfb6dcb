// A library that stands in for the system's `getentropy`, so that a host's codes, boards and dice repeat.
// PARLOR_TEST_SEED chooses them, and is 1 by default. PARLOR_TEST_START counts the programs that a test has
// started, so that one which is started again gives out no code or token twice.
#pragma once

namespace parlor {

/// Goes back to the first number, so that a test does not depend on those before it.
void restart_chance();

}  // namespace parlor
