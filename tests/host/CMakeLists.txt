parlor_tests(host SOURCES advice_test.cpp clock_test.cpp host_test.cpp save_queue_test.cpp
    LINK parlor_catan_session parlor_catan_testing parlor_dare parlor_monopoly_session parlor_monopoly_testing
         parlor_repeatable)
