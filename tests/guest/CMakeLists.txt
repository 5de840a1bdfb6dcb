# In memory, a commit waits for no disk.
parlor_tests(guest
    SOURCES bad_host_test.cpp moves_test.cpp stand_ins_test.cpp transcript_test.cpp visit_test.cpp
            whole_games_test.cpp ../match/any_setup.cpp
    LINK parlor_repeatable parlor_catan_mirror parlor_catan_testing parlor_monopoly_mirror parlor_monopoly_testing
         PkgConfig::GLib
    LAUNCHER env TMPDIR=/dev/shm)

# A program of its own, since tools/sanitize runs it.
parlor_tests(host-mutation SOURCES host_mutation_test.cpp ../fuzz/mutator.cpp
    LINK parlor_catan_mirror parlor_monopoly_mirror)
target_compile_definitions(host-mutation-tests PRIVATE PARLOR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
